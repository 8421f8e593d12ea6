// The link of a duel as the player sees it: the lobby, a lost link and a broken one.
import { game, type Setup } from "../../engine/game";
import { DEFAULT_SPEED } from "../../engine/speed";
import { canAdvance, lockstep, openLockstep, takePacket } from "../../link/lockstep";
import { seal, Status } from "../../link/packet";
import { after, startClock } from "../clock";
import { enterPhase, Phase, session, showGame } from "../session";
import { chooseCells } from "../setups";
import { beginRound, playFrame } from "./linked-rounds";
import { showPage } from "./page";
import { showChoices } from "./panel";

interface Ways {
  /** Starts the beat, which calls `session.link`. */
  run: () => void;
  resume: () => void;
  gameOver: () => void;
  giveUp: () => void;
}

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
  /** Paged code reaches `send` through this, so that it can be among the helpers that `openLink` defines. */
  send: undefined as (() => void) | undefined,
};

export function openLink(setup: Setup, ways: Ways): void {
  // Turn-based play would give the game to whoever pressed faster.
  setup.speed = setup.speed || DEFAULT_SPEED;
  // The two screens may differ, and the arena must not.
  chooseCells(setup, false);
  openLockstep(setup);
  match.shown = Status.Hello;
  match.stalled = 0;
  if (setup.side) showMessage("Joining", "Cancel", "Looking for a host", ways);
  else showMessage("Hosting", "Cancel", "Waiting for a friend", ways);
  session.link = () => {
    beat(ways);
  };
  match.send = send;
  board.radio!.open(!!setup.side, (packet) => {
    receive(packet, ways);
  });
  if (setup.side) startClock(send, SEARCH_MS);
}

export function closeLink(): void {
  if (!board.radio || !session.link) return;
  session.link = undefined;
  if (lockstep.status < Status.Done) {
    lockstep.status = Status.Left;
    match.send!();
  }
  match.send = undefined;
  // Half of a linked game cannot be continued.
  if (!lockstep.pending) game.over = true;
  board.radio.close();
}

function send(): void {
  board.radio!.send(seal(lockstep.mine, lockstep.status));
}

function receive(packet: Uint8Array, ways: Ways): void {
  // Once it has ended, no timer runs: the last word is repeated for a side that still asks.
  if (match.shown >= Status.Done && packet[1] < Status.Done) send();
  takePacket(packet);
  // Painting from here would hold the whole stack of the radio's calls in RAM meanwhile.
  if (match.shown !== lockstep.status) after(1, () => showStatus(ways));
}

function beat(ways: Ways): void {
  if (canAdvance()) {
    match.stalled = 0;
    if (session.phase === Phase.Paused) ways.resume();
    else playFrame();
  } else stall(ways);
  if (match.shown !== lockstep.status) showStatus(ways);
  else send();
  board.flush?.();
}

function showStatus(ways: Ways): void {
  const status = (match.shown = lockstep.status);
  if (status === Status.Playing) {
    enterPhase(Phase.Playing);
    beginRound();
    ways.run();
  } else if (status === Status.Done) {
    if (session.phase === Phase.Paused) showGame();
    ways.gameOver();
  } else showMessage("Match is off", "Menu", ENDINGS[status], ways);
  // Last, because a write in flight and a screen being painted each take RAM.
  match.send!();
  board.flush?.();
}

function stall(ways: Ways): void {
  if ((match.stalled += game.period) <= LOST_MS || session.phase !== Phase.Playing) return;
  enterPhase(Phase.Paused);
  showChoices(["Waiting", "Link lost, or", "friend paused"], {
    first: { label: "Give up", pick: ways.giveUp },
  });
  ways.run();
}

function showMessage(title: string, label: string, about: string, ways: Ways): void {
  showPage({ title, count: 1, item: () => ({ label, about, pick: ways.giveUp }) });
}
