// Two devices run the same game. Neither runs a frame until it has both inputs for it.
import { game, type Setup } from "../engine/game";
import { levelAt } from "../engine/level";
import { newGame } from "../engine/play";
import { Steer } from "../engine/steering";
import { Status, statusOf, Word } from "./packet";

/** Frames from taking a press to applying it: the time that a packet has to cross. */
const DELAY = 1;

export const lockstep = {} as {
  status: Status;
  /** The game to set up once the other side is heard. Undefined from then on. */
  pending: Setup | undefined;
  /** Our next packet, and the other side's latest. */
  mine: Uint16Array;
  theirs: Uint16Array | undefined;
  /** How many frames that packet is ahead of us. Until one comes, the other side counts as behind. */
  lead: number;
  /** Our checksums of the latest four frames. */
  sums: Uint16Array;
  /** Up to two, as a packet holds them. */
  presses: number[];
};

export function openLockstep(setup: Setup): void {
  lockstep.status = Status.Hello;
  lockstep.pending = setup;
  lockstep.mine = new Uint16Array(Word.Count);
  lockstep.theirs = undefined;
  lockstep.lead = -DELAY;
  lockstep.sums = new Uint16Array(4);
  lockstep.presses = [];
}

export function queuePress(steer: Steer): void {
  "cold";
  const repeat = steer < Steer.Straight && lockstep.presses[0] === steer + 1;
  if (lockstep.presses.length < 2 && !repeat) lockstep.presses.push(steer + 1);
}

/** Takes a packet, which must own its whole buffer. */
export function takePacket(packet: Uint8Array): void {
  const status = statusOf(packet);
  if (lockstep.status >= Status.Done) return;
  if (status > Status.Done) lockstep.status = status;
  else {
    const words = new Uint16Array(packet.buffer);
    if (lockstep.pending) begin(lockstep.pending, status, words);
    if (lockstep.pending || status === Status.Hello) return;
    // Frame counts wrap at 16 bits.
    const lead = ((words[Word.Frame] - lockstep.mine[Word.Frame]) << 16) >> 16;
    if (lead > DELAY) lockstep.status = Status.Mismatch;
    else if (lead >= (lockstep.theirs ? lockstep.lead : 0)) {
      lockstep.theirs = words;
      lockstep.lead = lead;
      compare();
    }
  }
}

/** The host waits for a hello, and the guest for a match at its first frame, whose rules it takes. */
function begin(setup: Setup, status: Status, words: Uint16Array): void {
  "cold";
  if (status !== (setup.side ? Status.Playing : Status.Hello) || words[Word.Frame]) return;
  if (setup.side) {
    setup.level = words[Word.Rules] >> 4;
    setup.speed = words[Word.Rules] & 15;
    setup.seed = words[Word.Seed];
  }
  if (!setup.speed || setup.speed > 9) lockstep.status = Status.Malformed;
  else {
    // Both must hold the same level under that number.
    const level = setup.level && board.system.crc(levelAt(setup.level)) % 65536;
    lockstep.sums[0] = lockstep.mine[Word.Sum] = level ^ setup.seed;
    lockstep.mine[Word.Rules] = setup.level * 16 + setup.speed;
    lockstep.mine[Word.Seed] = setup.seed;
    lockstep.pending = undefined;
    lockstep.status = Status.Playing;
    newGame(setup);
  }
}

function compare(): void {
  const theirs = lockstep.theirs!;
  if (lockstep.lead > 0) return;
  if (theirs[Word.Sum] !== lockstep.sums[theirs[Word.Frame] & 3]) lockstep.status = Status.Mismatch;
  // A result counts only once the other side is known to have reached the same one. The guest is
  // the one that mends a lost link, so it also waits until the host has heard as much.
  else if (
    game.over &&
    !lockstep.lead &&
    (!game.setup.side || theirs[Word.Head] >> 8 === Status.Done)
  )
    lockstep.status = Status.Done;
}

/** Whether there is a next frame, and the other side's input for it has arrived. */
export function canAdvance(): boolean {
  return lockstep.lead > -DELAY && !game.over;
}

/** A snake's input for the next frame: Steer + 1, or 0. */
export function inputOf(snake: number): number {
  return (snake === game.setup.side ? lockstep.mine : lockstep.theirs!)[
    Word.Inputs + (lockstep.mine[Word.Frame] & 3)
  ];
}

/** Call after playing a frame. */
export function endFrame(): void {
  const mine = lockstep.mine;
  mine[Word.Inputs + ((mine[Word.Frame] + DELAY) & 3)] = lockstep.presses.shift() || 0;
  let sum = mine[Word.Sum] + (game.random & 0xffff) + game.food;
  for (const snake of game.snakes)
    sum = (sum * 31 + snake.head * 7 + snake.tail + +snake.alive) & 0xffff;
  mine[Word.Frame]++;
  lockstep.lead--;
  lockstep.sums[mine[Word.Frame] & 3] = mine[Word.Sum] = sum;
  compare();
}
