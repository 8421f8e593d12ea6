import type { Mode } from "../mode";
import { classic } from "./classic";
import { duel } from "./duel";
import { hunt } from "./hunt";
import { maze } from "./maze";
import { quest } from "./quest";
import { retro } from "./retro";
import { timed } from "./timed";
import { wrap } from "./wrap";

/**
 * In the order of the menu. Saves hold the indexes, so add to the end. Each makes its record when
 * asked, since the records would otherwise sit in RAM. On a device, a mode that the build leaves
 * out is undefined here.
 */
export const MODES = [classic, retro, wrap, maze, timed, hunt, duel, quest];

/** The record of a mode that the build carries. */
export function modeAt(index: number): Mode {
  return MODES[index]();
}
