// The state that the page's panels share: the builds, the chosen board, and ordinary play on it.
import { z } from "zod";
import { LIMITS, type Level } from "../../firmware/formats/level/format";
import type { Files } from "../../firmware/formats/storage";
import { withLevels, type Firmware } from "../../firmware/targets/firmware";
import { fits } from "../../firmware/targets/level-fit";
import { VirtualBoard, type BoardOptions } from "../board/board";
import { decodeFiles, encodeFiles, type Manifest } from "../protocol/manifest";
import { LiveTimeline } from "../timeline/live";
import { beep } from "./sound";
import { Stage, type Scene } from "./stage";
import { recall, remember } from "./store";

const SAVES = z.record(z.string(), z.base64());
const FIRST_BOARD = "banglejs2";

export class Workshop {
  readonly stage = new Stage();
  readonly builds: Firmware[];
  boardId: string;
  /** The watch's own theme, once the switch has been used. */
  dark?: boolean;
  /** The valid levels in the editor. */
  drafts: Level[] = [];

  constructor(readonly manifest: Manifest) {
    this.builds = manifest.boards.map(({ target, files }) => ({
      target,
      files: decodeFiles(files),
      map: "",
    }));
    const built = (id: unknown) => this.builds.find(({ target }) => target.id === id)?.target.id;
    this.boardId = recall("board", built) ?? built(FIRST_BOARD) ?? this.builds[0].target.id;
  }

  get ownLevels(): Level[] {
    return [...this.manifest.own, ...this.drafts];
  }

  /** A board's build, with those of `own` that fit it. */
  firmware(id = this.boardId, own = this.ownLevels): Firmware {
    const build = this.builds.find(({ target }) => target.id === id)!;
    return withLevels(
      build,
      this.manifest.campaign,
      own.filter((level) => fits(level, build.target)).slice(0, LIMITS.own),
    );
  }

  choose(id: string): void {
    this.boardId = id;
    remember("board", id);
  }

  savesOf(id: string): Files {
    return decodeFiles(recall(`saves.${id}`, (value) => SAVES.parse(value)) ?? {});
  }

  /** What makes the same board again and again, with its sound and its motor led to the page. */
  boardMaker(firmware: Firmware, saves: Files, index = 0): (options: BoardOptions) => VirtualBoard {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const dark = this.dark;
    const live = () => !(this.stage.timeline as Partial<LiveTimeline>).seeking;
    const senses = {
      beep: (milliseconds: number, hertz: number) => live() && beep(milliseconds, hertz),
      buzz: (milliseconds: number) => live() && this.stage.handhelds[index].buzz(milliseconds),
      // The first call comes while the board is being made, before its drawing exists.
      light: (on: boolean) => queueMicrotask(() => this.stage.handhelds[index]?.light(on)),
    };
    return (options) => {
      const board = new VirtualBoard(firmware.target, {
        files: { ...firmware.files, ...saves },
        seed,
        dark,
        senses,
        ...options,
      });
      board.open();
      return board;
    };
  }

  /** One board, whose saves outlive the page. */
  playScene(options: BoardOptions = {}, firmware = this.firmware()): Scene {
    const { id } = firmware.target;
    const makeBoard = this.boardMaker(firmware, this.savesOf(id));
    const timeline: LiveTimeline = new LiveTimeline((clock) => {
      const board = makeBoard({ ...options, clock });
      board.onSave = (saves) => timeline.seeking || remember(`saves.${id}`, encodeFiles(saves));
      return [board];
    });
    return { timeline, close: () => timeline.act(([board]) => board.reset()) };
  }

  play(): void {
    this.stage.show(() => this.playScene());
  }
}
