import type { BoardOptions } from "../../sim/board/board";
import { builtFiles, targetOf } from "./built";
import { VirtualDevice } from "./virtual-device";

/** A board that is running the built game, with `options.files` on top of its own. */
export function openVirtual(id: string, options: BoardOptions = {}): VirtualDevice {
  const files = { ...builtFiles(id), ...options.files };
  const device = new VirtualDevice(targetOf(id), { ...options, files });
  device.launch();
  return device;
}
