// Errors for the user, and the pieces of their messages.
import { closest, distance } from "fastest-levenshtein";

/** A fault in what the user gave or has connected. It is reported by its message alone. */
export class UserError extends Error {}

/** The user asked to stop. */
export class Stopped extends UserError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `read`, and says in any UserError which `place` the fault is in. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${place}: ${error.message}`) : error;
  }
}

/** The end of a message about an unknown word: the nearest right one, or else all of them. */
export function suggest(word: string, known: readonly string[]): string {
  const typed = word.slice(0, 40).toLowerCase();
  const nearest = closest(typed, known);
  return distance(typed, nearest) <= 2
    ? `Did you mean "${nearest}"?`
    : `Use one of: ${known.join(", ")}.`;
}

/** A piece of a user's file, made safe and short for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? text.slice(0, 40) + "…" : text);
}
