import { ReplayPlayer } from "../../firmware/formats/replay/player";
import { dailyOf } from "../../src/app/features/daily/calendar";
import { botGame } from "./bots";
import type { Device } from "./device";

export function setDay(device: Device, day: number): void {
  device.setTime((day + 0.5) * 86_400);
}

/** A bot plays today's game for so many ticks, and then lets it end. Returns its score. */
export function playToday(device: Device, ticks: number): number {
  const day = Math.max(Math.floor(device.ask<number>("getTime()") / 86_400), 1);
  const { mode, ...choices } = dailyOf(day);
  // A snake of three cannot bite itself, so in Wrap it must eat first.
  const least = mode === "wrap" ? 30 : 0;
  const replay = botGame(device.target.id, mode, Math.max(ticks, least), choices, true);
  const player = new ReplayPlayer(replay, {
    start: () => void device.ask('adder.start("daily",{})'),
    turn: (way) => device.turn(way),
    state: () => device.state(),
    wake: () => device.wake(),
  });
  while (player.step());
  device.run(1000);
  const { score } = device.state();
  if (score !== replay.result!.score)
    throw new Error(`Day ${day} is another game here than in Node`);
  return score;
}
