// What the page keeps for each board: its saves, and its last game. One tab at a time may change the saves.
import { computed } from "@preact/signals";
import { z } from "zod";
import { UserError } from "../../firmware/formats/errors";
import { parseReplay, type Replay } from "../../firmware/formats/replay/format";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { runReplay } from "../../firmware/formats/replay/run";
import { NewerSave, upToDate } from "../../firmware/formats/saves";
import type { Files } from "../../firmware/formats/storage";
import { decodeFiles, encodeFiles, type EncodedFiles } from "../protocol/manifest";
import { newId, Stored } from "./store";

export class Memory {
  private tab = newId();
  private slots: Stored<EncodedFiles>;
  /** The tab that was last played in. */
  private owner: Stored<string>;
  /** As a replay's file. It holds its own levels, so it outlasts any edit of them. */
  readonly lastGame: Stored<string>;
  /** Changes whenever the saves do. */
  readonly stamp = computed(() => JSON.stringify(this.slots.value));
  readonly isOwner = computed(() => this.owner.value === this.tab);

  constructor(private board: string) {
    this.slots = new Stored(`saves.${board}`, z.record(z.string(), z.base64()), {});
    this.owner = new Stored(`owner.${board}`, z.string(), "");
    this.lastGame = new Stored(`last-game.${board}`, z.string(), "");
  }

  get saves(): Files {
    return upToDate(decodeFiles(this.slots.refresh()));
  }

  /** The same, as this tab last heard. Reading it changes no signal. */
  get seen(): Files {
    return decodeFiles(this.slots.value);
  }

  /** What `read` makes of those, unless they are from a newer Adder. */
  readable<T>(read: (saves: Files) => T): T | undefined {
    try {
      return read(this.seen);
    } catch (error) {
      if (error instanceof NewerSave) return undefined;
      throw error;
    }
  }

  /** As the saves are stored now, which another tab may only just have changed. */
  freshStamp(): string {
    this.slots.refresh();
    return this.stamp.peek();
  }

  /** The tab that had them saves what it was doing, and lets go. */
  claim(): void {
    if (this.owner.refresh() !== this.tab) this.owner.update(() => this.tab);
  }

  replaceSaves(saves: Files): void {
    this.slots.update(() => encodeFiles(upToDate(saves)));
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
    this.replaceSaves({});
    this.lastGame.update(() => "");
  }
}
