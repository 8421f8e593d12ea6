// Follows each record, function and piece of text to wherever it may go, taking no account of the
// order in which code runs. That tells which names may be shortened, which functions are compared,
// which tables are only read, and which text is drawn.
import { INHERITED, MEMBERS } from "../source/built-ins";
import type { Marks } from "../source/context";
import { keyOf } from "../tree";
import type { ArrayOf, Call, Expression, Func, Member, Node, RecordOf } from "../tree";
import type { Target, Variable } from "../tree";
import { eachPart } from "../walk";
import { arrayMethod, plainMethod } from "./methods";
import { freeOwnNames } from "./own-names";
import { Cell, OUTSIDE, PLAIN, Thing, type Plain, type Value } from "./values";

export interface Findings {
  /** The names of members that something other than the program's own spelling relies on. */
  fixedNames: Set<string>;
  drawn: Plain[];
}

const BUILT_IN = new Set([...Object.values(MEMBERS).flat(), ...INHERITED] as string[]);

/** Also marks what is `compared` or `frozen`, and respells names as own-names.ts says. */
export function followValues(program: Func, marks: Marks): Findings {
  return new Flow(marks).solve(program);
}

class Flow {
  private work: (() => void)[] = [];
  private things: Thing[] = [];
  private cells = new Map<Variable | Func, Cell>();
  private made = new Map<Call | ArrayOf | RecordOf, Thing>();
  private members = new Map<Member, Cell>();
  private pieces = new Map<string, Plain>();
  private fixedNames = new Set(BUILT_IN);
  /** What is handed to the outside, what is compared, and what is drawn. */
  private escaped = this.cell();
  private compared = this.cell();
  private drawn = this.cell();

  constructor(private marks: Marks) {}

  solve(program: Func): Findings {
    this.escaped.each((value) => this.escape(value));
    this.compared.each((value) => {
      if (value.kind === "function") value.func!.compared = true;
      if (value.kind === "outside") this.compared.take(this.escaped);
    });
    this.statement(program.body, program);
    for (let step; (step = this.work.pop());) step();
    for (const { reflected, fields } of this.things)
      if (reflected) for (const name of fields.keys()) this.fixedNames.add(name);
    for (const [node, { unique }] of this.made) node.frozen = !unique;
    const records = new Map(
      [...this.made].filter((entry): entry is [RecordOf, Thing] => entry[0].kind === "record"),
    );
    freeOwnNames(
      { members: this.members, records, builtIn: BUILT_IN, inherited: INHERITED },
      this.fixedNames,
    );
    const drawn = [...this.drawn.values].filter((value) => value.kind === "plain");
    return { fixedNames: this.fixedNames, drawn };
  }

  cell(value?: Value): Cell {
    return value ? new Cell(this.work).add(value) : new Cell(this.work);
  }

  /** A variable's values, or a function's results. */
  private cellOf(holder: Variable | Func): Cell {
    if (!this.cells.has(holder)) this.cells.set(holder, this.cell());
    return this.cells.get(holder)!;
  }

  private thing(kind: Thing["kind"], func?: Func): Thing {
    this.things.push(new Thing(this.work, kind, func));
    return this.things.at(-1)!;
  }

  /** A call makes one array however many values reach it, or a loop of calls would never settle. */
  arrayOf(elements: Cell, madeBy: Call): Cell {
    if (!this.made.has(madeBy)) this.made.set(madeBy, this.thing("array"));
    this.made.get(madeBy)!.elements.take(elements);
    return this.cell(this.made.get(madeBy));
  }

  /** The text that joining these may give. */
  joined(...parts: Cell[]): Cell {
    const result = this.cell(PLAIN);
    for (const part of parts) part.each((value) => value.kind === "plain" && result.add(value));
    return result;
  }

  without(plain: Plain, mark: string): Plain {
    if (!mark || !plain.text?.includes(mark)) return plain;
    const text = plain.text.replaceAll(mark, "");
    const key = JSON.stringify([plain.source!.place, text]);
    if (!this.pieces.has(key)) this.pieces.set(key, { ...plain, text });
    return this.pieces.get(key)!;
  }

  private escape(value: Value): void {
    if (!(value instanceof Thing)) return;
    value.reflected = value.unique = true;
    value.anyWritten.add(OUTSIDE);
    this.escaped.take(value.anyRead);
    if (!value.func) return;
    for (const param of value.func.params) this.cellOf(param).add(OUTSIDE);
    this.escaped.take(this.cellOf(value.func));
  }

  needItself(cell: Cell): void {
    cell.each((value) => value instanceof Thing && (value.unique = true));
  }

  private reflect(cell: Cell): void {
    cell.each((value) => value instanceof Thing && (value.reflected = true));
  }

  private statement(node: Node, func: Func): void {
    if (node.kind === "declare") this.cellOf(node.variable).take(this.value(node.value));
    else if (node.kind === "return") this.cellOf(func).take(this.value(node.value));
    else if (node.kind === "throw") this.escaped.take(this.value(node.value));
    else if (node.kind === "forIn") {
      this.cellOf(node.variable).add(PLAIN);
      this.reflect(this.value(node.object));
      this.statement(node.body, func);
    } else {
      if (node.kind === "try") this.cellOf(node.variable).add(OUTSIDE);
      eachPart(node, (part) =>
        node.kind === "block" || part.kind === "block" || part.kind === "case"
          ? this.statement(part, func)
          : this.value(part as Expression),
      );
    }
  }

  private value(node: Expression): Cell {
    const cell = this.evaluate(node);
    if (this.marks.compared.has(node)) this.compared.take(cell);
    if (this.marks.drawn.has(node)) this.drawn.take(cell);
    return cell;
  }

  private evaluate(node: Expression): Cell {
    switch (node.kind) {
      case "literal":
        if (typeof node.value !== "string") return this.cell(PLAIN);
        return this.cell({ kind: "plain", text: node.value, source: node });
      case "use":
        return this.cellOf(node.variable);
      case "global":
      case "regex":
        return this.cell(OUTSIDE);
      case "array": {
        const array = this.thing("array");
        this.made.set(node, array);
        array.elements.take(...node.items.map((item) => this.value(item)));
        return this.cell(array);
      }
      case "record": {
        const record = this.thing("record");
        this.made.set(node, record);
        node.keys.forEach((key, index) => record.field(key).take(this.value(node.values[index])));
        return this.cell(record);
      }
      case "function":
        this.statement(node.body, node);
        return this.cell(this.thing("function", node));
      case "member":
        return this.read(this.objectOf(node), node);
      case "call":
        return this.called(node);
      case "assign": {
        const given = this.value(node.value);
        if (!node.operator) return this.store(node.target, given);
        const appended = node.appends ? [this.value(node.target), given] : [];
        return this.store(node.target, this.joined(...appended));
      }
      case "update":
      case "delete":
        return this.store(node.target, this.cell(PLAIN));
      case "binary": {
        const sides = [this.value(node.left), this.value(node.right)];
        const compares = /^[=!]==$/.test(node.operator);
        if (compares && node.left.kind !== "literal" && node.right.kind !== "literal")
          for (const side of sides) this.needItself(side);
        if (node.operator === "in") this.reflect(sides[1]);
        return this.joined(...(node.operator === "+" ? sides : []));
      }
      case "unary":
        return (this.value(node.operand), this.cell(PLAIN));
      case "logical": {
        const left = this.value(node.left);
        // `&&` gives its left side only when that is no object, function or text.
        return (node.operator === "&&" ? this.cell(PLAIN) : this.cell().take(left)).take(
          this.value(node.right),
        );
      }
      case "conditional":
        return (this.value(node.test), this.cell().take(this.value(node.yes), this.value(node.no)));
      case "sequence":
        return node.items.map((item) => this.value(item)).at(-1)!;
    }
  }

  private objectOf(member: Member): Cell {
    const object = this.value(member.object);
    this.value(member.key);
    if (member.by === "text") this.reflect(object);
    if (member.by === "name") {
      object.each((value) => value === OUTSIDE && this.fixedNames.add(keyOf(member)!));
      this.members.set(member, object);
    }
    return object;
  }

  private read(object: Cell, member: Member): Cell {
    const result = this.cell();
    const name = member.by === "name" ? keyOf(member)! : "0";
    object.each((value) => {
      const inherited = value.kind === "record" ? INHERITED.includes(name) : BUILT_IN.has(name);
      if (name === "length") result.add(PLAIN);
      else if (inherited) {
        // What an unknown method does with its object is out of sight.
        this.escaped.add(value);
        result.add(OUTSIDE);
      }
      if (value instanceof Thing)
        result.take(member.by === "text" ? value.anyRead : value.field(name));
      else if (name !== "length" || value === OUTSIDE) result.add(value);
    });
    return result;
  }

  private store(target: Target, given: Cell): Cell {
    if (target.kind === "use") this.cellOf(target.variable).take(given);
    else if (target.kind === "global") this.escaped.take(given);
    else
      this.objectOf(target).each((value) => {
        if (value === OUTSIDE) this.escaped.take(given);
        // What is stored in a number, a text or `undefined` goes nowhere.
        if (!(value instanceof Thing)) return;
        if (target.by === "text") value.anyWritten.take(given);
        else value.field(target.by === "name" ? keyOf(target)! : "0").take(given);
        value.unique = true;
        // A function with a member of its own must not be made afresh at each use.
        if (value.kind === "function") this.compared.add(value);
      });
    return given;
  }

  private called(node: Call): Cell {
    const { callee } = node;
    const args = node.args.map((arg) => this.value(arg));
    if (callee.kind !== "member") return this.call(this.value(callee), args);
    const name = keyOf(callee) ?? "";
    const result = this.cell();
    const others = this.cell();
    this.objectOf(callee).each((value) => {
      const known =
        value.kind === "array"
          ? arrayMethod(this, value, name, args, node)
          : value.kind === "plain" && plainMethod(this, value, name, args, node);
      if (known) result.take(known);
      else others.add(value);
    });
    return result.take(this.call(this.read(others, callee), args));
  }

  call(callee: Cell, args: Cell[]): Cell {
    const result = this.cell();
    callee.each((value) => {
      if (value.kind === "function") {
        value.func!.params.forEach((param, at) => args[at] && this.cellOf(param).take(args[at]));
        result.take(this.cellOf(value.func!));
      } else if (value.kind === "outside") {
        this.escaped.take(...args);
        result.add(OUTSIDE);
      }
    });
    return result;
  }
}
