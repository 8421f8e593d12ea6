// The program as the passes see it: ES5's constructs, with every name already resolved.
//
// A variable is an object, so nothing can hide or capture it by spelling. Each has one declaration,
// which runs before any use of it, and makes it afresh each time that it runs. The whole program is one function.

/** A place in the TypeScript. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** The named function around it, if any. */
  within?: string;
  /** For inlined code: the call that it replaced. */
  via?: Place;
}

export interface Variable {
  name: string;
  /** The build made it, so it is no alias that someone chose for speed. */
  incidental?: boolean;
  /** Each expression that reads it assigns to it first, so it needs no first value. */
  scratch?: boolean;
  // The rest is filled in by analysis/survey.ts.
  reads: number;
  /** Its declaration is not counted. */
  writes: number;
  /** Whether more than one function mentions it. */
  shared: boolean;
  owner?: Func;
  declaration?: Declare;
  /** Once it is to be paged: how often it is fetched, as a Heat counts runs. */
  loads?: number;
}

export type Constant = string | number | boolean | null | undefined;
export type Directive = "ram" | "cold";

/** How much it matters that a function or a loop is quick. */
export interface Heat {
  /** How often it runs. Each run counts for as much as its time matters: one at the program's start counts 1. */
  runs: number;
  /** The same, by what the program is doing at the time. */
  shares: Record<string, number | undefined>;
  /** In words, for whoever asks why it lies where it does. */
  why: string;
  atStart?: boolean;
}

type Of<Kind extends string, Parts = unknown> = { kind: Kind; place: Place } & Parts;

export type Literal = Of<"literal", { value: Constant }>;
export type Use = Of<"use", { variable: Variable }>;
/** Nothing changes what a `frozen` node makes, or could tell it from a copy. */
type Made = { frozen?: boolean };
export type ArrayOf = Of<"array", Made & { items: Expression[] }>;
export type RecordOf = Of<"record", Made & { keys: string[]; values: Expression[] }>;
export type Func = Of<
  "function",
  {
    name: string;
    params: Variable[];
    body: Block;
    /** "ram" puts its text in RAM, and "cold" has it paged, whatever the profile says. */
    directive?: Directive;
    heat?: Heat;
    /** Its text is copied to RAM. */
    inRam?: boolean;
    /** Why placement/place.ts put it where it is. */
    reason?: string;
    /** Something compares it, so there must be only one of it. */
    compared?: boolean;
    /** A helper that is inlined wherever it is called. */
    small?: boolean;
    /** It only holds a paged table, which it returns. The table alone is written out. */
    table?: boolean;
  }
>;
export type Member = Of<
  "member",
  {
    object: Expression;
    key: Expression;
    /** How the source gives the key: spelt out, as a number, or as text worked out at run time. */
    by: "name" | "number" | "text";
    /** Whether it is an element of a typed array. */
    bytes?: "always" | "maybe";
    /** By its type, a key that is text holds punctuation, and so is no plain name. */
    punctuated?: boolean;
    /** By its type, the object has it from the start. */
    required?: boolean;
  }
>;
export type Call = Of<
  "call",
  Made & {
    callee: Expression;
    args: Expression[];
    construct?: boolean;
    /** For a built-in that runs none of our code: the most that it does to objects. */
    builtIn?: "nothing" | "reads" | "writes";
  }
>;
export type Assign = Of<
  "assign",
  {
    /** The operator before the equals sign, if any. */
    operator: string;
    target: Target;
    value: Expression;
    /** A `+=` that may be of strings. */
    appends?: boolean;
    /** The value's type fits the typed array that it is stored in. */
    fits?: boolean;
  }
>;
export type Binary = Of<
  "binary",
  {
    operator: string;
    left: Expression;
    right: Expression;
    /** It adds or takes away, and by their types both sides are numbers. */
    numeric?: boolean;
  }
>;
export type Global = Of<"global", { name: string }>;
export type Target = Use | Global | Member;

export type Expression =
  | Literal
  | Target
  | ArrayOf
  | RecordOf
  | Func
  | Call
  | Assign
  | Binary
  | Of<"regex", { text: string }>
  | Of<"unary", { operator: string; operand: Expression }>
  | Of<"logical", { operator: "&&" | "||"; left: Expression; right: Expression }>
  | Of<"conditional", { test: Expression; yes: Expression; no: Expression }>
  | Of<"sequence", { items: Expression[] }>
  | Of<"update", { operator: "++" | "--"; prefix: boolean; target: Target }>
  | Of<"delete", { target: Member }>;

export type Declare = Of<"declare", { variable: Variable; value: Expression }>;
/** It is no scope: a block inside a block is merged into it. */
export type Block = Of<"block", { statements: Statement[] }>;
export type Case = Of<"case", { test?: Expression; body: Block }>;

type Repeats = { body: Block; heat?: Heat };
/** One that `isForOf` tests `index < list.length`, and its body reads `index` only as `list[index]`. */
type Counted = { test: Expression; update?: Expression; testsLast?: boolean; isForOf?: boolean };
export type Loop =
  Of<"loop", Repeats & Counted> | Of<"forIn", Repeats & { variable: Variable; object: Expression }>;

export type Statement =
  | Declare
  | Block
  | Of<"evaluate", { value: Expression }>
  | Of<"return", { value: Expression }>
  | Of<"throw", { value: Expression }>
  | Of<"if", { test: Expression; yes: Block; no: Block }>
  | Loop
  | Of<"switch", { value: Expression; cases: Case[] }>
  | Of<"try", { body: Block; variable: Variable; handler: Block }>
  | Of<"break">
  | Of<"continue">;

export type Node = Expression | Statement | Case;

/**
 * A copy with some more fields. A spread that adds a field gives each object a hidden class of its
 * own in V8, and a tree of such nodes takes several times as long to walk.
 */
export const extended = <T extends object>(made: T, more: Partial<T>): T =>
  Object.assign({}, made, more);

export const variable = (name: string): Variable => ({ name, reads: 0, writes: 0, shared: false });

export const incidental = (name: string): Variable =>
  extended(variable(name), { incidental: true });

export const literal = (value: Constant, place: Place): Literal => ({
  kind: "literal",
  value,
  place,
});

export const use = (variable: Variable, place: Place): Use => ({ kind: "use", variable, place });

export const global = (name: string, place: Place): Global => ({ kind: "global", name, place });

export const member = (object: Expression, key: string | number, place = object.place): Member => ({
  kind: "member",
  object,
  key: literal(key, place),
  by: typeof key === "string" ? "name" : "number",
  place,
});

export const element = (object: Expression, key: Expression, place = object.place): Member => ({
  kind: "member",
  object,
  key,
  by: "number",
  place,
});

export const call = (callee: Expression, args: Expression[], place = callee.place): Call => ({
  kind: "call",
  callee,
  args,
  place,
});

export const binary = (left: Expression, operator: string, right: Expression): Binary => ({
  kind: "binary",
  operator,
  left,
  right,
  place: left.place,
});

export const logical = (
  left: Expression,
  operator: "&&" | "||",
  right: Expression,
): Expression => ({ kind: "logical", operator, left, right, place: left.place });

export const not = (operand: Expression): Expression => ({
  kind: "unary",
  operator: "!",
  operand,
  place: operand.place,
});

export const conditional = (test: Expression, yes: Expression, no: Expression): Expression => ({
  kind: "conditional",
  test,
  yes,
  no,
  place: test.place,
});

export const assign = (target: Target, value: Expression): Assign => ({
  kind: "assign",
  operator: "",
  target,
  value,
  place: target.place,
});

export function sequence(parts: Expression[], place: Place): Expression {
  const items = parts.flatMap((part) => (part.kind === "sequence" ? part.items : [part]));
  if (items.length > 1) return { kind: "sequence", items, place };
  return items[0] ?? literal(undefined, place);
}

export const declare = (variable: Variable, value: Expression): Declare => ({
  kind: "declare",
  variable,
  value,
  place: value.place,
});

export const evaluate = (value: Expression): Statement => ({
  kind: "evaluate",
  value,
  place: value.place,
});

export const returning = (value: Expression): Statement => ({
  kind: "return",
  value,
  place: value.place,
});

export const block = (parts: Statement[], place: Place): Block => ({
  kind: "block",
  statements: parts.flatMap((part) => (part.kind === "block" ? part.statements : [part])),
  place,
});

/** `(function (params) { body })(args)` */
export function invoked(params: Variable[], body: Statement[], args: Expression[]): Call {
  const { place } = body[0];
  return call({ kind: "function", name: "", params, body: block(body, place), place }, args);
}

export const nothing = (place: Place): Block => block([], place);

export const isUndefined = (node: Node): boolean =>
  node.kind === "literal" && node.value === undefined;

/** The key of a member, if it is known. */
export const keyOf = ({ key }: Member): string | undefined =>
  key.kind === "literal" ? String(key.value) : undefined;

/** Declares a variable at the top of a function, for an expression to keep a value in. */
export function temporary(within: Func, made = variable("kept")): Variable {
  made.scratch = true;
  within.body.statements.unshift(declare(made, literal(undefined, within.place)));
  return made;
}
