// On round glass: marks around the rim, like those of a watch's face.
import type { Ink } from "./surface";

const SIDE = 4;

/** Each is an x and a y. */
export function paintMarks(ink: Ink, marks: readonly number[]): void {
  for (let at = 0; at < marks.length; at += 2)
    board.screen.fill(ink, marks[at] - SIDE / 2, marks[at + 1] - SIDE / 2, SIDE, SIDE);
}
