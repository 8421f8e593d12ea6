// A player's way through every mode in every look, with the board's own controls.
// The benchmark meters each step of it, and the profile counts what runs in each.
import { modesOf } from "../../firmware/targets/contents";
import type { Device } from "./device";
import { change, LOOKS } from "./rows";

const LONGEST_GAME = 100;
/** Bangle.js 2's one button moves down a row when it is held. */
const HOLD_MS = 450;
const FINGER_STEP = 14;

export type Kind = "launch" | "menu" | "choose" | "turn" | "pause" | "undo" | "other";

export interface Walker {
  /** Runs one step. */
  step(kind: Kind, where: string, action: () => void): void;
  /** Starts the game, as a step. */
  launch(where: string): void;
  /** Leaves the game, and erases its saves. */
  forget(): void;
}

export function walkThrough(device: Device, { step, launch, forget }: Walker): void {
  const hasDown = device.target.touch !== "full" || device.target.buttons.length > 1;
  const down = () => (hasDown ? device.menu("down") : device.press(1, HOLD_MS));

  function moveDown(rows: number, where: string): void {
    for (let row = 1; row <= rows; row++) step("menu", `${where}, to row ${row + 1}`, down);
  }

  /** Each place that the touch screen reports is a move of its own. */
  function drag(): void {
    const { width, height } = device.target.display;
    for (let y = height - 1; y > 0; y -= FINGER_STEP)
      step("menu", "a step of a finger", () => device.finger(width / 2, y, true));
    device.finger(width / 2, 0, false);
  }

  const select = () => device.menu("select");

  /** From the main menu, and back to it. */
  function play(mode: string, where: string): void {
    if (device.isUnderMore(mode)) {
      moveDown(device.rowsTo("more games"), "the main menu");
      step("other", "more games", select);
    }
    moveDown(device.rowsTo(mode), "the list of games");
    if (["maze", "duel", "quest", "puzzle"].includes(mode))
      step("other", `the menu of ${where}`, select);
    if (mode === "duel") moveDown(device.rowsTo("hard"), "the Duel menu");
    step("choose", where, select);
    // While another game is under way, that led to a question.
    if (device.page()) {
      device.run(500);
      moveDown(1, "the question");
      step("choose", `${where}, giving another up`, select);
    }
    if (device.state().screen === "menu") step("choose", `${where}, after its lesson`, select);
    step("turn", where, select);
    if (mode !== "puzzle") device.ticks(1);
    step("pause", where, () => device.pauseButton());
    if (mode === "puzzle") step("undo", where, select);
    step("other", `leaving ${where}`, () => device.choose(mode === "puzzle" ? 3 : 1));
  }

  for (const [look, settings] of Object.entries(LOOKS)) {
    forget();
    launch("with no save");
    if (device.target.touch === "full") {
      drag();
      device.launch();
    }
    step("other", "the settings", () => change(device, settings));
    launch(`with the setting ${look}`);
    for (const mode of modesOf(device.target)) play(mode, `${mode}, ${look}`);
    launch("with a game to continue");
    step("choose", `continuing, ${look}`, select);
    step("other", `the count-down, ${look}`, () => device.run(2000));
    device.start("classic");
    step("other", `a game to its end, ${look}`, () => {
      select();
      for (let tick = 0; tick < LONGEST_GAME; tick++) device.wake();
    });
  }
}
