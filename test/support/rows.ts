import { MODE_NAMES } from "../../firmware/formats/names";
import type { Target } from "../../firmware/targets/target";
import type { Device } from "./device";

/** Rows of the main menu, which opens with Play and then lists the modes. */
export const Row = {
  Maze: 1 + MODE_NAMES.indexOf("maze"),
  Duel: 1 + MODE_NAMES.indexOf("duel"),
  Settings: 1 + MODE_NAMES.length,
};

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
  device.choose(Row.Settings);
  let selected = 0;
  settingsOf(device.target).forEach((name, row) => {
    if (!steps[name]) return;
    device.choose(row - selected);
    selected = row;
    const hasPage = name === "controls" ? !!device.target.touch : /speed|look|theme/.test(name);
    if (hasPage) device.choose(steps[name]);
  });
  device.menu("back", ...new Array<"up">(Row.Settings).fill("up"));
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
