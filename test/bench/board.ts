// Every budget that concerns one board.
import { sizeOf } from "../../firmware/formats/storage";
import { PLAIN_MOVE_CELLS, SPARE_BYTES, STACK_BYTES } from "../../firmware/targets/budgets";
import { msPerWork } from "../../sim/emulator/gauges";
import { builtFiles, targetOf } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { USUAL_TICK } from "./estimates";
import { cellsPerMove, hardGames } from "./modes";
import { peakOfChanges, peakRam } from "./ram";
import { worstOf, type Figure, type Report } from "./report";
import { median } from "./scale";
import { latenessOf, meterPuzzle, meterTicks, meterTurn } from "./ticks";
import { meterWalk, reportWaits, timeOn } from "./waits";

export async function reportBoard(board: string): Promise<Report> {
  const { name: title, budget, ram } = targetOf(board);
  const device = await EmulatedDevice.open(board);
  const scale = msPerWork(device);
  const ms = (work: number) => Math.round(work * scale);
  const steps = meterWalk(device);
  const turn = meterTurn(device, scale);
  const games = hardGames(board).map(([game, rehearsal]) => {
    const runs = meterTicks(device, rehearsal);
    const ticks = runs.flat().map(({ work }) => work);
    const lateness = runs.flatMap((run) => latenessOf(run, scale, turn.handlers));
    return {
      game,
      "median tick ms": ms(median(ticks)),
      "worst tick ms": ms(Math.max(...ticks)),
      "latest move ms": Math.round(Math.max(...lateness)),
      "peak blocks": peakRam(device, rehearsal),
    };
  });
  const changing = { value: peakOfChanges(device), note: "changing from mode to mode" };
  if (device.errors().length) throw new Error(device.errors().join("\n"));

  const time = timeOn(board);
  const waits = reportWaits(steps, board, scale);
  const worstGame = (column: Exclude<keyof (typeof games)[0], "game">, prefix = "") => {
    const own = games.filter(({ game }) => game.startsWith(prefix));
    const row = worstOf(own, (each) => each[column]);
    return { value: row[column], note: row.game };
  };
  const figures: Figure[] = [
    ...waits.figures,
    time("a turn in play, until the head shows it", turn.shown, "turn", "at speed 1"),
    time("a move of a puzzle, until it shows", meterPuzzle(device) * scale, "puzzle"),
    time("a turn's handlers", turn.handlers),
    { ...time("how late a move shows", 0, "late"), ...worstGame("latest move ms") },
    time(USUAL_TICK, games.find(({ game }) => game.startsWith("classic"))!["median tick ms"]),
    { ...time("Classic's worst tick", 0), ...worstGame("worst tick ms", "classic") },
    { ...time("the worst tick of any mode", 0), ...worstGame("worst tick ms") },
    { what: "a plain move", value: cellsPerMove(board), unit: "cells", budget: PLAIN_MOVE_CELLS },
    {
      what: "RAM",
      unit: "blocks",
      budget: ram,
      ...worstOf([worstGame("peak blocks"), changing], ({ value }) => value),
    },
    {
      what: "all files",
      value: sizeOf(builtFiles(board)),
      unit: "bytes",
      budget: budget - (SPARE_BYTES[board] ?? 0),
    },
  ];
  if (STACK_BYTES[board]) {
    const { stack: value, where: note } = worstOf(steps, (step) => step.stack);
    figures.push({ what: "native stack", value, unit: "bytes", budget: STACK_BYTES[board], note });
  }
  return { title, figures, details: games, profile: waits.profile };
}
