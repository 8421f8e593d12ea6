// A record for each mode, arena and speed.
import { arena } from "../../../engine/arena";
import { game } from "../../../engine/game";
import { isOpen, playsLevels } from "../../../engine/mode";
import { campaignLength, levelAt, levelCount, LEVELS_NAME } from "../../../engine/packed-levels";
import { modeName, readLevels } from "../../modes";
import { entryCount, entryOf, setEntry } from "../../saves/entries";
import { SAVE_NAME, type Tag } from "../../saves/format";
import { noteOf, save, setNote, setSection, store } from "../../saves/store";
import type { Feature } from "../feature";
import { BOOK_FILE, readBook } from "./book";
import { Arena, namedArena, ownArena, recordKey } from "./keys";

/**
 * For each mode. A change has them all in RAM. Twelve levels and 32 of the player's own, at every speed, make 440.
 * Past this, a new arena and speed has the mode's best to beat.
 */
const MOST_RECORDS = carried.spareStorage ? 1000 : 100;
const SPEEDS = 10;

const book = { isRead: false };

/** A campaign's arena is the level that the game began on. One of the player's own may change its number. */
function gameKey(): number {
  const { level, speed } = game.setup;
  let place = level;
  if (isOpen(game.mode.levels, level)) place = Arena.Open + (arena.width << 8) + arena.height;
  else if (playsLevels(game.mode.levels) && level > campaignLength(game.levels))
    place = ownArena(levelAt(game.levels, level), board.system.crc);
  return recordKey(place, speed);
}

function record(): number | undefined {
  const tag: Tag = `records:${modeName()}`;
  return entryOf(tag, gameKey()) ?? (entryCount(tag) < MOST_RECORDS ? 0 : undefined);
}

/** No record gives way to another. */
function raise(tag: Tag, key: number, score: number): void {
  if (score > (entryOf(tag, key) || 0)) setEntry(tag, key, score, Infinity);
}

/** Moves what the book held for a level from its name to its shape, and leaves 0 behind. */
function moveRecords(tag: Tag, level: Uint8Array): void {
  const from = namedArena(level, board.system.crc);
  for (let speed = 0; speed < SPEEDS; speed++) {
    const score = entryOf(tag, recordKey(from, speed));
    if (!score) continue;
    raise(tag, recordKey(ownArena(level, board.system.crc), speed), score);
    setEntry(tag, recordKey(from, speed), 0, Infinity);
  }
}

/** A level that was not on the device may come back, so each new file of levels is looked through. */
function matchOwnLevels(): void {
  const levels = readLevels(LEVELS_NAME);
  const sum = board.system.crc(levels) | 1;
  if (sum === noteOf("records:levels")) return;
  setNote("records:levels", sum);
  for (let level = levelCount(levels); level > campaignLength(levels); level--) {
    moveRecords("records:maze", levelAt(levels, level));
    moveRecords("records:duel", levelAt(levels, level));
  }
}

export const records: Feature = {
  launched() {
    if (store.isNewer) return;
    book.isRead = readBook(save, board.system);
    store.isChanged ||= book.isRead;
    if (noteOf("records:levels")) matchOwnLevels();
  },
  saved() {
    if (!book.isRead) return;
    book.isRead = false;
    board.system.erase(SAVE_NAME + BOOK_FILE);
    board.system.erase(SAVE_NAME + (BOOK_FILE + 1));
  },
  scored() {
    if (record() !== undefined) raise(`records:${modeName()}`, gameKey(), game.score);
  },
  cleared() {
    for (const name of carried.modes) setSection(`records:${name}`, false);
  },
  record,
  aim: (score) => (score ? "To beat: " + score : undefined),
};
