import type { Mode, Setup } from "../game";
import { classic } from "./classic";
import { duel } from "./duel";
import { hunt } from "./hunt";
import { maze } from "./maze";
import { retro } from "./retro";
import { timed } from "./timed";
import { wrap } from "./wrap";

/**
 * Each mode is a function that returns its record, so that only the one in play takes RAM.
 * Saves hold indexes into this list: add to its end.
 */
export const MODES: ((setup: Setup) => Mode)[] = [classic, retro, wrap, maze, timed, hunt, duel];

/** The modes that take a level. */
export const enum ModeIndex {
  Maze = 3,
  Hunt = 5,
  Duel,
}
