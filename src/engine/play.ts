import { game, Outcome, type Setup } from "./game";
import { Log } from "./log";
import { modeOf } from "./modes";
import { seedRandom } from "./random";
import { startRound } from "./round";
import { stepSolo } from "./solo";
import { periodOf } from "./speed";

/** Takes on a setup and its mode's rules, with every count at its start. */
export function setUp(setup: Setup): void {
  game.setup = setup;
  game.mode = modeOf(setup);
  game.step = game.rule = game.mode.rule ? game.mode.rule() : stepSolo;
  game.lives = game.mode.lives || 1;
  game.period = periodOf(setup.speed);
  game.stage = setup.level;
  game.tick = game.news = game.score = game.left = game.bonusTicks = game.graceEnds = 0;
  game.logged = game.loggedAt = 0;
  game.log = game.log || new Uint8Array(Log.Size);
  game.wins = [0, 0];
  game.outcome = Outcome.None;
  game.over = false;
  seedRandom(setup.seed);
}

/** Starts a game. `game.levels` must be set first. */
export function newGame(setup: Setup): void {
  setUp(setup);
  startRound();
}

/** One tick. If it leaves an outcome and the game is not over, call `startRound` before the next. */
export function stepGame(): void {
  "inline";
  game.step();
  game.tick++;
}
