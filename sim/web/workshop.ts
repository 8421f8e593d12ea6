// The state that the page's panels share: the builds, the chosen board, and ordinary play on it.
import { computed, effect, signal, untracked, type Signal } from "@preact/signals";
import { z } from "zod";
import { LIMITS } from "../../firmware/formats/level/format";
import type { Files } from "../../firmware/formats/storage";
import { DIY } from "../../firmware/targets/diy";
import { withLevels, type Firmware } from "../../firmware/targets/firmware";
import { fits } from "../../firmware/targets/level-fit";
import { VirtualBoard, type BoardOptions } from "../board/board";
import type { Clock } from "../board/clock";
import { decodeFiles, type Manifest } from "../protocol/manifest";
import { carryProgress } from "../timeline/carry";
import { LiveTimeline } from "../timeline/live";
import { Library } from "./editor/library";
import { localSeconds } from "./local-time";
import { Memory } from "./memory";
import { attempt, say } from "./notice";
import { startEmulator } from "./stage/emulator";
import { beep } from "./stage/sound";
import { Stage, type Scene } from "./stage/stage";
import { Stored } from "./store";
import { switches } from "./switches";
import { Tenure } from "./tenure";

interface Making {
  /** Its place on the stage. */
  index?: number;
  saves?: Files;
  onSave?: (saves: Files) => void;
}

const FIRST_BOARD = "banglejs2";

export class Workshop {
  readonly stage = new Stage();
  readonly library = new Library();
  readonly manifest: Signal<Manifest>;
  readonly builds = computed(() =>
    this.manifest.value.boards.map(({ target, files }): Firmware => ({
      target,
      files: decodeFiles(files),
      map: "",
    })),
  );
  readonly ownLevels = computed(() => [...this.manifest.value.own, ...this.library.finished.value]);
  /** The panel that is showing. */
  readonly tab = signal("Inspect");
  readonly boardId = signal("");
  /** Whether ordinary play is on the real interpreter, which takes some seconds to start. */
  readonly interpreter = signal<"browser" | "starting" | "real">("browser");
  private lastBoard = new Stored("board", z.string(), "");
  private memories = new Map<string, Memory>();
  /** Counts the calls of `play`, so that a slow start knows if it is still wanted. */
  private plays = 0;

  constructor(manifest: Manifest) {
    this.manifest = signal(manifest);
    const ids = manifest.boards.map(({ target }) => target.id);
    this.boardId.value =
      [this.lastBoard.value, DIY, FIRST_BOARD].find((id) => ids.includes(id)) ?? ids[0];
    this.play();
    // A board learns of new levels only as it starts. On its menu, starting again loses nothing.
    const levels = computed(() => JSON.stringify(this.ownLevels.value));
    const isOnMenu = computed(() => this.stage.status.value.screens[0] === "menu");
    effect(() => {
      const held = this.stage.scene.value!.levels;
      if (held !== undefined && held !== levels.value && isOnMenu.value)
        untracked(() => this.play());
    });
    effect(() => {
      // A linked duel goes on, and only cannot save. Its other side may be a tab of this browser.
      const { tenure, shared } = this.stage.scene.value!;
      if (!shared && tenure?.isOver) untracked(() => this.giveWay());
    });
  }

  /** Another tab has the board's saves, so this one shows them as a reload would. */
  private giveWay(): void {
    const { screen = "menu" } = this.stage.timeline.boards[0].adder?.state() ?? {};
    this.play();
    if (screen !== "menu")
      say("This board is being played in another tab. Continue has your game.");
  }

  /** A board's build, with those of `own` that fit it. */
  firmware(id = this.boardId.value, own = this.ownLevels.value): Firmware {
    const build = this.builds.value.find(({ target }) => target.id === id) ?? this.builds.value[0];
    const fitting = own.filter((level) => fits(level, build.target));
    return withLevels(build, this.manifest.value.campaign, fitting.slice(0, LIMITS.own));
  }

  choose(id: string): void {
    this.boardId.value = id;
    this.lastBoard.update(() => id);
  }

  memoryOf(id: string): Memory {
    if (!this.memories.has(id)) this.memories.set(id, new Memory(id));
    return this.memories.get(id)!;
  }

  /**
   * What makes the same board again and again, with its sound and its motor led to the page. It starts from
   * the board's saves, unless given others, and changes none but by `onSave`.
   */
  boardMaker(
    firmware: Firmware,
    { index = 0, saves = this.memoryOf(firmware.target.id).saves, onSave }: Making = {},
  ): (options: BoardOptions) => VirtualBoard {
    const { stage } = this;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const epoch = localSeconds();
    const { dark } = switches.value;
    const files = { ...firmware.files, ...saves };
    const isLive = () => !stage.timeline.seeking;
    const senses = {
      beep: (milliseconds: number, hertz: number) => isLive() && beep(milliseconds, hertz),
      buzz: (milliseconds: number) => isLive() && stage.buzz(index, milliseconds),
    };
    return (options) => {
      const board = new VirtualBoard(firmware.target, {
        files,
        seed,
        epoch,
        dark,
        senses,
        byFrame: true,
        ...options,
      });
      board.onSave = (written) => isLive() && onSave?.(written);
      board.open();
      return board;
    };
  }

  /** One board in the browser's own engine, whose saves outlive the page. */
  playScene(options: BoardOptions = {}): Scene {
    const firmware = this.firmware();
    const tenure = new Tenure(this.memoryOf(firmware.target.id));
    const onSave = (saves: Files) => this.keep(firmware, tenure, saves);
    const makeBoard = this.boardMaker(firmware, { saves: tenure.saves, onSave });
    function onBranch(timeline: LiveTimeline): void {
      const latest = tenure.memory.saves;
      timeline.act(([board]) => carryProgress(board, latest));
      tenure.write(timeline.boards[0].saves);
    }
    const create = (clock: Clock) => [makeBoard({ ...options, clock })];
    const timeline = new LiveTimeline(create, !options.antenna, onBranch);
    return {
      timeline,
      tenure,
      close() {
        // What is saved is the latest moment, not one that is only being looked at.
        timeline.seek(timeline.length);
        timeline.act(([board]) => board.reset());
      },
    };
  }

  /** `prepare` runs once the board that was showing has saved. */
  play(prepare?: () => void): void {
    const plays = ++this.plays;
    const levels = JSON.stringify(this.ownLevels.value);
    this.stage.show(() => (prepare?.(), { ...this.playScene(), levels }));
    if (this.interpreter.value === "browser") return;
    this.interpreter.value = "starting";
    const waiting = this.stage.scene.value;
    const firmware = this.firmware();
    void attempt("start the real interpreter", async () => {
      const makeScene = await startEmulator(firmware).catch((error: unknown) => {
        this.interpreter.value = "browser";
        throw error;
      });
      if (plays !== this.plays) return;
      this.interpreter.value = "real";
      if (this.stage.scene.value !== waiting) return;
      this.stage.show(() => {
        const tenure = new Tenure(this.memoryOf(firmware.target.id));
        const keep = (saves: Files) => this.keep(firmware, tenure, saves);
        return { ...makeScene(tenure.saves, keep), tenure, levels };
      });
    });
  }

  private keep(firmware: Firmware, tenure: Tenure, saves: Files): void {
    if (tenure.write(saves)) this.keepGame(firmware, saves);
  }

  /** A save that is made on the menu holds an older game, which may no longer be the last. */
  keepGame({ target, files }: Firmware, saves: Files): void {
    if (this.stage.hasPlayed) this.memoryOf(target.id).keepGame(saves, files);
  }
}
