// Two devices run the same game. Neither runs a frame until it has both inputs for it.
import { game, type Setup } from "../engine/game";
import { newGame } from "../engine/lifecycle";
import { levelAt } from "../engine/packed-levels";
import { Steer, turn } from "../engine/steering";
import { Status, statusOf, PacketWord } from "./packet";

/** Frames from taking a press to applying it: the time that a packet has to cross. */
const DELAY = 1;

export const lockstep = {
  status: Status.Hello,
  /** The game to set up once the other side is heard. Undefined from then on. */
  pending: undefined as Setup | undefined,
  levels: undefined as unknown as Uint8Array,
  /** Our next packet, and the other side's latest. */
  mine: new Uint16Array(0),
  theirs: undefined as Uint16Array | undefined,
  /** How many frames that packet is ahead of us. Until one comes, the other side counts as behind. */
  lead: 0,
  /** Our checksums of the latest four frames. */
  sums: new Uint16Array(0),
  /** Up to two, as a packet holds them. */
  presses: [] as number[],
};

export function openLockstep(setup: Setup, levels: Uint8Array): void {
  lockstep.status = Status.Hello;
  lockstep.pending = setup;
  lockstep.levels = levels;
  lockstep.mine = new Uint16Array(PacketWord.Count);
  lockstep.theirs = undefined;
  lockstep.lead = -DELAY;
  lockstep.sums = new Uint16Array(4);
  lockstep.presses = [];
}

export function queuePress(steer: Steer): void {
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
    const lead = ((words[PacketWord.Frame] - lockstep.mine[PacketWord.Frame]) << 16) >> 16;
    if (lead > DELAY) lockstep.status = Status.Mismatch;
    else if (lead >= (lockstep.theirs ? lockstep.lead : 0)) {
      lockstep.theirs = words;
      lockstep.lead = lead;
      if (lead <= 0) compare();
    }
  }
}

/** The host waits for a hello, and the guest for a match at its first frame, whose rules it takes. */
function begin(setup: Setup, status: Status, words: Uint16Array): void {
  if (status !== (setup.side ? Status.Playing : Status.Hello) || words[PacketWord.Frame]) return;
  if (setup.side) {
    setup.level = words[PacketWord.Rules] >> 4;
    setup.speed = words[PacketWord.Rules] & 15;
    setup.seed = words[PacketWord.Seed];
  }
  if (!setup.speed || setup.speed > 9) lockstep.status = Status.Malformed;
  else {
    const { levels } = lockstep;
    // Both must hold the same level under that number.
    const level = setup.level && board.system.crc(levelAt(levels, setup.level)) % 65536;
    lockstep.sums[0] = lockstep.mine[PacketWord.Sum] = level ^ setup.seed;
    lockstep.mine[PacketWord.Rules] = setup.level * 16 + setup.speed;
    lockstep.mine[PacketWord.Seed] = setup.seed;
    lockstep.pending = undefined;
    lockstep.status = Status.Playing;
    newGame(setup, levels);
  }
}

/** Checks the other side's latest packet, whose frame we must have reached. */
function compare(): void {
  const theirs = lockstep.theirs!;
  if (theirs[PacketWord.Sum] !== lockstep.sums[theirs[PacketWord.Frame] & 3])
    lockstep.status = Status.Mismatch;
  // A result counts only once the other side is known to have reached the same one. The guest is
  // the one that mends a lost link, so it also waits until the host has heard as much.
  else if (
    game.over &&
    !lockstep.lead &&
    (!game.setup.side || theirs[PacketWord.Head] >> 8 === Status.Done)
  )
    lockstep.status = Status.Done;
}

/** Whether there is a next frame, and the other side's input for it has arrived. */
export function canAdvance(): boolean {
  return lockstep.lead > -DELAY && !game.over;
}

/** Turns each snake by its input for the next frame. After a round's end, that comes to nothing. */
export function applyInputs(): void {
  const at = PacketWord.Inputs + (lockstep.mine[PacketWord.Frame] & 3);
  if (lockstep.mine[at]) turn(game.player, lockstep.mine[at] - 1);
  if (lockstep.theirs![at]) turn(game.snakes[1 - game.setup.side], lockstep.theirs![at] - 1);
}

/** Call after playing a frame. */
export function endFrame(): void {
  const mine = lockstep.mine;
  const a = game.snakes[0];
  const b = game.snakes[1];
  const frame = mine[PacketWord.Frame];
  mine[PacketWord.Inputs + ((frame + DELAY) & 3)] = lockstep.presses.shift() || 0;
  // The words keep only the low 16 bits.
  lockstep.sums[(mine[PacketWord.Frame] = frame + 1) & 3] = mine[PacketWord.Sum] =
    ((mine[PacketWord.Sum] + (game.random & 0xffff) + game.food) * 31 +
      a.head * 7 +
      a.tail +
      +a.alive) *
      31 +
    (b.head * 7 + b.tail + +b.alive);
  // A packet that was not ahead of us has been compared already.
  if (!--lockstep.lead) compare();
}
