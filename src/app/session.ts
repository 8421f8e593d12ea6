// Which screen is showing, and what goes with that.
import { game, News } from "../engine/game";
import { dropRule } from "../engine/lifecycle";
import { Look } from "../engine/mode";
import { arrears, catchUp } from "../view/arrears";
import { openBar } from "../view/bar";
import { choices } from "../view/choices";
import { dropEffects } from "../view/effects";
import { list } from "../view/list";
import { meal } from "../view/meal";
import { openPainter, paintArena, paintGround } from "../view/painter";
import {
  drawPanel,
  hiddenHeight,
  liftPanel,
  paintUncovered,
  panel,
  placePanel,
} from "../view/panel";
import type { Controls } from "./board";
import { stopClock } from "./clock";
import { endMoment, moment } from "./moments";
import { Pref, profile, Theme } from "./profile";
import { recordToBeat } from "./records";

export const enum Phase {
  Menu,
  Ready,
  Playing,
  Paused,
  Over,
  /** Nothing has been painted yet. */
  Launching,
}

export const session = {
  phase: Phase.Launching,
  controls: board.controls[0] as Controls,
  /** During a duel with another device: what runs in place of the tick. */
  link: undefined as (() => void) | undefined,
  /** What `adder.onTick` was given. */
  watcher: undefined as (() => void) | undefined,
  /** Input is ignored until this time, in seconds. */
  deafUntil: 0,
};

/** A watch that waits for its player stays lit this many seconds. It can count no further. */
const PATIENCE = 60;

/** A plain tick tests only for news. So while someone watches, or a meal shows, every tick counts as news. */
export function renewNews(): void {
  game.news = session.watcher || meal.cell ? News.Changed : 0;
}

export function enterPhase(phase: Phase): void {
  const staysInRound = session.phase === Phase.Ready && phase === Phase.Playing;
  catchUp();
  stopClock();
  session.phase = phase;
  session.deafUntil = 0;
  renewNews();
  list.menu = list.item = choices.offered = undefined;
  if (display.cards) list.cards = undefined;
  if (moment.kind) endMoment();
  if (phase === Phase.Ready || phase === Phase.Playing) {
    if (!staysInRound) session.controls = chosenControls();
    board.attend?.(session.controls, phase === Phase.Playing && game.period ? 0 : PATIENCE);
  } else {
    // Until play goes on, the mode's rule and the look's painter would only take RAM.
    dropRule();
    dropEffects();
    board.attend?.();
  }
}

function chosenControls(): Controls {
  if (carried.duels && board.pair && players() > 1) return board.pair;
  return board.controls[profile[Pref.Controls] % board.controls.length];
}

/** How many snakes are steered from this device. */
export function players(): number {
  return game.setup.rival || session.link ? 1 : game.snakes.length;
}

export function chosenLook(): Look {
  return carried.looks ? profile[Pref.Look] : Look.Plain;
}

export function useLook(look: Look): void {
  const theme = profile[Pref.Theme];
  board.screen.useLook(look, theme ? theme === Theme.Dark : board.dark());
}

/** With `lines`, it has a panel over it. */
export function showGame(lines?: string[]): void {
  const look = game.mode.look ?? chosenLook();
  useLook(look);
  openPainter(look, carried.grid && !!profile[Pref.Grid]);
  const partsAround = lines && placePanel(lines);
  const hidden = lines ? hiddenHeight(partsAround) : 0;
  paintGround(0, hidden, display.width, display.height);
  paintArena(hidden, display.height);
  if (!hidden) showBar();
  if (lines) drawPanel(partsAround);
}

const showBar = () => openBar(display.beside ? recordToBeat() : 0);

/** Takes the panel off a game that was just shown. What the panel hid is left in arrears. */
export function uncoverGame(): void {
  if (!panel.bottom) return showGame();
  liftPanel();
  arrears.paint = finishUncovering;
}

function finishUncovering(): void {
  paintUncovered();
  showBar();
}
