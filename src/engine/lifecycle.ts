// Setting a game up, and running it a tick at a time.
import { arena } from "./arena";
import { game, Outcome, type Setup } from "./game";
import { clearLog } from "./log";
import { columnsOf, playsLevels, rowsOf } from "./mode";
import { MODES } from "./modes";
import { Level, levelAt } from "./packed-levels";
import { seedRandom } from "./random";
import { startRound } from "./round";
import { stepSolo } from "./solo";
import { periodOf } from "./speed";

/** Takes on a setup and its mode's rules, with every count at its start. */
export function setUp(setup: Setup, levels: Uint8Array): void {
  dropRule();
  game.setup = setup;
  // The last mode's code may lie in RAM, and need not while the next one's is fetched.
  game.mode = undefined as never;
  game.mode = MODES[setup.mode]();
  game.levels = levels;
  game.lives = game.mode.lives || 1;
  game.period = periodOf(setup.speed);
  game.stage = setup.level;
  game.tick = game.news = game.score = game.lastChance = 0;
  game.mode.fields?.(() => 0);
  clearLog();
  game.outcome = Outcome.None;
  game.over = false;
  seedRandom(setup.seed);
}

/** The most that `setup.length` may be: the cells of the mode's arena, or of its level if that is larger. */
export function longestStart(setup: Setup, levels: Uint8Array): number {
  const mode = MODES[setup.mode]();
  const level = playsLevels(mode.levels) && setup.level && levelAt(levels, setup.level);
  return Math.max(
    columnsOf(mode, setup) * rowsOf(mode, setup),
    level ? level[Level.Width] * level[Level.Height] : 0,
  );
}

export function newGame(setup: Setup, levels: Uint8Array): void {
  setUp(setup, levels);
  startRound();
}

/** Makes the game ready to step, after `newGame`, `restore` or `dropRule`. */
export function loadRule(): void {
  game.rule ||= game.mode.rule ? game.mode.rule() : stepSolo;
}

/** Frees the RAM that the mode's tick and its helpers take. They hold no state. */
export function dropRule(): void {
  game.rule = undefined;
}

/**
 * One tick. It leaves the cells that it changed in `arena.changes`. If it leaves an outcome and the
 * game is not over, call `startRound` before the next.
 */
export function stepGame(): void {
  arena.changes = [];
  game.rule!();
  game.tick++;
}
