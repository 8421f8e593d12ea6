// Where each way out of a screen leads. A menu's rows open the pages below it by themselves.
//
//   a menu      -> question, lesson, ready, count-down      question   -> lesson, ready, count-down
//   lesson      -> ready, pause                             ready      -> play
//   count-down  -> play                                     play       -> pause, verdict, game over
//   pause       -> count-down, ready, lesson                verdict    -> ready, pause
//   game over   -> ready
//
// Each screen that waits for the player also leads back to the main menu.
import { game, type Outcome, type Setup } from "../engine/game";
import { GameWord } from "../engine/game-words";
import { newGame } from "../engine/lifecycle";
import { levelCount } from "../engine/packed-levels";
import { startRound } from "../engine/round";
import { isThinking } from "../view/thinking";
import { meet } from "./features/bests";
import { tellLeft, tellResumed, tellRoundOver, tellScored } from "./features/events";
import { recordToBeat, setupOfGame } from "./features/questions";
import { FIRST_MODE, hasCampaign, hasPuzzles, levelsOf, nameOf } from "./modes";
import { endGame, latestGame, recall, replacedBy, shelve, unfinished } from "./saves/games";
import { Exit, leave, leaveFor, next, Phase, show } from "./screen";
import { countDown } from "./screens/count-down";
import { gameOver } from "./screens/game-over";
import { lesson } from "./screens/lesson";
import { openMainMenu } from "./screens/main-menu";
import { paused } from "./screens/paused";
import { playing } from "./screens/playing";
import { askToGiveUp } from "./screens/question";
import { ready } from "./screens/ready";
import { verdict } from "./screens/verdict";
import { isFriendly, isLinked, session } from "./session";
import { setupFor } from "./setups";

/** From Exit.Menu on. */
const ROUTES = [toMenu, choose, start, start, goOn, again, resume, play, pause, help, endRound];

/** Follows the exit that was asked for, until it has come to a screen. */
export function route(): void {
  while (next.exit > Exit.Screen) ROUTES[next.exit - Exit.Menu]();
}

/** Leaves the game in hand, and has it kept. */
function putAway(): void {
  tellLeft();
  shelve();
}

function toMenu(): void {
  putAway();
  openMainMenu();
}

/** The game of another day has had its time, and gives way unasked. */
function choose(): void {
  putAway();
  const old = replacedBy(next.name);
  const isAtStake = old && recall(old) && game.tick;
  const isPast = session.name === next.name && game.setup.day !== next.setup!.day;
  if (isAtStake && !isPast) askToGiveUp();
  else leave(Exit.Begin);
}

/** A mode is taught once, to a player who has chosen it. */
function start(): void {
  const isChosen = next.exit === Exit.Begin;
  putAway();
  const old = replacedBy(next.name);
  if (old) {
    if (recall(old) && game.tick) countScore();
    endGame(old);
  }
  newGame(next.setup!, levelsOf(next.setup!.mode));
  session.name = next.name;
  showReady();
  if (isChosen && meet(nameOf(game.setup.mode))) show(lesson(Exit.Resume));
}

function showReady(): void {
  session.isStored = false;
  show(ready);
}

/** A feature's game that has had no move is set up afresh, since its time may have passed. */
function goOn(): void {
  putAway();
  if (!recall(unfinished(next.name))) return toMenu();
  next.setup = game.tick ? undefined : setupOfGame(next.name);
  leave(next.setup ? Exit.Begin : Exit.Resume);
}

/** A campaign goes on from the level that it had reached, and a puzzle that is solved leads to the next. */
function chooseLike(
  name: string,
  { mode, level, rival }: Likeness,
  stage: number,
  outcome: Outcome,
): void {
  const own = setupOfGame(name);
  if (hasPuzzles(catalogue[mode].levels) && outcome)
    stage = (stage % levelCount(levelsOf(mode))) + 1;
  const usual = setupFor(mode, hasCampaign(catalogue[mode].levels) ? stage : level, rival);
  leaveFor(Exit.Choose, own ? name : nameOf(mode), own || usual);
}

type Likeness = Pick<Setup, "mode" | "level" | "rival">;

/** Like the game that has just ended; or, from the menu, like the last in the save; or else a new player's mode. */
function again(): void {
  if (isLinked()) {
    shelve();
    return session.link!.rematch();
  }
  if (session.phase === Phase.Over)
    return chooseLike(session.name, game.setup, game.stage, game.outcome);
  const last = latestGame();
  if (!last) return leaveFor(Exit.Choose, nameOf(FIRST_MODE), setupFor(FIRST_MODE));
  const { words, mode, stage } = last;
  const level = words[GameWord.Level] + stage - words[GameWord.Stage];
  chooseLike(
    last.name,
    { mode, level, rival: words[GameWord.Rival] },
    stage,
    words[GameWord.Outcome],
  );
}

/** A turn-based game needs no count. */
function resume(): void {
  if (game.outcome && !isLinked()) startRound();
  if (game.waiting) return showReady();
  tellResumed();
  if (game.period) show(countDown());
  else play();
}

function play(): void {
  show(isLinked() ? session.link!.play() : playing);
}

function pause(): void {
  show(paused());
}

function help(): void {
  show(lesson(Exit.Pause));
}

function endRound(): void {
  tellRoundOver();
  show(game.over ? gameOver(countScore()) : verdict());
}

/** Returns whether it is a record. */
function countScore(): boolean {
  if (game.setup.length || isFriendly() || isThinking()) return false;
  const isRecord = game.score > recordToBeat();
  tellScored();
  return isRecord;
}
