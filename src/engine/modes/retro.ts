import { setCell } from "../arena";
import { scatter } from "../scatter";
import { game, News } from "../game";
import { Look, type Mode } from "../mode";
import { beginWithFood } from "../round";
import { stepSolo } from "../solo";
import { Tile } from "../tile";
import { speedStatus } from "./status";

const FOODS_A_BONUS = 5;
const BONUS_TICKS = 20;

export const retroState = {
  foodsToBonus: 0,
  /** Until the bonus goes. */
  bonusTicks: 0,
};

export function retro(): Mode {
  return {
    name: "Retro",
    summary: "The phone game",
    picture: "B",
    lesson: ["Eat, and catch", "each bonus in time"],
    width: 19,
    height: 11,
    points: () => game.setup.speed || 1,
    look: Look.Lcd,
    begin() {
      beginWithFood();
      retroState.foodsToBonus = FOODS_A_BONUS;
    },
    rule,
    fed,
    status: () => (game.bonus ? "Bonus " + retroState.bonusTicks : speedStatus()),
    fields(keep) {
      retroState.foodsToBonus = keep(retroState.foodsToBonus);
      retroState.bonusTicks = keep(retroState.bonusTicks);
    },
  };
}

function rule(): () => void {
  return step;
}

function step(): void {
  const snake = game.player;
  const { head, length } = snake;
  const ticksLeft = game.bonus && retroState.bonusTicks--;
  stepSolo();
  // The cell where a food was eaten keeps a bulge until the tail has passed.
  if (snake.head !== head) snake.neck = snake.length > length ? Tile.Bulge : Tile.Body;
  if (ticksLeft) settleBonus(ticksLeft);
}

function settleBonus(ticksLeft: number): void {
  game.news |= News.Changed;
  if (game.player.head === game.bonus) {
    game.score += ticksLeft * game.mode.points!();
    game.news |= News.Bonus;
    game.bonus = 0;
  } else if (!retroState.bonusTicks) removeBonus();
}

function fed(): void {
  if (--retroState.foodsToBonus) return;
  retroState.foodsToBonus = FOODS_A_BONUS;
  removeBonus();
  game.bonus = scatter(Tile.Bonus);
  retroState.bonusTicks = BONUS_TICKS;
}

function removeBonus(): void {
  if (game.bonus) setCell(game.bonus, Tile.Floor);
  game.bonus = 0;
}
