// Playing on from an earlier moment takes back the games since then, but none of the progress.
import { grafted, isOfGames, progressIn } from "../../firmware/formats/progress";
import { contentsOf, NewerSave } from "../../firmware/formats/saves";
import { SAVE_NAMES, type Files } from "../../firmware/formats/storage";
import type { VirtualBoard } from "../board/board";

function hasProgressOf(board: VirtualBoard, latest: Files): boolean {
  try {
    return progressIn(board.saves) === progressIn(latest);
  } catch (error) {
    // A board never changes such a save.
    if (error instanceof NewerSave) return true;
    throw error;
  }
}

/** The game holds its save in RAM, so it is launched again, and continues the game that it was in. */
export function carryProgress(board: VirtualBoard, latest: Files): void {
  if (hasProgressOf(board, latest)) return;
  const { onSave, adder } = board;
  const isInGame = !!adder && !/menu|over/.test(adder.state().screen);
  board.onSave = undefined;
  board.reset();
  const saves = grafted(latest, board.saves, isOfGames);
  for (const name of SAVE_NAMES) board.storage.files.delete(name);
  for (const [name, bytes] of Object.entries(saves)) board.storage.files.set(name, bytes);
  board.onSave = onSave;
  if (adder) board.open();
  const [tag] = [...contentsOf(saves)!.sections.keys()].filter((each) => each.startsWith("game:"));
  if (isInGame && tag) board.guard(() => board.adder!.resume(tag.split(":")[1]));
}
