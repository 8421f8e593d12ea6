import { quote, UserError } from "../../firmware/formats/errors";
import {
  formatReplay,
  parseReplay,
  REPLAY_LIMITS,
  type Replay,
} from "../../firmware/formats/replay/format";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { describeResult, runReplay } from "../../firmware/formats/replay/run";
import { toFragment } from "../../firmware/formats/share";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { ReplayTimeline } from "../timeline/replayed";
import { byId, download, onClick, onFile, say, share } from "./dom";
import type { Workshop } from "./workshop";

/** Returns the way to open a replay's file. */
export function setUpReplays(workshop: Workshop): (file: Uint8Array | string) => void {
  const { stage } = workshop;
  let open: Replay | undefined;

  function watch(replay: Replay): void {
    if (!workshop.builds.some(({ target }) => target.id === replay.board))
      throw new UserError(`unknown board ${quote(replay.board)}`);
    const timeline = new ReplayTimeline(replay, workshop.firmware(replay.board));
    workshop.choose(replay.board);
    stage.show(() => ({ timeline, title: "Replay" }));
    open = replay;
    say("");
    const cut = replay.result
      ? ""
      : " The game outgrew the board's buffer, so this is only its start.";
    byId("replay-about").textContent =
      `${replay.mode}: ${describeResult(runReplay(replay))}.${cut}`;
  }

  /** The replay on show, or else the board's last game. */
  function current(): Replay {
    if (open) return open;
    // A game reaches the saves when it is paused or over.
    stage.send(0, (board) => board.adder?.pause());
    stage.timeline.advance(100);
    const [{ target, saves, storage }] = stage.timeline.boards;
    return replayFromSaves(target.id, Object.values(saves), storage.files.get(LEVELS_NAME));
  }

  stage.addEventListener("scene", () => {
    open = undefined;
    byId("replay-about").textContent = "";
    byId("replay-link").hidden = true;
  });
  onClick("replay-watch", "replay", () => watch(current()));
  onClick("replay-save", "save a replay", () => {
    const replay = current();
    download(`${replay.mode}.replay.json`, formatReplay(replay));
  });
  onClick("replay-share", "share a replay", () =>
    share("replay-link", toFragment({ kind: "replay", text: JSON.stringify(current()) })),
  );
  const openFile = (file: Uint8Array | string) => watch(parseReplay(file));
  onFile("replay-open", "open", REPLAY_LIMITS.bytes, openFile);
  return openFile;
}
