// The `adder` global, for bots, tests and the console.
import type { Adder, Direction, ModeName, Progress, StartOptions, State } from "../adder";
import { positionOf } from "../engine/arena";
import { game, Rival } from "../engine/game";
import { fitsTwo, LevelFile } from "../engine/level";
import { ModeIndex, modeOf } from "../engine/modes";
import { MAX_ENEMIES } from "../engine/modes/hunt";
import { pause, play, setupFor, steer } from "./play";
import { Pref, profile } from "./profile";
import { Phase, players, session } from "./session";

const DIRECTIONS = "up right down left";
const SCREENS = "menu ready playing paused over";
const OUTCOMES = " wall self enemy rival time won";

export const adder: Adder = {
  start,
  turn,
  state,
  progress,
  pause() {
    pause();
    board.flush?.();
  },
};

function refuse(what: string, value: unknown, allowed: string): never {
  throw new Error("Bad " + what + " " + JSON.stringify(value) + ": use " + allowed);
}

function indexIn(words: string, what: string, word: string): number {
  const index = words.split(" ").indexOf(word);
  return index < 0 ? refuse(what, word, words) : index;
}

function whole(what: string, value: unknown, least: number, most: number): number {
  const fine = typeof value === "number" && value >= least && value <= most && !(value % 1);
  return fine ? value : refuse(what, value, least + " to " + most);
}

function start(name: ModeName, options?: StartOptions): void {
  const names: string[] = [];
  for (let i = 0; i < ModeIndex.Count; i++) names.push(modeOf(setupFor(i)).name.toLowerCase());
  const index = indexIn(names.join(" "), "mode", name);
  const duel = +(index === ModeIndex.Duel);
  const setup = setupFor(index, 1 - duel);
  const mode = modeOf(setup);
  const most: Required<StartOptions> = {
    seed: 4294967295,
    speed: 9,
    length: mode.width * mode.height,
    level: index === ModeIndex.Hunt ? MAX_ENEMIES : game.levels[LevelFile.Count],
    grace: 1,
    rival: Rival.Hard,
    side: duel,
  };
  for (const key of Object.keys(options || {}) as (keyof StartOptions)[]) {
    indexIn(Object.keys(most).join(" "), "option", key);
    const least = key === "length" ? 1 : key === "level" ? 1 - duel : 0;
    if (options![key] !== undefined) setup[key] = whole(key, options![key], least, most[key]);
  }
  if (duel && !fitsTwo(setup.level)) refuse("level", setup.level, "one with two starts");
  play(setup);
  board.flush?.();
}

function turn(direction: Direction, player = 0): void {
  const way = indexIn(DIRECTIONS, "direction", direction);
  steer(whole("player", player, 0, +(!!game.setup && game.snakes.length > 1)), way);
  board.flush?.();
}

function state(): State {
  return {
    screen: SCREENS.split(" ")[session.phase] as State["screen"],
    mode: (game.setup ? game.mode.name.toLowerCase() : "classic") as ModeName,
    width: game.width || 0,
    height: game.height || 0,
    tick: game.tick || 0,
    score: game.score || 0,
    best: profile[Pref.Record + (game.setup ? game.setup.mode : 0)],
    outcome: ((session.phase === Phase.Over && OUTCOMES.split(" ")[game.outcome]) ||
      null) as State["outcome"],
    food: game.food ? positionOf(game.food) : null,
    snakes: (game.snakes || []).map((snake) => ({
      head: positionOf(snake.head),
      length: snake.length,
      direction: DIRECTIONS.split(" ")[snake.heading] as Direction,
      alive: snake.alive,
    })),
    enemies: (game.enemies || []).map((enemy) => positionOf(enemy >> 2)),
  };
}

function progress(): Progress {
  return {
    level: game.stage || 0,
    lives: game.lives || 0,
    wins: (game.wins || []).slice(),
    players: game.setup ? players() : 0,
  };
}
