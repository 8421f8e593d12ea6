// Every wake-up passes through here: a press, a tick, a beat, a packet, a call of the API. Whatever was put off
// is done first. Then the screen handles it, what that asks for is painted and shown, and the rest waits for idle
// time. Nothing else decides when to show, to save or to catch up, or when a mode's rule is in RAM.
import { game, News } from "../../engine/game";
import { paintBar } from "../../view/bar";
import { choices } from "../../view/choices";
import { later } from "../../view/later";
import { meal } from "../../view/meal";
import { menuView } from "../../view/menus";
import type { Point } from "../board";
import { findArena } from "../duel-arena";
import { tellLaunched, tellLeft, tellNews, tellWoke } from "../features/events";
import { route } from "../flow";
import { isSteer } from "../keys";
import { shelf } from "../saves/games";
import { loadStore, store } from "../saves/store";
import { Exit, leave, next, Phase, toMenu, type Screen } from "../screen";
import { closePage } from "../screens/page";
import { playTick } from "../screens/playing";
import { isLinked, players, session, Tick } from "../session";
import { SETTINGS } from "../settings";
import { chosenControls } from "../settings/controls";
import { valueOf } from "../settings/setting";
import { clock, isLate, noteBeat, setAlarm, sinceBeat, startClock, stopClock } from "./clock";
import { noteInput, PATIENCE, watchIdle } from "./idle";
import { catchUp, current, paintScreen, repaintScreen } from "./painting";
import { saveNow, saveSoon, showNotice } from "./saving";

/** A period this short has no room for both a move that eats and the score bar. */
const RUSH_MS = 130;

/** Presses are ignored until this time, in seconds. */
let deafUntil = 0;

export function launch(): void {
  loadStore();
  tellLaunched();
  for (const setting of SETTINGS) setting.apply?.(valueOf(setting));
  const hasArena = !carried.duels || findArena();
  toMenu();
  finish();
  const lost = shelf.hasLostLevel ? "Saved level is gone" : hasArena ? "" : "Duel arena is gone";
  if (store.fault || lost) showNotice(store.fault || lost);
}

export function press(input: number, at?: Point): void {
  noteInput();
  settle();
  const isTaken = (deafUntil && isDeaf()) || (current.screen.steer && giveTurn(input));
  if (!isTaken) current.screen.press(input, at);
  if (!hasSteered()) return finish();
  // A tick takes most of a Pixl.js's stack, so it is played from here, and not from within the turn.
  if (session.tick === Tick.Due) {
    session.tick = Tick.Played;
    playTick();
  }
  board.show?.();
  board.flush?.();
  board.system.soon(finish);
}

/** Returns false if the input is no turn, for either player. */
function giveTurn(input: number): boolean {
  const key = session.controls.keys[input];
  if (isSteer(key)) current.screen.steer!(0, +key);
  else {
    const second = (session.controls.second || "")[input];
    if (!isSteer(second)) return false;
    current.screen.steer!(1, +second);
  }
  return true;
}

/** A round's first turn, or one that plays a tick. It has painted its own answer, which need not wait for the rest. */
const hasSteered = () => next.exit === Exit.Play || session.tick;

export function completeTurn(): void {
  if (hasSteered()) finish();
}

/** Does all that the last wake-up has left. */
function settle(): void {
  completeTurn();
  if (later.work) catchUp();
}

/** The second test keeps a clock that was set back from making the game deaf for hours. */
function isDeaf(): boolean {
  current.screen.stir?.();
  const seconds = deafUntil - board.system.now();
  return seconds > 0 && seconds < 1;
}

/** While a finger drags, there is no idle time. */
export function pull(distance: number): boolean {
  if (!menuView.follow || !current.screen.isPage) return false;
  catchUp();
  menuView.follow(distance);
  catchUp();
  return true;
}

/** For a caller that may look at the screen or draw on it next, so nothing is left for later but the save. */
export function act(handle: () => void): void {
  settle();
  handle();
  finish(true);
}

/** On any screen it also saves, since the player may be about to walk away. */
export function pause(): void {
  act(() => session.phase > Phase.Ready && leave(Exit.Pause));
  saveSoon();
}

export function wake(): void {
  act(tellWoke);
}

export function repaint(): void {
  act(repaintScreen);
}

/** Painting from here would hold the whole stack of the radio's calls in RAM meanwhile. */
export function hear(packet: Uint8Array): void {
  session.link!.hear(packet);
  if (next.exit) board.system.soon(finish);
}

export function quit(): void {
  completeTurn();
  later.work = undefined;
  stopClock();
  watchIdle();
  tellLeft();
  saveNow();
  board.attend?.();
}

function beat(): void {
  if (later.work) catchUp();
  // A packet may have ended the screen whose beat this is.
  if (!next.exit && current.screen.beat!()) stopClock();
  else if (!clock.handle) startBeat();
  finish();
}

/** While the game stands still, nothing repeats by itself. */
function startBeat(): void {
  (session.phase > Phase.Ready ? startClock : setAlarm)(beat, current.screen.period!);
}

/** A plain move is the game's busiest wake-up, so it tests for nothing but news. It is painted over whatever is still owed. */
function tick(): void {
  const now = board.system.now();
  // Espruino makes up for a stall by calling at once, again and again. Start the beat afresh instead.
  if (isLate(now)) return startTicks();
  noteBeat(now);
  playTick();
  if (game.news) afterNews();
  board.flush?.();
}

function startTicks(): void {
  startClock(tick, game.period);
}

function afterNews(): void {
  announce();
  if (next.exit) finish();
  else if (game.period !== clock.period) changePace();
}

/** The new period counts from the start of this tick, which ate and so was a long one. */
function changePace(): void {
  startClock(
    () => {
      startTicks();
      tick();
    },
    Math.max(game.period - sinceBeat(), 1),
  );
}

/** The bar is then left to the next tick, which has news too, since it shows the meal. */
const isRushed = () =>
  game.news & News.Ate && game.period && game.period <= RUSH_MS && !game.outcome;

function announce(): void {
  // The bar and the sound take as long as the move did, and it must not be seen to wait for them.
  if (game.news & News.Ate || !game.period) board.show?.();
  if (later.work) catchUp();
  if (!isRushed()) paintBar();
  tellNews();
  renewNews();
  // Once this tick is wholly over, so that the watcher may do anything that a player could.
  if (session.watcher) board.system.soon(() => session.watcher?.());
  if (game.outcome && !isLinked()) leave(Exit.RoundOver);
}

/** While someone watches, or a meal or a turn shows, every tick counts as news. */
export function renewNews(): void {
  game.news =
    session.watcher || meal.cell || game.snakes.some(({ turns }) => turns) ? News.Changed : 0;
}

/** Acts on what the wake-up has asked for. */
function finish(leavesNothing?: boolean): void {
  if (session.tick) {
    if (session.tick === Tick.Due) playTick();
    if (game.news) announce();
    session.tick = Tick.None;
  }
  if (next.exit) {
    // Painting takes the most stack, so it is called from as near the top as can be.
    enterScreen();
    paintScreen();
    startScreen();
  } else if (store.isChanged && session.phase === Phase.Menu) saveSoon();
  if (leavesNothing) catchUp();
  board.flush?.();
  if (later.work) board.system.soon(finishAnswer);
}

function finishAnswer(): void {
  board.show?.();
  catchUp();
  board.flush?.();
}

function enterScreen(): void {
  const before = session.phase;
  route();
  const screen = (current.screen = next.screen!);
  const phase = (session.phase = screen.phase);
  next.exit = Exit.None;
  stopClock();
  choices.offered = undefined;
  choices.selected = 0;
  if (before === Phase.Menu && !screen.isPage) closePage();
  if (phase >= Phase.CountDown) session.isStored = false;
  attend(before, screen);
}

function startScreen(): void {
  const { screen } = current;
  const { phase } = screen;
  renewNews();
  deafUntil = screen.deafSeconds ? board.system.now() + screen.deafSeconds : 0;
  watchIdle(phase > Phase.Ready ? pause : undefined);
  if (screen.beat) startBeat();
  else if (phase === Phase.Playing && game.period) startTicks();
  if (isSaveDue(phase)) saveSoon();
}

function attend(before: Phase, { phase, steer }: Screen): void {
  if (phase < Phase.Ready && !steer) return board.attend?.();
  if (before < Phase.Ready || phase === Phase.Ready)
    session.controls = chosenControls(phase >= Phase.Ready && players() > 1);
  else if (before > Phase.Ready) return;
  board.attend?.(session.controls, phase > Phase.Ready && game.period ? 0 : PATIENCE);
}

/** Whenever the game comes to rest. On the way into a game, only if another has just been put away. */
function isSaveDue(phase: Phase): boolean {
  if (phase === Phase.Ready || phase >= Phase.CountDown) return shelf.isWaiting;
  return store.isChanged || !session.isStored;
}
