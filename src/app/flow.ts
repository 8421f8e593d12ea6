// Every screen, and every way from one to another. A screen knows no other: it is told its ways out.
//
//   main menu   -> settings, records, level menu, duel menu, ready, count-down
//   level menu  -> ready                 duel menu      -> ready, linked duel
//   ready       -> play                  count-down     -> play
//   play        -> pause, end of a round, game over
//   pause       -> count-down            end of a round -> ready
//   game over   -> ready, linked duel    linked duel    -> play, count-down, game over
//
// While a game is under way, a menu leads to a new one only by way of "give up?".
// Each screen that waits for the player also leads back to the main menu.
import { game, isUnderWay, type Setup } from "../engine/game";
import { dropRule, loadRule, setUp } from "../engine/lifecycle";
import { startRound } from "../engine/round";
import { turn, type Steer } from "../engine/steering";
import { queuePress } from "../link/lockstep";
import { repaintCell } from "../view/painter";
import { paintNotice } from "../view/panel";
import type { Item } from "../view/rows";
import { clock, isLate, noteBeat, sinceBeat, startClock } from "./clock";
import { countGame } from "./counts";
import { daily, dailySetup, isDaily, today } from "./daily";
import { runMoment } from "./moments";
import { Pref, profile } from "./profile";
import { countUnfinished } from "./records";
import { rows } from "./rows";
import { load, saveSoon } from "./saves";
import { showDuelMenu } from "./screens/duel-menu";
import { showGiveUp } from "./screens/give-up";
import { noteProgress, showLevelMenu } from "./screens/level-menu";
import { closeLink, openLink } from "./screens/linked-duel";
import { showMainMenu } from "./screens/main-menu";
import { repaintPage } from "./screens/page";
import { repaintPanel } from "./screens/panel";
import { showPause } from "./screens/paused";
import { announce, playTick, showCountDown } from "./screens/playing";
import { noteTaught, showReady } from "./screens/ready";
import { showRecords } from "./screens/records";
import { BETWEEN_ROUNDS_MS, showGameOver, showVerdict, tally } from "./screens/results";
import { showSettings } from "./screens/settings";
import { enterPhase, Phase, session, showGame, uncoverGame } from "./session";
import { nextSetup } from "./setups";
import { awardStars, beginAttempt } from "./stars";

/** The build writes each of these into the screen that takes it, so the table costs nothing. */
const WAYS = {
  mainMenu: {
    play: askToPlay,
    playAgain,
    playDaily: carried.daily ? askToPlayDaily : undefined,
    resume,
    levelMenu,
    duelMenu,
    lastRows: rows<Item>([
      carried.records && { label: "Records", about: "And your totals", pick: records },
      { label: "Settings", about: "Speed and more", pick: settings },
      board.exit && { label: "Exit", about: "Your game is kept", pick: board.exit },
    ]),
  },
  levelMenu: { play: askToPlay, back: mainMenu },
  duelMenu: { play: askToPlay, linkedDuel: askToLink, back: mainMenu },
  records: { back: mainMenu },
  settings: { back: mainMenu },
  giveUp: { resume, back: mainMenu },
  pause: {
    first: { label: "Resume", pick: resume },
    second: { label: "Menu", pick: mainMenu },
    back: resume,
  },
  countDown: { done: run },
  gameOver: {
    alone: {
      first: { label: "Again", pick: playAgain },
      second: { label: "Menu", pick: mainMenu },
      back: mainMenu,
    },
    linked: {
      first: { label: "Rematch", pick: rematch },
      second: { label: "Menu", pick: mainMenu },
      back: mainMenu,
    },
  },
  linkedDuel: { run, resume, gameOver, giveUp: mainMenu },
};

export function launch(): void {
  const notice = load();
  board.light?.(!!profile[Pref.Light]);
  showMainMenu(WAYS.mainMenu);
  if (notice) paintNotice(notice, true);
}

function mainMenu(): void {
  closeLink();
  showMainMenu(WAYS.mainMenu);
  saveSoon();
}

function levelMenu(mode: number): void {
  showLevelMenu(mode, WAYS.levelMenu);
}

function duelMenu(mode: number): void {
  showDuelMenu(mode, WAYS.duelMenu);
}

function records(): void {
  showRecords(WAYS.records);
}

function settings(): void {
  showSettings(WAYS.settings);
}

function ask(goOn: () => void): void {
  if (isUnderWay()) showGiveUp(goOn, WAYS.giveUp);
  else goOn();
}

function askToPlay(setup: Setup): void {
  ask(() => play(setup));
}

function askToPlayDaily(): void {
  ask(playDaily);
}

function askToLink(setup: Setup): void {
  ask(() => linkedDuel(setup));
}

function linkedDuel(setup: Setup): void {
  countUnfinished();
  openLink(setup, WAYS.linkedDuel);
}

/** To the other device, this is the same as leaving and choosing Host or Join again. */
function rematch(): void {
  const setup = nextSetup();
  setup.side = game.setup.side;
  closeLink();
  linkedDuel(setup);
}

/** `day` is that of a daily game. */
export function play(setup: Setup, day = 0): void {
  closeLink();
  countUnfinished();
  setUp(setup);
  startRound();
  if (carried.daily) daily.day = day;
  if (carried.stars) beginAttempt();
  showReady();
  loadRule();
}

export function playDaily(): void {
  const day = today();
  play(dailySetup(day), day);
}

/** A game that has not had its first move is not worth continuing. */
export function leaveReady(): void {
  game.over = !game.tick;
  mainMenu();
}

function playAgain(): void {
  if (isDaily()) playDaily();
  else play(nextSetup());
}

/** The first turn of a round leaves the ready screen. At speed 0, every turn plays a tick. */
export function steer(player: number, way: Steer): void {
  if (game.outcome || (session.phase !== Phase.Ready && session.phase !== Phase.Playing)) return;
  if (board.radio && session.link) return queuePress(way);
  const taken = turn(game.snakes[player], way);
  if (session.phase === Phase.Ready) beginPlay(player);
  if (taken && !game.period) {
    playTick();
    afterNews();
  }
}

function beginPlay(player: number): void {
  enterPhase(Phase.Playing);
  noteTaught();
  if (carried.records) countGame();
  uncoverGame();
  repaintCell(game.snakes[player].head);
  run();
}

function run(): void {
  startClock(session.link || tick, game.period);
}

function tick(): void {
  const now = board.system.now();
  // Espruino makes up for a stall by calling at once, again and again. Start the beat afresh instead.
  if (isLate(now)) return run();
  noteBeat(now);
  playTick();
  if (game.news) afterNews();
  board.flush?.();
}

function afterNews(): void {
  announce();
  if (game.over) gameOver();
  else if (game.outcome) {
    noteProgress();
    showVerdict();
    runMoment(BETWEEN_ROUNDS_MS, resume);
  } else if (game.period !== clock.period) changePace();
}

/** The new period counts from the start of this tick, which ate and so was a long one. */
function changePace(): void {
  startClock(
    () => {
      run();
      tick();
    },
    Math.max(game.period - sinceBeat(), 1),
  );
}

/** On any screen it also saves, since the player may be about to walk away. */
export function pause(): void {
  if (session.phase === Phase.Playing) showPause(WAYS.pause);
  if (!session.link) saveSoon();
}

/** Paints whichever screen is showing again, as it stands. */
export function repaint(): void {
  if (session.phase === Phase.Menu) return repaintPage();
  showGame();
  if (session.phase !== Phase.Playing) repaintPanel();
}

/** Goes on from wherever the game stands. */
function resume(): void {
  const cleared = tally();
  // Painting a whole screen takes RAM, and so does the rule. They take turns.
  dropRule();
  if (game.outcome && !session.link) {
    noteProgress();
    if (carried.stars && cleared) beginAttempt();
    startRound();
  }
  if (game.waiting) {
    showReady(cleared);
    saveSoon();
  } else showCountDown(WAYS.countDown);
  loadRule();
}

function gameOver(): void {
  if (carried.stars) awardStars();
  showGameOver(WAYS.gameOver);
  saveSoon();
}
