import type { Feature } from "../../firmware/formats/names";
import { featuresOf, modesOf } from "../../firmware/targets/contents";
import type { Target } from "../../firmware/targets/target";
import type { Device } from "./device";

/** The place of a row in the main menu: a mode's, or "daily", "records" or "settings". */
export function rowOf({ target }: Pick<Device, "target">, name: string): number {
  const ifCarried = (feature: Feature) => (featuresOf(target).includes(feature) ? [feature] : []);
  const rows = [
    "play",
    ...ifCarried("daily"),
    ...modesOf(target),
    ...ifCarried("records"),
    "settings",
  ];
  if (!rows.includes(name)) throw new Error(`${target.id} has no row for ${name}`);
  return rows.indexOf(name);
}

export const Duel = { Friend: 3, Arena: 4, Host: 5, Join: 6 };

const SETTINGS = ["speed", "cells", "controls", "look", "theme", "grid", "grace"] as const;
const NOT_ON_A_TERMINAL = ["cells", "look", "theme"];
export type Setting = (typeof SETTINGS)[number];
/** How many values on from its present one each setting is to go. */
export type Steps = Partial<Record<Setting, number>>;

export const settingsOf = ({ display }: Target): Setting[] =>
  SETTINGS.filter((name) => display.colours !== "text" || !NOT_ON_A_TERMINAL.includes(name));

/** Changes settings by the menus, from the first row of the main menu and back to it. It skips any that the board lacks. */
export function change(device: Device, steps: Steps): void {
  device.choose(rowOf(device, "settings"));
  let selected = 0;
  settingsOf(device.target).forEach((name, row) => {
    if (!steps[name]) return;
    device.choose(row - selected);
    selected = row;
    const hasPage = name === "controls" ? !!device.target.touch : /speed|look|theme/.test(name);
    if (hasPage) device.choose(steps[name]);
  });
  device.menu("back", ...new Array<"up">(rowOf(device, "settings")).fill("up"));
}

/** The same, from any screen, and with a fresh launch after it. */
export function adjust(device: Device, steps: Steps): void {
  device.launch();
  change(device, steps);
  device.launch();
}

/** Each way that a game can look, from a new player's settings. */
export const LOOKS = {
  plain: {},
  neon: { look: 1 },
  rainbow: { look: 2 },
  grid: { grid: 1 },
} satisfies Record<string, Steps>;

/** Answers the question that comes before a game under way is replaced. */
export function giveUp(device: Device): void {
  device.run(400);
  device.choose(1);
}
