// Every budget that concerns one board.
import { sizeOf } from "../../firmware/formats/storage";
import {
  PLAIN_MOVE_CELLS,
  ramBudget,
  STACK_BYTES,
  TICK_MS,
  WAIT_MS,
} from "../../firmware/targets/budgets";
import { msPerWork } from "../../sim/emulator/gauges";
import { builtFiles, targetOf } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { cellsPerMove, hardGames, meterTicks, TOP_SPEED } from "./modes";
import { peakRam } from "./ram";
import { worstOf, type Figure, type Report } from "./report";
import { median } from "./scale";
import { walkThrough } from "./waits";

const PROFILED = 6;

/** The work of one swipe's handlers, which fall inside some tick. */
function swipeWork(device: EmulatedDevice): number {
  if (device.target.touch !== "full") return 0;
  device.launch();
  device.start("classic", { speed: 1 });
  device.turn("right");
  device.ticks();
  return device.core.meter.workOf(() => device.swipe("down"));
}

export async function reportBoard(board: string): Promise<Report> {
  const { name: title, budget } = targetOf(board);
  const device = await EmulatedDevice.open(board);
  const scale = msPerWork(device);
  const ms = (work: number) => Math.round(work * scale);
  const steps = walkThrough(device);
  const games = hardGames(board).map(([game, rehearsal]) => {
    const ticks = meterTicks(device, rehearsal);
    return {
      game,
      "median tick ms": ms(median(ticks)),
      "worst tick ms": ms(Math.max(...ticks)),
      "peak blocks": peakRam(device, rehearsal),
    };
  });
  if (device.errors().length) throw new Error(device.errors().join("\n"));

  const waits = Object.entries(WAIT_MS).map(([what, budget]) => {
    const own = steps.filter(({ wait }) => wait === what);
    return { what, budget, ...worstOf(own, (step) => step.work) };
  });
  const figures = waits.map(({ what, budget, work, laterWork, where }): Figure => ({
    what,
    value: ms(work),
    unit: "ms",
    budget,
    note: laterWork ? `${where}. ${ms(laterWork)} ms more follow` : where,
  }));
  const profile = waits.map(({ what, profile }) => ({
    what,
    "its dearest functions, with what follows, ms": [...profile!()]
      .sort(([, one], [, other]) => other - one)
      .slice(0, PROFILED)
      .map(([name, work]) => `${name} ${ms(work)}`)
      .join(", "),
  }));
  const swipe = ms(swipeWork(device));
  for (const [isClassic, isTop] of [
    [true, false],
    [true, true],
    [false, false],
    [false, true],
  ]) {
    const own = games.filter(
      ({ game }) => game.startsWith("classic") === isClassic && game.endsWith(TOP_SPEED) === isTop,
    );
    const worst = worstOf(own, (row) => row["worst tick ms"]);
    figures.push({
      what:
        (isClassic ? "Classic's worst tick" : "the worst tick of the rest") +
        (isTop ? `, ${TOP_SPEED}` : ""),
      value: worst["worst tick ms"] + swipe,
      unit: "ms",
      budget: isClassic ? TICK_MS.classic : TICK_MS.others,
      note: swipe ? `${worst.game}, with a swipe of ${swipe} ms in it` : worst.game,
    });
  }
  const fullest = worstOf(games, (row) => row["peak blocks"]);
  figures.push(
    { what: "a plain move", value: cellsPerMove(board), unit: "cells", budget: PLAIN_MOVE_CELLS },
    {
      what: "RAM",
      value: fullest["peak blocks"],
      unit: "blocks",
      budget: ramBudget(board),
      note: fullest.game,
    },
    { what: "files", value: sizeOf(builtFiles(board)), unit: "bytes", budget },
  );
  const stackBudget = STACK_BYTES[board];
  if (stackBudget) {
    const { stack, where } = worstOf(steps, (step) => step.stack);
    figures.push({
      what: "native stack",
      value: stack,
      unit: "bytes",
      budget: stackBudget,
      note: where,
    });
  }
  return { title, figures, details: games, profile };
}
