import { quote, UserError } from "../../firmware/formats/errors";
import { parseLevel } from "../../firmware/formats/level/parse";
import type { Replay } from "../../firmware/formats/replay/format";
import { ReplayPlayer } from "../../firmware/formats/replay/player";
import { filesFor, runReplay } from "../../firmware/formats/replay/run";
import { modesOf } from "../../firmware/targets/contents";
import type { Firmware } from "../../firmware/targets/firmware";
import { fits } from "../../firmware/targets/level-fit";
import type { Target } from "../../firmware/targets/target";
import { DEFAULT_SPEED, periodOf } from "../../src/engine/speed";
import { VirtualBoard } from "../board/board";
import type { Timeline } from "./timeline";

/** Why a board cannot play a replay's game, if it cannot. */
export function misfitOf({ mode, arena }: Replay, target: Target): string | undefined {
  const { columns, rows, big, levels } = arena;
  const { display, name } = target;
  if (!modesOf(target).includes(mode))
    return `this build for ${name} leaves out the mode ${quote(mode)}`;
  const otherSize = big
    ? big.columns !== display.bigColumns || big.rows !== display.bigRows
    : mode === "wrap" && (columns !== display.columns || rows !== display.rows);
  const fitsAll = !otherSize && levels.every((level) => fits(parseLevel(level), target));
  return fitsAll ? undefined : `the replay's arena does not fit ${name}`;
}

/** A replay, played by the built program of a board. */
export class ReplayTimeline implements Timeline {
  readonly unit = "tick";
  readonly length: number;
  boards: VirtualBoard[] = [];
  position = 0;
  private player!: ReplayPlayer;
  /** Milliseconds that have passed since the last tick was shown. */
  private owed = 0;

  /** Throws if the replay is unsound, or cannot be shown on this board. */
  constructor(
    readonly replay: Replay,
    readonly firmware: Firmware,
  ) {
    this.length = runReplay(replay).ticks;
    const misfit = misfitOf(replay, firmware.target);
    if (misfit) throw new UserError(misfit);
    this.restart();
  }

  private restart(): void {
    const board = new VirtualBoard(this.firmware.target, {
      files: { ...this.firmware.files, ...filesFor(this.replay) },
      byFrame: true,
    });
    board.open();
    const wake = () => board.clock.run(Math.min(board.clock.untilNext(), 1000));
    this.player = new ReplayPlayer(this.replay, { ...board.adder!, wake });
    this.boards = [board];
    this.position = 0;
  }

  advance(milliseconds: number): void {
    this.owed += milliseconds;
    const period = Math.min(
      this.boards[0].clock.untilNext(),
      periodOf(this.replay.settings.speed || DEFAULT_SPEED),
    );
    if (this.owed < period) return;
    this.owed = Math.min(this.owed - period, period);
    this.step();
  }

  step(): void {
    if (this.player.step()) this.position++;
  }

  seek(position: number): void {
    if (position < this.position) this.restart();
    for (let ticks = Math.min(position, this.length) - this.position; ticks > 0; ticks--)
      this.step();
  }

  /** A replay takes no input. */
  act(): void {}
}
