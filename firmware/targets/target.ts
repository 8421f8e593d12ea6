import type { Display } from "../../src/view/surface";
import type { Glass } from "../formats/diy/panels";
import type { Feature } from "../formats/names";
import type { Role, Wiring } from "../drivers/wiring";

/** What the desktop needs to know of a board, to build for it, flash it and simulate it. */
export interface Target {
  /** The name of its files in firmware/boards and firmware/targets/boards, and of its folder in dist. */
  id: string;
  name: string;
  /** The values of `process.env.BOARD` that it runs on. None means any. */
  models: string[];
  display: Display;
  /** How the game is started: from Bangle.js's launcher, at power-on, or by hand. */
  start: "launcher" | "boot" | "prompt";
  /** Bytes for all the files of a build. */
  budget: number;
  /** Blocks of RAM that the game may take. The build spends what is left of them on speed. */
  ram: number;
  /** How many turns of a game it keeps for a replay. Each takes a byte of RAM, and of each save. */
  turns: number;
  /** What it carries, unless flash.config.json chooses otherwise. Modes go by their names in lower case. */
  modes: "all" | string[];
  features: Feature[];
  /** The modes that its screen is too small for, and whether the campaign's levels are too. */
  tooLarge?: string[];
  lacksCampaign?: boolean;
  /** Modes and features that the build may leave out to meet the budget, and those that it did. */
  spare?: string[];
  trimmed?: string[];
  /** Nearly all of its paged code is squeezed, since it would otherwise lose a mode. */
  isTight?: boolean;
  /** The pins of a board that the config describes, and the owner's code for it. */
  wiring?: Wiring;
  setup?: string;
  /** Of a colour screen that Adder drives, for the model of it. */
  glass?: Glass;
  /** The buttons in order from BTN1, and where a drawing of the device puts them. */
  buttons: Button[];
  /** The screen's halves as BTN4 and BTN5, or a full touch screen. */
  touch?: "halves" | "full";
  /** It can be steered by tilting. */
  tilts?: boolean;
  /** Its firmware makes the gestures, as the finger lifts, and a swipe must be twice as long. */
  slowGestures?: boolean;
  /** Its firmware cannot show a notification over an app. */
  lacksOverlays?: boolean;
  /** Holding this button leaves the app. */
  quitButton?: number;
  /** Whether the device's own theme starts dark. */
  darkTheme?: boolean;
}

export interface Button {
  side: "left" | "right";
  /** How far down that side, from 0 to 1. */
  at: number;
  /** What it does in a menu, so that a keyboard or a gamepad can press it. */
  menu: "up" | "down" | "select" | "back";
  /** Its name, if it is not BTN and a number. */
  role?: Role;
}
