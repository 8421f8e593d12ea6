// Writes functions and statements as ES5.
import { isUndefined, type Block, type Declare, type Expression, type Func } from "../tree";
import type { Node, Place, Statement, Variable } from "../tree";
import { contains, partsOf } from "../walk";
import { Binds, expression } from "./expressions";
import { Writer } from "./writer";

type Loop = Extract<Statement, { kind: "loop" }>;

/**
 * Whether a statement must not start as it does. `function` and `{` mean something else there.
 * Espruino takes a slash for division, and loses a string that it meets while skipping a block.
 */
function startsAmiss(node: Node): boolean {
  if (node.kind === "literal") return typeof node.value === "string";
  if (["function", "record", "regex"].includes(node.kind)) return true;
  const startsWithSign = ["unary", "delete", "array"].includes(node.kind);
  return !startsWithSign && partsOf(node).slice(0, 1).some(startsAmiss);
}

/** In the head of a `for`, Espruino takes any `in` for the loop's own, even inside brackets. */
const usesIn = (root: Node) =>
  contains(root, (node) => node.kind === "binary" && node.operator === "in");

/** Where Espruino skips on after a `break`, a bare do...while would start it running again. */
const isDoWhile = (node: Statement) => node.kind === "loop" && !!node.testsLast;

const definesFunction = (node: Statement) =>
  node.kind === "declare" && node.value.kind === "function";

/**
 * Espruino searches a scope several times more slowly for `function f` than for `var f`. In a scope
 * of more names than this, that is worth two bytes a function.
 */
const CROWD = 20;

export class Printer extends Writer {
  inRam = false;
  private inLoop = false;

  constructor(
    private variables: Map<Variable, string>,
    readonly members: Map<string, string>,
    tokenised: boolean,
    place: Place,
  ) {
    super(tokenised, place);
  }

  name(variable: Variable): void {
    const name = this.variables.get(variable);
    if (!name) throw new Error(`The build lost the declaration of ${variable.name}.`);
    this.add(name);
  }

  func(func: Func, name?: Variable): void {
    const { inRam, inLoop, place } = this;
    this.place = func.place;
    this.put("function");
    const start = this.pieces.at(-1)!.at;
    if (name) this.name(name);
    this.put("(");
    func.params.forEach((param, index) => (index && this.put(","), this.name(param)));
    this.put(")", "{");
    if (func.inRam) this.put('"ram"', ";");
    const body = this.text.length;
    this.inRam ||= !!func.inRam;
    this.inLoop = false;
    this.statements(func.body, true);
    this.put("}");
    this.spans.push({ func, start, body, end: this.text.length, inRam: this.inRam });
    Object.assign(this, { inRam, inLoop, place });
  }

  table(holder: Func): void {
    const start = this.text.length;
    expression(this, partsOf(holder.body.statements[0])[0] as Expression);
    this.spans.push({ func: holder, start, body: start, end: this.text.length, inRam: false });
  }

  /** ES5 allows a function's declaration only directly in a function: `outermost`. */
  statements({ statements }: Block, outermost = false): void {
    const isCrowded = statements.filter((node) => node.kind === "declare").length > CROWD;
    const isVar = (node?: Statement): node is Declare =>
      node?.kind === "declare" && (!outermost || isCrowded || !definesFunction(node));
    for (let index = 0; index < statements.length;) {
      const node = statements[index++];
      const group = isVar(node) ? [node] : [];
      // Functions get a `var` of their own: the simulator reads the program's first as a list of its state.
      const joins = (next?: Statement): next is Declare =>
        isVar(next) && (!outermost || definesFunction(next) === definesFunction(node));
      for (let next; group.length && joins((next = statements[index])); index++) group.push(next);
      const start = () => (group.length ? this.variablesOf(group) : this.statement(node));
      const next = statements[index];
      this.place = node.place;
      const mayLead = (group.length || node.kind === "evaluate") && ![node, ...group].some(usesIn);
      if (mayLead && next?.kind === "loop" && !next.testsLast) {
        this.loop(next, start);
        index++;
      } else {
        start();
        if (group.length || node.kind === "evaluate") this.endStatement();
      }
    }
  }

  private variablesOf(group: Declare[]): void {
    group.forEach(({ variable, value, place }, index) => {
      this.place = place;
      this.put(index ? "," : "var");
      this.name(variable);
      // A `var` with no value keeps the one from the last turn.
      if (isUndefined(value) && (!this.inLoop || variable.scratch)) return;
      this.put("=");
      expression(this, value);
    });
  }

  private bracketed(value: Expression): void {
    this.put("(");
    expression(this, value, Binds.Sequence);
    this.put(")");
  }

  private braced(body: Block): void {
    this.put("{");
    this.statements(body);
    this.put("}");
  }

  /** The body of an `if` or a loop. One that another word follows must not end in an open `if`. */
  private body(body: Block, isFollowed = false): void {
    const [first, second] = body.statements;
    const isSimple = ["evaluate", "return", "throw", "break", "continue"].includes(first?.kind);
    if (second || (isFollowed && !isSimple)) this.braced(body);
    else if (!first) this.put(";");
    else this.statements(body);
  }

  private turn(body: Block, isFollowed = false): void {
    const { inLoop } = this;
    this.inLoop = true;
    this.body(body, isFollowed);
    this.inLoop = inLoop;
  }

  private loop({ test, update, body }: Loop, start?: () => void): void {
    this.put("for", "(");
    start?.();
    this.put(";");
    if (test.kind !== "literal" || !test.value) expression(this, test, Binds.Sequence);
    this.put(";");
    if (update) expression(this, update, Binds.Sequence);
    this.put(")");
    this.turn(body);
  }

  private statement(node: Statement): void {
    switch (node.kind) {
      case "declare":
        return this.func(node.value as Func, node.variable);
      case "block":
        return this.statements(node);
      case "evaluate":
        if (startsAmiss(node.value)) return this.bracketed(node.value);
        return expression(this, node.value, Binds.Sequence);
      case "return":
      case "throw":
        this.put(node.kind);
        // Espruino cannot read a bare `return` as the last word of a function.
        if (node.kind === "return" && isUndefined(node.value)) return this.put(";");
        expression(this, node.value, Binds.Sequence);
        return this.endStatement();
      case "break":
      case "continue":
        return (this.put(node.kind), this.endStatement());
      case "if":
        this.put("if");
        this.bracketed(node.test);
        this.body(node.yes, node.no.statements.length > 0);
        return node.no.statements.length ? (this.put("else"), this.body(node.no)) : undefined;
      case "loop":
        if (!node.testsLast) return this.loop(node);
        this.put("do");
        this.turn(node.body, true);
        this.put("while");
        this.bracketed(node.test);
        return this.endStatement();
      case "forIn":
        this.put("for", "(", "var");
        this.name(node.variable);
        this.put("in");
        expression(this, node.object);
        this.put(")");
        return this.turn(node.body);
      case "switch":
        this.put("switch");
        this.bracketed(node.value);
        this.put("{");
        for (const { test, body } of node.cases) {
          this.put(test ? "case" : "default");
          if (test) expression(this, test);
          this.put(":");
          if (body.statements.some(isDoWhile)) this.braced(body);
          else this.statements(body);
        }
        return this.put("}");
      case "try":
        this.put("try");
        this.braced(node.body);
        this.put("catch", "(");
        this.name(node.variable);
        this.put(")");
        return this.braced(node.handler);
    }
  }
}
