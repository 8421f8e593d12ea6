// Joins words and signs into one line of code, and remembers where each came from.
import type { Func, Place } from "../tree";
import { tokenFor } from "./tokens";

export interface Piece {
  /** Its offset in the text. */
  at: number;
  text: string;
  place: Place;
}

export interface Span {
  func: Func;
  start: number;
  /** Just inside the braces, and past any directive. */
  body: number;
  end: number;
  /** It is a "ram" function, or lies inside one. */
  inRam: boolean;
}

const WORD = /[\w$]/;

export class Writer {
  text = "";
  /** The bytes that a character takes in Storage. It is less than 1 if the text is squeezed. */
  stored = 1;
  readonly pieces: Piece[] = [];
  readonly spans: Span[] = [];
  /** A statement's semicolon is left out before a closing brace. */
  private owesSemicolon = false;

  constructor(
    readonly tokenised: boolean,
    public place: Place,
  ) {}

  /** Keywords and operators. */
  put(...signs: string[]): void {
    for (const sign of signs) this.add((this.tokenised && tokenFor(sign)) || sign);
  }

  /** A name, a number or a string. */
  add(text: string): void {
    if (this.owesSemicolon && text !== "}") this.text += ";";
    else if (this.wouldJoin(text)) this.text += " ";
    this.owesSemicolon = false;
    this.pieces.push({ at: this.text.length, text, place: this.place });
    this.text += text;
  }

  /** Puts another program before this one, which then runs only if that gives true. */
  guardWith(guard: Writer): void {
    this.prepend(guard.text.replace(/;$/, "&&"));
    this.pieces.unshift(...guard.pieces);
    this.spans.unshift(...guard.spans);
  }

  prepend(head: string): void {
    for (const piece of this.pieces) piece.at += head.length;
    for (const span of this.spans)
      for (const key of ["start", "body", "end"] as const) span[key] += head.length;
    this.text = head + this.text;
  }

  endStatement(): void {
    this.owesSemicolon = true;
  }

  private wouldJoin([next]: string): boolean {
    const last = this.pieces.at(-1)?.text ?? "";
    // A word after a regular expression would be read as its flags.
    if (WORD.test(next)) return WORD.test(last.slice(-1)) || /^\/.*\/$/.test(last);
    // `<!--` starts a comment.
    return ("+-/".includes(next) && last === next) || (last === "<" && next === "!");
  }
}
