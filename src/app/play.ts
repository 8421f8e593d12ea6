// A game from its ready screen to the end of a round.
import { game, News, Rival, type Setup } from "../engine/game";
import { levelName, LevelFile } from "../engine/level";
import { ModeIndex } from "../engine/modes";
import { newGame, stepGame } from "../engine/play";
import { startRound } from "../engine/round";
import { turn, type Steer } from "../engine/steering";
import { queuePress } from "../link/lockstep";
import { paintBar } from "../view/bar";
import { paintPanel } from "../view/pages";
import { after, clock, startClock } from "./clock";
import { cue } from "./cues";
import { closeLink } from "./link";
import { showMenu } from "./menus";
import { Pref, profile } from "./profile";
import { showGameOver, showVerdict } from "./results";
import { save } from "./saves";
import { enterPhase, Phase, session, showGame } from "./session";

const COUNT_MS = 400;
export const BETWEEN_ROUNDS_MS = 1200;

/** A setup from the settings, with a fresh seed. */
export function setupFor(mode: number, level = 1, rival = Rival.Normal): Setup {
  return {
    mode,
    seed: (Math.random() * 65536) | 0,
    speed: profile[Pref.Speed],
    length: 0,
    level,
    grace: profile[Pref.Grace],
    rival,
    side: 0,
    columns: board.display.columns,
    rows: board.display.rows,
  };
}

export function play(setup: Setup): void {
  closeLink();
  newGame(setup);
  showReady();
}

/** The last game's mode again. The campaign goes on from the level that it had reached. */
export function playAgain(): void {
  const last = game.setup || setupFor(0);
  play(setupFor(last.mode, last.mode === ModeIndex.Maze ? game.stage : last.level, last.rival));
}

function showReady(): void {
  enterPhase(Phase.Ready);
  showGame();
  const heading = game.setup.mode === ModeIndex.Maze ? levelName(game.stage) : game.mode.name;
  paintPanel([heading].concat(session.controls.hint.split("|")));
}

export function steer(player: number, way: Steer): void {
  "warm";
  if (game.outcome || (session.phase !== Phase.Ready && session.phase !== Phase.Playing)) return;
  if (board.radio && session.link) return queuePress(way);
  const taken = turn(game.snakes[player], way);
  if (session.phase === Phase.Ready) {
    enterPhase(Phase.Playing);
    showGame();
    run();
  }
  if (taken && !game.period) {
    stepGame();
    react();
  }
}

export function run(): void {
  startClock(session.link || tick, game.period);
}

function tick(): void {
  "ram";
  const now = board.system.now();
  // Espruino makes up for a stall by calling at once, again and again. Start the beat afresh instead.
  if (now > clock.late) return run();
  clock.late = now + clock.slack;
  stepGame();
  if (game.news) react();
  board.flush?.();
}

function react(): void {
  announce();
  if (game.over) showGameOver();
  else if (game.outcome) {
    showVerdict();
    after(BETWEEN_ROUNDS_MS, resume);
  } else if (game.period !== clock.period) run();
}

/** Shows and sounds the news of a tick. */
export function announce(): void {
  if (game.news) paintBar();
  if (game.news & News.Bonus) cue(90, 3000);
  else if (game.news & News.Ate) cue(30, 2000);
  game.news = 0;
}

export function pause(): void {
  if (session.phase !== Phase.Playing) return;
  enterPhase(Phase.Paused);
  paintPanel(
    ["Paused", game.mode.name],
    [
      { label: "Resume", pick: resume },
      { label: "Menu", pick: showMenu },
    ],
    resume,
  );
  if (!session.link) save();
}

/** Goes on with the game from wherever it stands. */
export function resume(): void {
  "cold";
  if (game.outcome && !session.link) {
    startRound();
    if (game.setup.mode === ModeIndex.Maze && game.stage <= game.levels[LevelFile.CampaignCount])
      profile[Pref.Reached] = Math.max(profile[Pref.Reached], game.stage);
  }
  if (game.waiting) {
    showReady();
    save();
  } else {
    enterPhase(Phase.Playing);
    showGame();
    countDown(game.period && 3);
  }
}

function countDown(count: number): void {
  paintBar(count ? "Ready " + count : "");
  if (count) after(COUNT_MS, () => countDown(count - 1));
  else run();
}
