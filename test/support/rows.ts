import type { Device } from "./device";

/** How many values on from its present one each setting is to go, by its label. */
export type Steps = Record<string, number>;

/** Changes settings by the menus, from the first row of the main menu and back to it. It skips any that the board lacks. */
export function change(device: Device, steps: Steps): void {
  device.choose("settings");
  for (const label of device.page().rows) {
    const count = steps[label.toLowerCase()];
    if (!count) continue;
    device.choose(label);
    if (device.page()?.title === label) device.choose(count);
    // New controls are offered for trying.
    if (!device.page()) {
      device.launch();
      device.choose("settings");
    }
  }
  device.menu("back");
  device.moveTo(-device.page().selected);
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
  device.choose("give it up");
  device.skipLesson();
}
