// A whole match between two emulators, over a virtual radio.
import { LINKED_BLOCKS, waitBudget } from "../../firmware/targets/budgets";
import { seededRandom } from "../../sim/board/random";
import { msPerWork } from "../../sim/emulator/gauges";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { Bridge } from "../support/bridge";
import { builtFiles } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { carelessTurn } from "../support/matches";
import { change, LOOKS } from "../support/rows";
import { largestLevel } from "./modes";
import { peakOf, probeRam } from "./ram";
import { worstOf, type Report } from "./report";
import { median, PERIOD_MS } from "./scale";
import { meterStandIn } from "./stand-in";

export interface Match {
  /** Each pair of screens that was seen, as "host,guest". */
  screens: Set<string>;
  /** For each side, the work of every period in which both snakes moved. */
  frames: number[][];
  /** For each side, the most blocks over an idle device, if it was probed. */
  peaks?: number[];
}

export interface MatchOptions {
  /** Levels to install. The match is played in the first. */
  levels?: Uint8Array;
  /** Watches the RAM, with the grid on since that takes the most. It slows the game. */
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
  for (const device of sides) {
    device.launchInPlace();
    if (probe) change(device, LOOKS.grid);
  }
  sides[0].choose("duel", ...(levels ? ["arena", 1, "host a friend"] : ["host a friend"]));
  sides[1].choose("duel", "join a friend");

  const random = seededRandom(1);
  const match: Match = { screens: new Set(), frames: [[], []] };
  let states = sides.map((device) => device.state());
  for (let step = 0; step < 2000 && !match.screens.has("over,over"); step++) {
    if (step === 20 || step === 45) bridge.air.setInRange(step === 45);
    states.forEach((state, side) => {
      if (state.screen === "playing" && random() < 0.3)
        sides[side].turn(carelessTurn(state, side, random));
    });
    const before = states;
    const spent = bridge.run(PERIOD_MS);
    states = sides.map((device) => device.state());
    states.forEach(({ tick, snakes }, side) => {
      if (tick === before[side].tick + 1 && snakes.every((snake) => snake.alive))
        match.frames[side].push(spent[side]);
    });
    match.screens.add(states.map((state) => state.screen).join());
    await new Promise((done) => setTimeout(done));
  }
  match.peaks = idle?.map((blocks, side) => peakOf(sides[side]) - blocks);
  return match;
}

/** Between two of the slower watch, less the work of the radio's stand-in. */
export async function reportLink(): Promise<Report> {
  const board = "banglejs1";
  const sides = [await EmulatedDevice.open(board), await EmulatedDevice.open(board)];
  const scale = msPerWork(sides[0]);
  const ms = (work: number) => Math.round(work * scale);
  const { frames } = await playLinked(sides);
  const standIn = meterStandIn(sides);
  const { peaks } = await playLinked(sides, { probe: true, levels: largestLevel(board) });
  const details = ["host", "guest"].map((side, at) => ({
    side,
    "median tick ms": ms(median(frames[at]) - standIn[at]),
    "worst tick ms": ms(Math.max(...frames[at]) - standIn[at]),
    "stand-in ms": ms(standIn[at]),
    "peak blocks": peaks![at],
  }));
  const worst = (column: "worst tick ms" | "peak blocks") => {
    const row = worstOf(details, (each) => each[column]);
    return { value: row[column], note: row.side };
  };
  return {
    title: "A linked duel on Bangle.js 1",
    figures: [
      {
        what: "the worst tick",
        ...worst("worst tick ms"),
        unit: "ms",
        budget: waitBudget("linked"),
      },
      { what: "the most RAM", ...worst("peak blocks"), unit: "blocks", budget: LINKED_BLOCKS },
    ],
    details,
  };
}
