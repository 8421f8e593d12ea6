// Reads a save of version 1: three words of head, a word for each setting and record, and then one game.
import { GameWord } from "../../engine/game-words";
import { bytesIn, joinWords } from "../../engine/snapshot";
import type { Disk } from "../board";
import { changeSection, wordsIn, type Save, type Tag } from "./format";

/** By the index that it held. */
export const OLD_MODES = "classic retro wrap maze timed hunt duel quest".split(" ");
const HUNT = 5;
const DUEL = 6;

/** From OldWord.Settings on. */
const SETTINGS = "speed controls look theme grid grace sound vibration backlight".split(" ");

const enum OldWord {
  Settings = 3,
  Arena = 12,
  MazeReached,
  ArenaSum,
  /** One for each mode. */
  Best,
  QuestReached = 24,
  Cells,
  /** A bit for each mode that had been played. */
  Played,
  Game,
}

/** Where the words of its game differ from GameWord. */
const enum OldGameWord {
  Mode,
  /** A mode's first two fields, or Hunt's count of enemies. */
  First = 20,
  Second = 23,
  /** Duel's wins, or the tick and the lives with which a level began. */
  Third = 30,
  Fourth,
  Enemies = 40,
}

export function readVersion1(save: Save, disk: Disk, file: string): void {
  const words = wordsIn(disk, file);
  const { notes } = save;
  SETTINGS.forEach((name, nth) => (notes[`set:${name}` as Tag] = words[OldWord.Settings + nth]));
  OLD_MODES.forEach((name, nth) => {
    const best = words[OldWord.Best + nth];
    if (best || (words[OldWord.Played] >> nth) & 1) notes[`best:${name}` as Tag] = best;
  });
  notes["set:cells"] = words[OldWord.Cells];
  notes["duel:arena"] = words[OldWord.Arena];
  notes["duel:sum"] = words[OldWord.ArenaSum];
  notes["reached:maze"] = words[OldWord.MazeReached];
  notes["reached:quest"] = words[OldWord.QuestReached];

  const bytes = new Uint8Array(disk.bufferOf(file.substr(4 * (OldWord.Game + GameWord.Count))));
  if (!bytes.length) return;
  const named = words.subarray(OldWord.Game, OldWord.Game + GameWord.Count);
  const name = named[GameWord.Day] ? "daily" : OLD_MODES[named[OldGameWord.Mode]];
  const game = joinWords(named, ownWords(named), bytes.length);
  bytesIn(game).set(bytes);
  if (name) changeSection(save, `${named[GameWord.Over] ? "replay" : "game"}:${name}`, game);
}

function ownWords(named: Uint32Array): number[] {
  const mode = named[OldGameWord.Mode];
  const own = [named[OldGameWord.First]];
  if (mode === DUEL) return [named[OldGameWord.Third], named[OldGameWord.Fourth]];
  if (mode !== HUNT) {
    const hasCrashed = named[OldGameWord.Fourth] > named[GameWord.Lives];
    return own.concat(named[OldGameWord.Second] || +hasCrashed, named[OldGameWord.Third]);
  }
  for (let nth = 0; nth < own[0]; nth++) own.push(named[OldGameWord.Enemies + nth]);
  return own;
}
