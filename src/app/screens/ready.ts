// The whole arena before its first turn. The bar has its name, its goal and how to steer.
import { game } from "../../engine/game";
import { levelAt, levelName } from "../../engine/packed-levels";
import { Steer } from "../../engine/steering";
import { bar, paintWords } from "../../view/bar";
import { putOff } from "../../view/later";
import { glass } from "../../view/layout";
import { wrapped } from "../../view/wrap";
import { tellStarted } from "../features/events";
import { aimAt, labelOfGame, recordToBeat } from "../features/questions";
import { Key } from "../keys";
import { hasCampaign, isDuel } from "../modes";
import { Exit, leave, Phase, toMenu, type Screen } from "../screen";
import { isFriendly, players, session } from "../session";
import { showArena, showGame } from "./over-game";
import { steer } from "./playing";

const OWN_SNAKE = display.colours === "text" ? "0" : display.colours === "mono" ? "solid" : "green";
/** A bar that cannot hold all the lines shows them in turn, so many times over, and then rests on the first. */
const ROUNDS = 2;
const LINE_MS = 1500;

const words = {
  lines: [] as string[],
  /** How many have been passed. */
  passed: 0,
};

export function readyHeading(): string {
  const { levels, name } = game.mode;
  if (isDuel(levels)) return (players() > 1 ? "P1 is " : "You are ") + OWN_SNAKE;
  if (hasCampaign(levels))
    return levelName(levelAt(game.levels, game.stage)) + ": " + game.mode.status();
  return name + ": " + catalogue[game.setup.mode].about;
}

/** A feature's own game is known by its aim. */
function firstLines(): (string | undefined)[] {
  const aim = aimAt(isFriendly() ? 0 : recordToBeat());
  const label = labelOfGame(session.name);
  return label ? [label + ": " + aim!, readyHeading()] : [readyHeading(), aim];
}

function paint(): void {
  glass.isCovered = true;
  showArena();
  words.lines = wrapped(firstLines().concat(session.controls.hint), bar.width);
  words.passed = 0;
  paintWords(words.lines, 0);
}

function turnPage(): boolean {
  const pages = Math.ceil(words.lines.length / bar.lines);
  // The last page is a full one, so that no word stands there alone.
  if (pages > 1)
    paintWords(
      words.lines,
      Math.min((++words.passed % pages) * bar.lines, words.lines.length - bar.lines),
    );
  return pages < 2 || words.passed >= ROUNDS * pages;
}

function start(player: number, way: Steer): void {
  tellStarted();
  leave(Exit.Play);
  // At speed 0 the turn plays a tick, whose news needs a bar without these words.
  putOff(showGame);
  steer(player, way);
}

function press(input: number): void {
  const key = session.controls.keys[input];
  if (key === Key.Select) start(0, Steer.Straight);
  else if (key === Key.Back) {
    // A game that has not had its first move is not worth continuing.
    game.over = !game.tick;
    session.isStored = false;
    toMenu();
  }
}

export const ready: Screen = {
  phase: Phase.Ready,
  paint,
  press,
  steer: start,
  beat: turnPage,
  period: LINE_MS,
};
