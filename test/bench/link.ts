// A whole match between two emulators, over a virtual radio.
import { seededRandom } from "../../sim/board/random";
import { LEVELS_NAME } from "../../src/engine/level";
import { Bridge } from "../support/bridge";
import { builtFiles } from "../support/built";
import type { EmulatedDevice } from "../support/emulator";
import { carelessTurn } from "../support/matches";
import { Row } from "../support/rows";
import { peakOf, probeRam } from "./ram";

const PERIOD_MS = 240;
/** Rows of the duel menu. */
const [ARENA, HOST] = [4, 5];

export interface Match {
  /** Each pair of screens that was seen, as "host,guest". */
  screens: Set<string>;
  /** For each side, the real microseconds of every period in which both snakes moved. */
  frames: number[][];
  /** For each side, the most blocks over an idle device, if it was probed. */
  peaks?: number[];
}

export interface MatchOptions {
  /** Levels to install. The match is played in the first. */
  levels?: Uint8Array;
  /** Watching the RAM slows the game. */
  probe?: boolean;
}

/** The first side hosts. The match is the same each time, and its link is lost for a while. */
export async function playLinked(
  sides: EmulatedDevice[],
  { levels, probe }: MatchOptions = {},
): Promise<Match> {
  for (const device of sides) {
    device.idle();
    device.eraseSaves();
    device.write(LEVELS_NAME, levels ?? builtFiles(device.target.id)[LEVELS_NAME]);
    device.command("Math.random=function(){return .5}");
  }
  const bridge = new Bridge(sides);
  const idle = probe ? sides.map(probeRam) : undefined;
  for (const device of sides) device.launchInPlace();
  sides[0].choose(Row.Duel, ...(levels ? [ARENA, HOST - ARENA] : [HOST]));
  sides[1].choose(Row.Duel, HOST + 1);

  const random = seededRandom(1);
  const match: Match = { screens: new Set(), frames: [[], []] };
  let states = sides.map((device) => device.state());
  for (let step = 0; step < 2000 && !match.screens.has("over,over"); step++) {
    if (step === 20 || step === 45) bridge.air.setInRange(step === 45);
    states.forEach((state, side) => {
      if (state.screen === "playing" && random() < 0.3)
        sides[side].turn(carelessTurn(state, side, random));
    });
    const before = sides.map((device, side) => ({ ...states[side], busy: device.core.busy }));
    bridge.run(PERIOD_MS);
    const busy = sides.map((device) => device.core.busy);
    states = sides.map((device) => device.state());
    states.forEach(({ tick, snakes }, side) => {
      if (tick === before[side].tick + 1 && snakes.every((snake) => snake.alive))
        match.frames[side].push(busy[side] - before[side].busy);
    });
    match.screens.add(states.map((state) => state.screen).join());
    await new Promise((done) => setTimeout(done));
  }
  match.peaks = idle?.map((blocks, side) => peakOf(sides[side]) - blocks);
  return match;
}
