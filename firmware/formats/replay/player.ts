// Plays a replay through the `adder` global of a board, real or virtual.
import type { Adder, StartOptions } from "../../../src/adder";
import { levelsKindOf } from "../names";
import { DIRECTIONS, turnsOf, type Replay, type Turn } from "./format";
import { setupOf } from "./run";

/** Less than a minute, at the slowest speed. */
const NUDGE_TICKS = 50;

export interface Playable extends Pick<Adder, "start" | "turn" | "state"> {
  /** Lets the board run up to and including its next timer. */
  wake(): void;
}

/** What `adder.start` takes to set the replay's game up. */
export function optionsOf(replay: Replay): StartOptions {
  const { seed, speed, grace, length, level, rival, side } = setupOf(replay);
  const big = +!!replay.arena.big;
  return {
    seed,
    speed,
    grace,
    rival,
    side,
    big,
    length: length || undefined,
    level: levelsKindOf(replay.mode) && level,
  };
}

export class ReplayPlayer {
  private turns: Map<number, Turn[]>;

  /** The board must hold `filesFor(replay)`. */
  constructor(
    private replay: Replay,
    private board: Playable,
  ) {
    this.turns = turnsOf(replay);
    board.start(replay.mode, optionsOf(replay));
  }

  /** Plays one tick. Returns false once there are no more. */
  step(): boolean {
    const { tick, screen } = this.board.state();
    if (tick >= this.replay.ticks || screen === "over") return false;
    // Between rounds the board ignores turns, so they are given again once it is ready.
    if (!this.tryStep(tick) && !this.tryStep(tick))
      throw new Error(`The replay is stuck at tick ${tick}`);
    return true;
  }

  private tryStep(tick: number): boolean {
    const turns = this.turns.get(tick) ?? [];
    for (const { way, player } of turns) this.board.turn(DIRECTIONS[way], player);
    // Going straight on steps a game at speed 0, and keeps any other from pausing for want of input.
    if (!turns.length && (!this.replay.settings.speed || tick % NUDGE_TICKS === NUDGE_TICKS - 1))
      this.board.turn(this.board.state().snakes[0].direction);
    let state = this.board.state();
    for (let wakes = 0; state.tick === tick && state.screen === "playing" && wakes < 100; wakes++) {
      this.board.wake();
      state = this.board.state();
    }
    return state.tick > tick;
  }
}
