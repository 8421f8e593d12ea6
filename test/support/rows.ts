import { MODE_NAMES } from "../../firmware/formats/names";

/** Rows of the main menu, which opens with Play and then lists the modes. */
export const Row = {
  Maze: 1 + MODE_NAMES.indexOf("maze"),
  Duel: 1 + MODE_NAMES.indexOf("duel"),
  Settings: 1 + MODE_NAMES.length,
};

/** Rows of the Settings menu, and of the Duel menu. */
export const Setting = { Look: 2, Grid: 4 };
export const Duel = { Friend: 3, Arena: 4, Host: 5, Join: 6 };

/** Each way that a game can look, as choices in the Settings menu. Each is counted from the last. */
export const LOOKS = {
  plain: [],
  neon: [Setting.Look],
  rainbow: [Setting.Look, 0],
  grid: [Setting.Grid],
} satisfies Record<string, number[]>;
