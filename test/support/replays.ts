import type { Replay } from "../../firmware/formats/replay/format";
import { ReplayPlayer } from "../../firmware/formats/replay/player";
import { filesFor } from "../../firmware/formats/replay/run";
import type { State } from "../../src/adder";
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
