// Ordinary play, on the official firmware that the server offers.
import { UserError } from "../../../firmware/formats/errors";
import type { Files } from "../../../firmware/formats/storage";
import type { Firmware } from "../../../firmware/targets/firmware";
import type { SaveListener } from "../../board/handset";
import { EmulatedBoard } from "../../emulator/board";
import { EmulatedTimeline } from "../../timeline/emulated";
import { localSeconds } from "../local-time";
import { switches } from "../switches";
import type { Scene } from "./stage";

async function read(name: string): Promise<string> {
  const response = await fetch(`emulator/${name}`).catch(() => undefined);
  if (!response?.ok) throw new UserError("the simulator's server is not running");
  return response.text();
}

/** Powers a board on, which is slow. What it resolves to gives that board its saves and starts the game. */
export async function startEmulator({
  target,
  files,
}: Firmware): Promise<(saves: Files, onSave: SaveListener) => Scene> {
  const board = await EmulatedBoard.start({ read }, target, files, localSeconds());
  return (saves, onSave) => {
    board.store(saves);
    board.open();
    board.takeTimeSpent();
    board.show();
    board.onSave = onSave;
    const timeline = new EmulatedTimeline(board, () => switches.value.paced);
    return { timeline, frames: () => board.frames, close: () => board.reset() };
  };
}
