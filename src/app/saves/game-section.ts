// A game as a section of the save. It knows its level by a checksum, since a flash may reorder the levels.
import { game } from "../../engine/game";
import { GameWord } from "../../engine/game-words";
import { playsLevels } from "../../engine/mode";
import { findLevel, Level, levelAt, noteBlindCells, shapeSum } from "../../engine/packed-levels";
import type { Checksum } from "../../engine/packed-levels";
import { restore, snapshot } from "../../engine/snapshot";

const isInLevel = () => playsLevels(game.mode.levels) && !!game.stage;

export function packGame(crc: Checksum): Uint32Array {
  const words = snapshot();
  if (isInLevel()) words[GameWord.LevelSum] = shapeSum(levelAt(game.levels, game.stage), crc);
  return words;
}

/** The number that a saved game's level has now, or 0. Where the save has no checksum, the size must do. */
export function stageNow(words: Uint32Array, levels: Uint8Array, crc: Checksum): number {
  const stage = findLevel(levels, words[GameWord.Stage], words[GameWord.LevelSum], crc);
  const level = levelAt(levels, stage);
  return level[Level.Width] === words[GameWord.Width] &&
    level[Level.Height] === words[GameWord.Height]
    ? stage
    : 0;
}

/** A saved game that can be played here. */
export interface Glimpse {
  name: string;
  mode: number;
  words: Uint32Array;
  levels: Uint8Array;
  stage: number;
}

export function unpackGame({ words, mode, levels, stage }: Glimpse): void {
  restore(words, mode, levels);
  if (!isInLevel()) return;
  game.setup.level = Math.max(game.setup.level + stage - game.stage, 1);
  game.stage = stage;
  noteBlindCells(levelAt(levels, stage));
}
