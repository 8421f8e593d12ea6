import { atOnce, setCell } from "../arena";
import { scatter } from "../food";
import { game, Look, News, type Mode, type Setup } from "../game";
import { beginWithFood, speedStatus } from "../round";
import { stepSolo } from "../solo";
import { Tile } from "../tile";

const FOODS_A_BONUS = 5;
const BONUS_TICKS = 20;

export function retro(setup: Setup): Mode {
  "cold";
  return {
    name: "Retro",
    about: "The old phone game",
    width: 19,
    height: 11,
    points: setup.speed,
    look: Look.Lcd,
    begin() {
      beginWithFood();
      game.left = FOODS_A_BONUS;
    },
    rule,
    fed,
    status: () => (game.bonus ? "Bonus " + game.bonusTicks : speedStatus()),
  };
}

function rule(): () => void {
  "lazy";
  return () => (game.bonus ? atOnce(stepWithBonus) : stepWithBulge());
}

/** The cell where a food was eaten keeps a bulge until the tail has passed. */
function stepWithBulge(): void {
  const snake = game.player;
  const from = snake.head;
  const length = snake.length;
  stepSolo();
  if (snake.head !== from) snake.neck = snake.length > length ? Tile.Bulge : Tile.Body;
}

function stepWithBonus(): void {
  const worth = game.bonusTicks-- * (game.mode.points || 1);
  stepWithBulge();
  game.news |= News.Changed;
  if (game.player.head === game.bonus) {
    game.score += worth;
    game.news |= News.Bonus;
    game.bonus = 0;
  } else if (!game.bonusTicks) removeBonus();
}

function fed(): void {
  if (--game.left) return;
  game.left = FOODS_A_BONUS;
  removeBonus();
  game.bonus = scatter(Tile.Bonus);
  game.bonusTicks = BONUS_TICKS;
}

function removeBonus(): void {
  if (game.bonus) setCell(game.bonus, Tile.Floor);
  game.bonus = 0;
}
