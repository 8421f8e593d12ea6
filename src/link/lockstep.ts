// Two devices run the same game. Neither runs a frame until it has both inputs for it.
import { game, type Setup } from "../engine/game";
import { levelAt } from "../engine/level";
import { newGame } from "../engine/play";
import { Steer } from "../engine/steering";
import { seal, Status, statusOf, Word } from "./packet";

/** Frames from taking a press to applying it: the time that a packet has to cross. */
const DELAY = 1;

export interface Lockstep {
  status: Status;
  /** True once the game has been set up. */
  begun: boolean;
  /** Takes a packet, which must own its whole buffer. */
  receive: (packet: Uint8Array) => void;
  packet: () => Uint8Array;
  press: (steer: Steer) => void;
  /** Whether the other side's input for the next frame has arrived. */
  ready: () => boolean;
  /** Runs a frame. `play` gets the inputs by snake, as a packet holds them. */
  advance: (play: (inputs: number[]) => void) => void;
}

export function createLockstep(setup: Setup): Lockstep {
  const mine = new Uint16Array(Word.Count);
  let theirs: Uint16Array | undefined;
  /** Our checksums of the latest four frames. */
  const sums: number[] = [];
  const presses: number[] = [];

  /** How many frames the sender of `words` was ahead of us. Frame counts wrap at 16 bits. */
  function lead(words: Uint16Array): number {
    return ((words[Word.Frame] - mine[Word.Frame]) << 16) >> 16;
  }

  function begin(): void {
    mine[Word.Rules] = setup.level * 16 + setup.speed;
    mine[Word.Seed] = setup.seed;
    // Both must hold the same level under that number.
    mine[Word.Sum] =
      (setup.level ? board.system.crc(levelAt(setup.level)) & 0xffff : 0) ^ setup.seed;
    sums[0] = mine[Word.Sum];
    newGame(setup);
    lockstep.begun = true;
    lockstep.status = Status.Playing;
  }

  function compare(): void {
    if (!theirs || lead(theirs) > 0) return;
    if (theirs[Word.Sum] !== sums[theirs[Word.Frame] & 3]) lockstep.status = Status.Mismatch;
    // A result counts only once the other side is known to have reached the same one.
    else if (game.over && !lead(theirs)) lockstep.status = Status.Done;
  }

  function receive(packet: Uint8Array): void {
    const status = statusOf(packet);
    if (lockstep.status >= Status.Done) return;
    if (status > Status.Done) {
      lockstep.status = status;
      return;
    }
    const words = new Uint16Array(packet.buffer);
    if (!lockstep.begun) {
      // The host waits for a hello, and the guest for a match at its first frame.
      if (status !== setup.side || words[Word.Frame]) return;
      if (setup.side) {
        setup.level = words[Word.Rules] >> 4;
        setup.speed = words[Word.Rules] & 15;
        setup.seed = words[Word.Seed];
      }
      if (setup.speed && setup.speed < 10) begin();
      else lockstep.status = Status.Malformed;
    }
    if (!lockstep.begun || status === Status.Hello) return;
    if (lead(words) > DELAY) lockstep.status = Status.Mismatch;
    else if (lead(words) >= (theirs ? lead(theirs) : 0)) {
      theirs = words;
      compare();
    }
  }

  function advance(play: (inputs: number[]) => void): void {
    const slot = Word.Inputs + (mine[Word.Frame] & 3);
    play(setup.side ? [theirs![slot], mine[slot]] : [mine[slot], theirs![slot]]);
    mine[Word.Inputs + ((mine[Word.Frame] + DELAY) & 3)] = presses.shift() || 0;
    let sum = mine[Word.Sum] + (game.random & 0xffff) + game.food;
    for (const snake of game.snakes)
      sum = (sum * 31 + snake.head * 7 + snake.tail + +snake.alive) & 0xffff;
    mine[Word.Frame]++;
    sums[mine[Word.Frame] & 3] = mine[Word.Sum] = sum;
    compare();
  }

  const lockstep: Lockstep = {
    status: Status.Hello,
    begun: false,
    receive,
    packet: () => seal(mine, lockstep.status),
    press(steer) {
      const repeat = steer < Steer.Straight && presses[0] === steer + 1;
      if (presses.length < 2 && !repeat) presses.push(steer + 1);
    },
    ready: () => !!theirs && lead(theirs) > -DELAY && !game.over,
    advance,
  };
  return lockstep;
}
