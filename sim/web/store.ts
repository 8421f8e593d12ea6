// What the page keeps in the browser. Other tabs share it, so nothing is ever written whole from
// memory: each change is made to what is stored at that moment. Each value carries the version of its shape.
import { signal, type Signal } from "@preact/signals";
import type { z } from "zod";
import { say } from "./notice";

const VERSION = 1;
const NOT_STORED =
  "This browser will not store anything more, so changes will be lost on a reload.";

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

export class Stored<T> {
  private key: string;
  private current: Signal<T>;
  /** Changes that could not be written. They are made again to whatever is read. */
  private unwritten: ((value: T) => T)[] = [];
  /** What is stored must not be written over. */
  private isSealed = false;

  constructor(
    private name: string,
    private shape: z.ZodType<T>,
    private empty: T,
  ) {
    this.key = `adder.${name}`;
    this.current = signal(this.read());
    addEventListener("storage", ({ key }) => (key === this.key || key === null) && this.refresh());
  }

  get value(): T {
    return this.current.value;
  }

  /** The value as it is stored now, which another tab may only just have changed. */
  refresh(): T {
    return (this.current.value = this.unwritten.reduce(
      (value, change) => change(value),
      this.read(),
    ));
  }

  /** Returns whether the change will outlive the page. */
  update(change: (value: T) => T): boolean {
    this.unwritten.push(change);
    const value = this.refresh();
    if (this.isSealed) return false;
    const isWritten = write(this.key, value);
    if (isWritten) this.unwritten = [];
    else say(NOT_STORED, true);
    return isWritten;
  }

  /** A value of the wrong shape is set aside, not lost. */
  private read(): T {
    let text: string | null = null;
    let fault = "is from a newer Adder. It is left as it is, and changes will not be kept";
    this.isSealed = false;
    try {
      text = localStorage.getItem(this.key);
      if (text === null) return this.empty;
      const { version, value } = JSON.parse(text) as { version: number; value: unknown };
      if (!(version > VERSION)) return this.shape.parse(value);
      this.isSealed = true;
    } catch {
      if (text === null) return this.empty;
      this.isSealed = !write(`${this.key}.unreadable`, text);
      fault = `cannot be read. It has been ${this.isSealed ? "left as it is" : "set aside"}`;
    }
    say(`What this browser holds as "${this.name}" ${fault}.`, true);
    return this.empty;
  }
}
