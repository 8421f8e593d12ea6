// Boards that a config describes: each driver, each bus, and each number of buttons.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Diy } from "../../firmware/formats/diy";
import type { Choice } from "../../firmware/formats/names";
import { addDiy } from "./built";
import { scratch } from "./loopback";

const WAYS = { up: "B3", down: "B4", left: "B5", right: "A8" };
const SPI = { sck: "B13", mosi: "B15", dc: "B14", rst: "B1" };

export const DIYS = {
  oled: {
    screen: { driver: "ssd1306", scl: "B6", sda: "B7" },
    buttons: { ...WAYS, select: "BTN1" },
    buzzer: "A7",
  },
  strip: {
    screen: { driver: "ssd1306", ...SPI, cs: "B10", height: 32 },
    buttons: { left: "B3", right: { pin: "B4", closesTo: "power" } },
  },
  nokia: {
    screen: { driver: "pcd8544", ...SPI, ce: "B10" },
    buttons: { left: "B3", right: "B4", select: "B5" },
  },
} satisfies Record<string, Diy>;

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
  { buttons = WAYS as Diy["buttons"], folder = scratch(), budget = 28, choice = {} as Choice } = {},
): Promise<string> {
  const setup = join(folder, "screen.js");
  writeFileSync(setup, code);
  const screen = { setup, width, height, bpp };
  return addDiy(id, { diy: { screen, buttons, budget }, folder, ...choice });
}
