// A round in play: steering, the tick, and what a tick leads to.
import { game, News } from "../engine/game";
import { stepGame } from "../engine/lifecycle";
import { turn, type Steer } from "../engine/steering";
import { queuePress } from "../link/lockstep";
import { paintBar } from "../view/bar";
import { after, clock, startClock } from "./clock";
import { cue } from "./cues";
import { resume } from "./pause";
import { showGameOver, showVerdict } from "./results";
import { enterPhase, Phase, session, uncoverGame } from "./session";

export const BETWEEN_ROUNDS_MS = 1200;

export function steer(player: number, way: Steer): void {
  "ram";
  if (game.outcome || (session.phase !== Phase.Ready && session.phase !== Phase.Playing)) return;
  if (board.radio && session.link) return queuePress(way);
  const taken = turn(game.snakes[player], way);
  if (session.phase === Phase.Ready) {
    enterPhase(Phase.Playing);
    uncoverGame();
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
  } else if (game.period !== clock.period) changePace();
}

/** The new period counts from the start of this tick, which ate and so was a long one. */
function changePace(): void {
  const spent = ((board.system.now() + clock.slack - clock.late) * 1000) | 0;
  startClock(
    () => {
      run();
      tick();
    },
    Math.max(game.period - spent, 1),
  );
}

/** Shows and sounds the news of a tick. */
export function announce(): void {
  if (game.news) paintBar();
  if (game.news & News.Bonus) cue(90, 3000);
  else if (game.news & News.Ate) cue(30, 2000);
  game.news = 0;
}
