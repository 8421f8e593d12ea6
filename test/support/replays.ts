import type { Replay } from "../../firmware/formats/replay/format";
import { ReplayPlayer } from "../../firmware/formats/replay/player";
import { recordReplay } from "../../firmware/formats/replay/record";
import { filesFor } from "../../firmware/formats/replay/run";
import type { State } from "../../src/adder";
import { playLevel } from "./bots";
import type { Device } from "./device";

/** Starts a replay on a device. One with levels replaces the device's own. */
export function cue(device: Device, replay: Replay): ReplayPlayer {
  if (replay.arena.levels.length) {
    device.leave();
    for (const [name, bytes] of Object.entries(filesFor(replay))) device.write(name, bytes);
    device.launch();
  }
  return new ReplayPlayer(replay, device);
}

export function playThrough(device: Device, replay: Replay, afterTick?: () => void): State {
  for (const player = cue(device, replay); player.step();) afterTick?.();
  return device.state();
}

/** A bot clears one level of the campaign that the device itself holds. */
export function clearOwn(
  device: Device,
  ...[mode, level, ...rest]: Parameters<typeof playLevel>
): void {
  playLevel(mode, level, ...rest);
  const player = new ReplayPlayer(recordReplay(device.target.id), {
    start: (name, options) => device.start(name, { ...options, level }),
    turn: (way) => device.turn(way),
    state: () => device.state(),
    wake: () => device.wake(),
  });
  while (player.step());
}
