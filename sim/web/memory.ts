// What the page keeps for each board: its saves, and its last game.
import { z } from "zod";
import { UserError } from "../../firmware/formats/errors";
import { parseReplay, type Replay } from "../../firmware/formats/replay/format";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { runReplay } from "../../firmware/formats/replay/run";
import { mergeSaves } from "../../firmware/formats/save-merge";
import { upToDate } from "../../firmware/formats/saves";
import type { Files } from "../../firmware/formats/storage";
import { decodeFiles, encodeFiles, type EncodedFiles } from "../protocol/manifest";
import { Stored } from "./store";

export class Memory {
  private slots: Stored<EncodedFiles>;
  /** As a replay's file. It holds its own levels, so it outlasts any edit of them. */
  readonly lastGame: Stored<string>;

  constructor(private board: string) {
    this.slots = new Stored(`saves.${board}`, z.record(z.string(), z.base64()), {});
    this.lastGame = new Stored(`last-game.${board}`, z.string(), "");
  }

  get saves(): Files {
    return upToDate(decodeFiles(this.slots.refresh()));
  }

  keepSaves(slots: Files, written: string[]): void {
    this.slots.update((stored) => encodeFiles(mergeSaves(slots, decodeFiles(stored), written)));
  }

  /** Takes the game in a board's saves for the last one, if any of it was played. */
  keepGame(slots: Files, firmware: Files): void {
    try {
      const replay = replayFromSaves(this.board, { ...firmware, ...slots });
      runReplay(replay);
      this.lastGame.update(() => JSON.stringify(replay));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }

  /** Failing one that was kept, it is the game in the saves. */
  recallGame(firmware: Files): Replay {
    if (!this.lastGame.refresh()) this.keepGame(this.saves, firmware);
    if (!this.lastGame.value) throw new UserError("no game has been played on this board yet");
    return parseReplay(this.lastGame.value);
  }

  erase(): void {
    this.slots.update(() => ({}));
    this.lastGame.update(() => "");
  }
}
