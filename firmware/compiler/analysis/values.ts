// The values that analysis/flow.ts follows, and the cells that they flow through.
import type { Func, Literal } from "../tree";
import { isIndex } from "./effects";

/** Anything that Espruino or the user's own code made, or was given. */
export const OUTSIDE = { kind: "outside" } as const;

/** A string, number or boolean. A string may hold `text`, which is all or part of `source`. */
export interface Plain {
  kind: "plain";
  text?: string;
  source?: Literal;
}

export const PLAIN: Plain = { kind: "plain" };

export type Value = typeof OUTSIDE | Plain | Thing;

/** All the values that one expression, variable or field may have. */
export class Cell {
  readonly values = new Set<Value>();
  private listeners: ((value: Value) => void)[] = [];

  constructor(private work: (() => void)[]) {}

  add(value: Value): this {
    if (this.values.has(value)) return this;
    this.values.add(value);
    for (const listener of this.listeners) this.work.push(() => listener(value));
    return this;
  }

  /** Calls `listener` once with each value that the cell has, or comes to have. */
  each(listener: (value: Value) => void): void {
    this.listeners.push(listener);
    for (const value of this.values) this.work.push(() => listener(value));
  }

  take(...sources: Cell[]): this {
    for (const source of sources) source.each((value) => this.add(value));
    return this;
  }
}

/** All the records, arrays or functions that one place in the source makes. */
export class Thing {
  /** Its members that are reached by a number. */
  readonly elements: Cell;
  /** By every name that is read or written on it. */
  readonly fields = new Map<string, Cell>();
  /** What any member holds, and what may be put in any member. */
  readonly anyRead: Cell;
  readonly anyWritten: Cell;
  /** Its names are seen as text, so they must stay as they are. */
  reflected = false;
  /** It may be changed, or compared with another, so a copy would not do in its place. */
  unique = false;

  constructor(
    private work: (() => void)[],
    readonly kind: "record" | "array" | "function",
    readonly func?: Func,
  ) {
    this.anyRead = new Cell(work);
    this.anyWritten = new Cell(work);
    this.elements = this.member();
  }

  private member(): Cell {
    const cell = new Cell(this.work).take(this.anyWritten);
    this.anyRead.take(cell);
    return cell;
  }

  field(name: string): Cell {
    if (isIndex(name)) return this.elements;
    if (!this.fields.has(name)) this.fields.set(name, this.member());
    return this.fields.get(name)!;
  }
}
