import type { Mode, Setup } from "../game";
import { classic } from "./classic";
import { duel } from "./duel";
import { hunt } from "./hunt";
import { maze } from "./maze";
import { retro } from "./retro";
import { timed } from "./timed";
import { wrap } from "./wrap";

/** In the order of the menu. Saves hold these numbers: add to the end. */
export const enum ModeIndex {
  Classic,
  Retro,
  Wrap,
  Maze,
  Timed,
  Hunt,
  Duel,
  Count,
}

/** A record is made when it is asked for. A list of all seven would sit in RAM. */
export function modeOf(setup: Setup): Mode {
  switch (setup.mode) {
    case ModeIndex.Retro:
      return retro(setup);
    case ModeIndex.Wrap:
      return wrap(setup);
    case ModeIndex.Maze:
      return maze();
    case ModeIndex.Timed:
      return timed(setup);
    case ModeIndex.Hunt:
      return hunt();
    case ModeIndex.Duel:
      return duel();
    default:
      return classic();
  }
}
