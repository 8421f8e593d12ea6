import { signal } from "@preact/signals";
import { messageOf } from "../../firmware/formats/errors";

export const notice = signal({ text: "", isError: false });

/** Shows a message at the foot of the page, until the next or until it is closed. */
export function say(text: string, isError = false): void {
  notice.value = { text, isError };
}

/** Runs what the user asked for, and shows why if it fails. */
export async function attempt(what: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    say(`Cannot ${what}: ${messageOf(error).replace(/\.?$/, ".")}`, true);
  }
}
