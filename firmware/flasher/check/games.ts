// A few short games, played by the engine here, for a device to play again.
import type { StartOptions } from "../../../src/adder";
import { ahead, arena, positionOf } from "../../../src/engine/arena";
import { game, Rival } from "../../../src/engine/game";
import { loadRule, newGame, stepGame } from "../../../src/engine/lifecycle";
import { isCampaign, Levels } from "../../../src/engine/mode";
import { turn } from "../../../src/engine/steering";
import { Tile } from "../../../src/engine/tile";
import { Turn, turned, type Way } from "../../../src/engine/way";
import { levelsKindOf, MODE_NAMES, PUZZLES } from "../../formats/names";
import { modesOf } from "../../targets/contents";
import type { Firmware } from "../../targets/firmware";
import { levelsFileOf } from "../../formats/storage";

const GAMES = 4;
const MOST_TICKS = 40;

export interface Sample {
  mode: string;
  options: StartOptions;
  /** A digit for each Way. At speed 0, each plays a tick. */
  ways: string;
  /** What END must give after them, as JSON. */
  end: string;
}

/** For the device: a function of `adder.state()`. */
export const END =
  "function(s){return[s.tick,s.score,s.food,s.snakes.map(function(n){return[n.head,n.length]})]}";

function endHere(): string {
  const snakes = game.snakes.map(({ head, length }) => [positionOf(head), length]);
  return JSON.stringify([game.tick, game.score, game.food ? positionOf(game.food) : null, snakes]);
}

/** Of the ways that are open, the one that leads nearest to the food. */
function greedyWay(): Way {
  const { head, heading } = game.player;
  const [foodX, foodY] = positionOf(game.food);
  function cost(way: Way): number {
    const cell = ahead(head, way);
    const [x, y] = positionOf(cell);
    return arena.cells[cell] > Tile.Bonus ? Infinity : Math.hypot(x - foodX, y - foodY);
  }
  const ways = [Turn.None, Turn.Left, Turn.Right].map((quarters) => turned(heading, quarters));
  return ways.reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

function sample({ target, files }: Firmware, mode: string, seed: number): Sample {
  const level = +(levelsKindOf(mode) !== Levels.Arenas);
  const options = { seed, speed: 0, grace: 0, rival: Rival.Hard, level };
  const { columns, rows } = target.display;
  const rest = { length: 0, side: 0, columns, rows, bigColumns: 0, bigRows: 0, day: 0 };
  newGame({ ...options, ...rest, mode: MODE_NAMES.indexOf(mode) }, files[levelsFileOf(mode)]);
  loadRule();
  let ways = "";
  for (let tries = MOST_TICKS; tries-- && !game.outcome;) {
    const way = greedyWay();
    ways += way;
    if (turn(game.player, +way)) stepGame();
  }
  return { mode, options, ways, end: endHere() };
}

/** The modes that differ most come first. */
export function sampleGames(firmware: Firmware): Sample[] {
  const rank = (mode: string) => (isCampaign(levelsKindOf(mode)) ? 0 : (levelsKindOf(mode) ?? 0));
  const all = modesOf(firmware.target);
  const [first, ...others] = all.filter((mode) => mode !== PUZZLES || all.length === 1);
  const modes = [first, ...others.sort((one, other) => rank(other) - rank(one))];
  return modes.slice(0, GAMES).map((mode, nth) => sample(firmware, mode, 1 + nth));
}
