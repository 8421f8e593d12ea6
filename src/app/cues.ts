import { Pref, profile } from "./profile";

/** A note and a buzz of the same length. */
export function cue(milliseconds: number, hertz: number): void {
  if (board.quiet?.()) return;
  if (board.beep && profile[Pref.Sound]) board.beep(milliseconds, hertz);
  if (board.buzz && profile[Pref.Buzz]) board.buzz(milliseconds);
}
