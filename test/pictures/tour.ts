// Walks a device through every screen. The pictures and the pixel comparison both use it.
import { MODE_NAMES } from "../../firmware/formats/names";
import { botGame } from "../support/bots";
import type { Device } from "../support/device";
import { playThrough } from "../support/replays";
import { Row } from "../support/rows";

/** The tick and the level at which a mode makes a good picture. */
const MOMENTS: Record<string, [tick: number, level: number] | undefined> = {
  retro: [150, 1],
  wrap: [300, 1],
  maze: [90, 9],
  timed: [200, 1],
  hunt: [5, 8],
  duel: [50, 0],
};

export function tourScreens(device: Device, look: (name: string) => void): void {
  const board = device.target.id;
  const step = (name: string, action: () => unknown) => (action(), look(name));
  const toMenu = () => (device.ask("adder.pause()"), device.choose(1));

  look("title");
  step("title-end", () => device.menu("up"));
  step("levels", () => (device.menu("down"), device.choose(Row.Maze)));
  step("duels", () => device.choose(1, Row.Duel));
  step("settings", () => (device.menu("up", "select"), device.choose(Row.Settings)));
  step("ready", () => device.start("classic"));
  step("classic", () => playThrough(device, botGame(board, "classic", 420)));
  step("paused", () => device.pauseButton());
  step("count-down", () => device.pauseButton());
  step("over", () => device.ticks(40));
  for (const mode of MODE_NAMES.slice(1)) {
    const [ticks, level] = MOMENTS[mode] ?? [20, 1];
    step(mode, () =>
      playThrough(
        device,
        botGame(board, mode, ticks, { level, seed: 5, length: mode === "hunt" ? 6 : 0 }),
      ),
    );
  }
  step("two-players", () => device.start("duel", { rival: 0 }));
  step("round-over", () => (device.turn("up"), device.ticks(3)));
  // Settings has Look in row 2, Theme in row 3 and Grid in row 4.
  const looks = { neon: [2, 1, 0], "rainbow-grid": [2, 2], "plain-other-theme": [2, 1, 0, 1] };
  for (const [name, rows] of Object.entries(looks)) {
    toMenu();
    device.choose(Row.Settings, ...rows);
    if (name.startsWith("plain") && !device.target.darkTheme) device.menu("up", "select");
    step(name, () => playThrough(device, botGame(board, "classic", 300, { seed: 2 })));
  }
}
