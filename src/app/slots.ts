// Storage writes are not atomic, so what is saved takes turns between two files.
import { bestSave, SAVE_NAME, Word, wordsOf } from "./save-format";

/** The one to trust of the slot `first` and the next. */
export function readSlots(first: number): Uint8Array | undefined {
  const slots = [board.system.read(SAVE_NAME + first), board.system.read(SAVE_NAME + (first + 1))];
  return bestSave(slots, board.system.crc);
}

/** Fills in the Sequence and the Check. Throws if there is no room. */
export function writeSlot(first: number, bytes: Uint8Array, sequence: number): void {
  const words = wordsOf(bytes);
  words[Word.Sequence] = sequence;
  words[Word.Check] = board.system.crc(bytes.subarray(4));
  board.system.write(SAVE_NAME + (first + (sequence & 1)), bytes);
}
