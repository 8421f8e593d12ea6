// The boards on show, and the loop that moves their time.
import { batch, signal } from "@preact/signals";
import type { Replay } from "../../../firmware/formats/replay/format";
import type { State } from "../../../src/adder";
import type { Handset } from "../../board/handset";
import { express, type Intent } from "../../board/intents";
import type { Frame } from "../../emulator/board";
import type { Timeline } from "../../timeline/timeline";
import { localSeconds } from "../local-time";
import type { Tenure } from "../tenure";

export interface Scene {
  timeline: Timeline;
  /** What is showing, if it is not ordinary play. */
  title?: string;
  /** A button beside the title. */
  action?: { label: string; run: () => unknown };
  /** A link that the scene has made, to be copied. */
  link?: string;
  /** The game to save or to share, if that is not the chosen board's last. */
  lastGame?: () => Replay;
  /** Its board's hold on the page's saves, if it keeps any. Its calendar then follows the real one. */
  tenure?: Tenure;
  /** Time cannot be stopped or turned back, because another page shares it. */
  shared?: boolean;
  /** In ordinary play: the player's own levels that the board holds, as JSON. */
  levels?: string;
  /** On the real interpreter: the latest frames. */
  frames?: () => Frame[];
  /** Called before each frame is shown. */
  watch?: (state: State | undefined) => void;
  /** Called when the scene gives way to another, or the page closes. */
  close?: (isPageClosing?: boolean) => void;
}

/** What the page shows of the boards, apart from their screens. */
export interface Status {
  screens: (State["screen"] | "closed")[];
  locked: boolean[];
  lit: boolean[];
  /** Of the first board. */
  game: string;
  players: number;
}

/** After a hidden tab or a stall, time goes on from where it stood. */
const LONGEST_FRAME_MS = 100;
const MOST_DRIFT_SECONDS = 20;
const BACK_MS = 1000;
const SHORTEST_BUZZ_MS = 150;

export class Stage {
  readonly scene = signal<Scene | undefined>(undefined);
  readonly paused = signal(false);
  readonly rate = signal(1);
  readonly status = signal<Status>({ screens: [], locked: [], lit: [], game: "", players: 0 });
  /** Goes up whenever a board may have changed; and whenever time has jumped, so that every screen has. */
  readonly beat = signal(0);
  readonly jumps = signal(0);
  readonly buzzing = signal<boolean[]>([]);
  private sawPlay = false;

  get timeline(): Timeline {
    return this.scene.peek()!.timeline;
  }

  /** Whether the first board has left its menu in this scene. */
  get hasPlayed(): boolean {
    return (this.sawPlay ||= (this.timeline.boards[0].adder?.state().screen ?? "menu") !== "menu");
  }

  /** Of a replay. */
  private get isAtEnd(): boolean {
    const { unit, position, length } = this.timeline;
    return unit === "tick" && position >= length;
  }

  /** The old scene closes before the new one is made, so that the new one sees what it saved. */
  show(create: () => Scene): void {
    batch(() => {
      this.scene.peek()?.close?.();
      this.scene.value = create();
      this.sawPlay = false;
      this.paused.value = false;
      this.refresh();
    });
  }

  amend(change: Partial<Scene>): void {
    this.scene.value = { ...this.scene.peek()!, ...change };
  }

  /** An input makes this the tab that is being played in. */
  send(index: number, action: (board: Handset) => void): void {
    // Looking at the saves starts the board afresh, if another tab has changed them.
    void this.scene.peek()!.tenure?.isStale;
    this.scene.peek()!.tenure?.use();
    this.followCalendar();
    this.timeline.act((boards) => action(boards[index]));
  }

  /** With two boards, each player has one. */
  express(intent: Intent, player: number): void {
    if (this.timeline.boards.length > 1) this.send(player, (board) => express(board, intent));
    else this.send(0, (board) => express(board, intent, player));
  }

  /** Has the game paused and saved. A past moment that is being looked at is left as it is. */
  rest(): void {
    const { position, length } = this.timeline;
    if (!this.scene.peek()!.shared && position >= length)
      this.timeline.act(([board]) => board.adder?.pause());
  }

  /** The board's time stands still while the page is hidden or stopped, and its calendar must not. */
  followCalendar(): void {
    const { tenure, timeline } = this.scene.peek()!;
    const [board] = timeline.boards;
    const now = localSeconds();
    const isAdrift = Math.abs(now - board.time) > MOST_DRIFT_SECONDS;
    if (tenure && isAdrift && board.adder?.state().screen !== "playing")
      timeline.act(([sleeper]) => sleeper.sleepUntil(now));
  }

  buzz(index: number, milliseconds: number): void {
    const set = (on: boolean) =>
      (this.buzzing.value = Object.assign([...this.buzzing.peek()], { [index]: on }));
    set(true);
    setTimeout(() => set(false), Math.max(milliseconds, SHORTEST_BUZZ_MS));
  }

  togglePause(): void {
    if (this.scene.value!.shared) return;
    if (this.isAtEnd) this.seek(0);
    this.paused.value = !this.paused.value;
  }

  step(): void {
    this.move((timeline) => timeline.step());
  }

  seek(position: number): void {
    if (this.timeline.seek) this.move((timeline) => timeline.seek!(position));
  }

  back(): void {
    this.seek(this.timeline.position - (this.timeline.unit === "ms" ? BACK_MS : 1));
  }

  run(): void {
    let last = performance.now();
    const frame = (now: number) => {
      requestAnimationFrame(frame);
      const elapsed = Math.max(0, Math.min(now - last, LONGEST_FRAME_MS));
      const rate = this.scene.value!.shared ? 1 : this.rate.value;
      last = now;
      // Whole milliseconds add up exactly, so a rewind meets every timer and input in the same order.
      if (!this.paused.value) {
        this.followCalendar();
        this.timeline.advance(Math.round(elapsed * rate));
        this.paused.value = this.isAtEnd;
      }
      this.scene.value!.watch?.(this.timeline.boards[0].adder?.state());
      batch(() => this.refresh());
    };
    requestAnimationFrame(frame);
  }

  /** Moving by hand stops the clock. */
  private move(action: (timeline: Timeline) => void): void {
    if (this.scene.value!.shared) return;
    batch(() => {
      this.paused.value = true;
      action(this.timeline);
      this.jumps.value++;
      this.refresh();
    });
  }

  /** Brings what the page shows up to date with the boards. */
  refresh(): void {
    const { boards } = this.timeline;
    const states = boards.map((board) => board.adder?.state());
    const [state] = states;
    const isInGame = state && state.screen !== "menu";
    const status: Status = {
      screens: states.map((each) => each?.screen ?? "closed"),
      locked: boards.map((board) => board.locked),
      lit: boards.map((board) => board.lit),
      game: isInGame
        ? `${state.mode}, ${state.screen}, tick ${state.tick}, score ${state.score}`
        : (state?.screen ?? "closed"),
      players: isInGame ? boards[0].adder!.progress().players : 0,
    };
    this.sawPlay ||= !!isInGame;
    if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
    this.beat.value = this.beat.peek() + 1;
  }
}
