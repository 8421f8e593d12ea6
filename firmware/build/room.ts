// What a board's two budgets leave to the compiler.
import type { Options } from "../compiler/compile";
import { STRIP_PIXELS } from "../drivers/wiring";
import { hasSpareStorage, USUAL_BLOCKS } from "../targets/budgets";
import type { Target } from "../targets/target";

const BLOCK_BYTES = 13;

/**
 * The most RAM that the game takes beyond its variables, its functions and its log of turns: the largest
 * arena, a save, and the deepest calls. The benchmark's figures of RAM hold it to the truth.
 */
const WORKING_BLOCKS = 1010;
/** Is added where the busy built-ins and the fonts' widths are held in RAM. It is fitted to the benchmark too. */
const CACHED_BLOCKS = 30;
/** For squeezed code: its dictionary, and the longest piece while it is expanded. */
const EXPANDING_BLOCKS = 352;
/** A touch screen's listeners, and a menu of cards. */
const TOUCH_BLOCKS = 150;
/** The watches of a board's buttons, its bus and its idle timer. */
const WIRED_BLOCKS = 140;
/** Even a board whose screen takes all of its budget holds what a tick needs. */
const LEAST_BLOCKS = 300;
/** A mode's tick is not in RAM while a whole screen is painted, so it can use what that takes. */
const PASSING_BLOCKS = 100;
/** Squeezed, a mode is expanded in one piece with all that is nested in it, which takes five times its bytes. */
const SQUEEZED_PASSING_BLOCKS = 30;

/** Where Storage is short, a byte of it is worth this many weighted milliseconds. */
const BYTE_MS = 0.6;
const TIGHT_BYTE_MS = 5;

export const hasSpareRam = ({ ram }: Target): boolean => ram >= USUAL_BLOCKS;

export function roomOn(
  target: Target,
): Required<Pick<Options, "room" | "favour" | "builtIns" | "byteMs">> {
  const { ram, turns, wiring, touch, setup = "" } = target;
  const held = wiring?.panel ? STRIP_PIXELS : wiring ? wiring.width * wiring.height : 0;
  const frameBytes = (held * (wiring?.bpp ?? 0)) / 8;
  const taken =
    WORKING_BLOCKS +
    (hasSpareRam(target) ? CACHED_BLOCKS : 0) +
    (hasSpareStorage(target) ? 0 : EXPANDING_BLOCKS) +
    (wiring ? WIRED_BLOCKS : 0) +
    (touch === "full" ? TOUCH_BLOCKS : 0) +
    (turns + frameBytes + setup.length) / BLOCK_BYTES;
  return {
    room: {
      lasting: Math.max(Math.floor(ram - taken), LEAST_BLOCKS),
      passing: hasSpareStorage(target) ? PASSING_BLOCKS : SQUEEZED_PASSING_BLOCKS,
    },
    favour: hasSpareStorage(target) ? "speed" : "size",
    byteMs: hasSpareStorage(target) ? 0 : target.isTight ? TIGHT_BYTE_MS : BYTE_MS,
    builtIns: hasSpareRam(target),
  };
}
