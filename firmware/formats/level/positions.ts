// The positions of the engine's puzzle that a search has come to. They lie in one array, since an object for each
// would take five times as long.
import { arena } from "../../../src/engine/arena";
import { game, Outcome } from "../../../src/engine/game";
import { log } from "../../../src/engine/log";
import { floor } from "../../../src/engine/puzzle/floor";

/** After the cells: the head, the tail, the length, the apples and the moves. */
const FIELDS = 5;

export class Positions {
  count = 0;
  private cells = arena.cells.length;
  /** In words, of one position. */
  private size = (this.cells + FIELDS + 3) >> 2;
  private words = new Int32Array(256 * this.size);
  private bytes = new Uint8Array(this.words.buffer);
  /** By hash: one more than a position's index, or 0. */
  private slots = new Int32Array(512);

  /** Returns whether the engine's position was new. */
  add(): boolean {
    if ((this.count + 1) * this.size > this.words.length) this.grow();
    const { bytes } = this;
    const { head, tail, length } = game.player;
    let at = 4 * this.size * this.count;
    bytes.set(arena.cells, at);
    at += this.cells;
    bytes[at++] = head;
    bytes[at++] = tail;
    bytes[at++] = length;
    bytes[at++] = floor.apples;
    // Past the snake's length, the count of moves makes no difference.
    bytes[at] = Math.min(log.count, length);
    const slot = this.slotFor(this.count);
    if (this.slots[slot]) return false;
    this.slots[slot] = ++this.count;
    return true;
  }

  /** Puts the engine back. */
  take(index: number): void {
    const { bytes } = this;
    const { player } = game;
    let at = 4 * this.size * index;
    arena.cells.set(bytes.subarray(at, (at += this.cells)));
    player.head = bytes[at++];
    player.tail = bytes[at++];
    player.length = bytes[at++];
    floor.apples = bytes[at++];
    log.count = bytes[at];
    game.outcome = Outcome.None;
  }

  /** The one that holds its equal, or else a free one. */
  private slotFor(index: number): number {
    const { words, size, slots } = this;
    const start = index * size;
    let hash = 0;
    for (let at = 0; at < size; at++)
      hash = Math.imul((hash ^ words[start + at]) + (hash >>> 15), 0x9e3779b1);
    for (let slot = hash >>> 8; ; slot++) {
      const other = slots[(slot &= slots.length - 1)] - 1;
      let same = 0;
      while (other >= 0 && same < size && words[other * size + same] === words[start + same])
        same++;
      if (other < 0 || same === size) return slot;
    }
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(2 * old.length);
    this.words.set(old);
    this.bytes = new Uint8Array(this.words.buffer);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let index = 0; index < this.count; index++) this.slots[this.slotFor(index)] = index + 1;
  }
}
