// Builds of boards that a config describes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Diy } from "../../firmware/formats/diy";
import type { Choice } from "../../firmware/formats/names";
import { addDiy } from "./built";
import type { Device } from "./device";
import { scratch } from "./loopback";
import { DIYS, WAYS } from "./wirings";

/** Builds some of them, and gives their ids. */
export async function driven(...ids: (keyof typeof DIYS)[]): Promise<string[]> {
  for (const id of ids) await addDiy(id, { diy: DIYS[id] });
  return ids;
}

/** Builds a board whose screen comes from `code`. `folder` may hold its modules. */
export function withSetup(
  id: string,
  [width, height, bpp]: number[],
  code: string,
  {
    buttons = WAYS as Diy["buttons"],
    folder = scratch(),
    budget = 28,
    choice = {} as Choice,
    more = {},
  } = {},
): Promise<string> {
  const setup = join(folder, "screen.js");
  writeFileSync(setup, code);
  const screen = { setup, width, height, bpp, ...more };
  return addDiy(id, { diy: { screen, buttons, budget }, folder, ...choice });
}

/** The menu, and a game after some moves. */
export function glance(device: Device): Uint32Array[] {
  const menu = device.pixels();
  device.start("classic", { big: 1, speed: 0 });
  for (const way of ["down", "right", "up"] as const) device.turn(way);
  return [menu, device.pixels()];
}
