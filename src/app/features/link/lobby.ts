// The link of a duel as the player sees it: the lobby, a lost link and a broken one.
import { closeLink, LINKED, send } from ".";
import { game, type Setup } from "../../../engine/game";
import { DEFAULT_SPEED } from "../../../engine/speed";
import { canAdvance, lockstep, openLockstep, takePacket } from "../../../link/lockstep";
import { Status } from "../../../link/packet";
import { levelsOf } from "../../modes";
import { Exit, leave, Phase, resume, show, toMenu, type Screen } from "../../screen";
import { paintOverGame, pressOnChoices } from "../../screens/over-game";
import { pageScreen } from "../../screens/page";
import { paintPlay, pressInGame, steer } from "../../screens/playing";
import { session } from "../../session";
import { chooseCells } from "../../settings/cells";
import { setupFor } from "../../setups";
import { beginRound, playFrame, type Look } from "./rounds";

const ENDINGS: Record<number, string> = {
  [Status.OtherVersion]: "Other version",
  [Status.Malformed]: "Garbled signal",
  [Status.Mismatch]: "Games differ",
  [Status.Left]: "Your friend left",
};

/** A stall this long gets a notice. It outlasts the other side's count-down after a pause. */
const LOST_MS = 2500;
const SEARCH_MS = 300;

const match = {
  /** The status that the screen reflects. */
  shown: Status.Hello,
  /** For how many milliseconds no frame could be played. */
  stalled: 0,
};

export function openLink(setup: Setup): void {
  // Turn-based play would give the game to whoever pressed faster.
  setup.speed = setup.speed || DEFAULT_SPEED;
  // The two devices may differ in their screens and their settings, and the game must not.
  chooseCells(setup, false);
  setup.length = 0;
  openLockstep(setup, levelsOf(setup.mode));
  match.shown = Status.Hello;
  match.stalled = 0;
  session.link = { play, hear, rematch };
  board.radio!.open(!!setup.side);
  if (!setup.side) return show(message("Hosting", "Cancel", "Waiting for a friend"));
  const lobby = message("Joining", "Cancel", "Looking for a host");
  lobby.beat = send;
  lobby.period = SEARCH_MS;
  show(lobby);
}

/** To the other device, this is the same as leaving and choosing Host or Join again. */
function rematch(): void {
  const { mode, level, rival, side } = game.setup;
  const setup = setupFor(mode, level, rival);
  setup.side = side;
  closeLink();
  openLink(setup);
}

function message(title: string, label: string, about: string): Screen {
  return pageScreen({ title, count: 1, item: () => ({ label, about, pick: toMenu }) }, 0);
}

/** Whatever it shows, the frames go on. */
function screenFor(phase: Phase, paint: Screen["paint"]): Screen {
  const { period } = game;
  return phase === Phase.Paused
    ? { phase, paint, press: pressOnChoices, beat, period }
    : { phase, paint, press: pressInGame, steer, beat, period };
}

function play(): Screen {
  return screenFor(Phase.Playing, paintPlay);
}

function hear(packet: Uint8Array): void {
  // Once it has ended, no timer runs: the last word is repeated for a side that still asks.
  if (match.shown >= Status.Done && packet[1] < Status.Done) send();
  takePacket(packet);
  if (match.shown === lockstep.status) return;
  showStatus();
  send();
}

function beat(): void {
  if (canAdvance()) {
    match.stalled = 0;
    if (session.phase === Phase.Paused) resume();
    else showLook(playFrame());
  } else stall();
  if (match.shown !== lockstep.status) showStatus();
  send();
}

function showLook(look: Look | undefined): void {
  if (look) show(screenFor(look.phase, look.paint));
}

function showStatus(): void {
  const status = (match.shown = lockstep.status);
  if (status === Status.Playing) {
    session.name = LINKED;
    showLook(beginRound());
  } else if (status === Status.Done) leave(Exit.RoundOver);
  else show(message("Match is off", "Menu", ENDINGS[status]));
}

function stall(): void {
  if ((match.stalled += game.period) > LOST_MS && session.phase > Phase.Paused)
    show(screenFor(Phase.Paused, paintWaiting));
}

function paintWaiting(): void {
  paintOverGame(["Waiting", "Link lost, or", "friend paused"], {
    all: [{ label: "Give up", pick: toMenu }],
  });
}
