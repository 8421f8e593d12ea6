// What the page keeps in the browser. Each value carries the version of its shape.
import { say } from "./dom";

const VERSION = 1;
/** Keys that hold something from a newer page, which must not be written over. */
const newer = new Set<string>();

/** `check` throws if the value has the wrong shape. Such a value is set aside, not lost. */
export function recall<T>(key: string, check: (value: unknown) => T): T | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(`adder.${key}`);
    if (text === null) return undefined;
    const { version, value } = JSON.parse(text) as { version: number; value: unknown };
    if (version <= VERSION) return check(value);
    newer.add(key);
    say(
      `What this browser holds as "${key}" is from a newer Adder. It is left as it is, and changes will not be kept.`,
      true,
    );
  } catch {
    if (text === null) return undefined;
    remember(`${key}.unreadable`, text);
    say(`What this browser holds as "${key}" cannot be read. It has been set aside.`, true);
  }
  return undefined;
}

export function remember(key: string, value: unknown): void {
  if (newer.has(key)) return;
  try {
    localStorage.setItem(`adder.${key}`, JSON.stringify({ version: VERSION, value }));
  } catch {
    say("This browser will not store anything more, so changes will be lost on a reload.", true);
  }
}
