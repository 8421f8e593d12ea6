// What each of a board's controls does, found by trying it on the built game. So it cannot disagree with the key maps.
import type { Files } from "../../firmware/formats/storage";
import { modesOf } from "../../firmware/targets/contents";
import type { Target } from "../../firmware/targets/target";
import type { Direction } from "../../src/adder";
import { VirtualBoard } from "./board";

export interface Control {
  name: string;
  inMenu?: string;
  inPlay?: string;
}

type Use = (board: VirtualBoard) => void;

const PRESS_MS = 100;
const HOLD_MS = 600;
const STROKES: Record<string, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
/** By the ways that a snake then goes, which was heading right and which was heading down. */
const STEERING: Record<string, string | undefined> = {
  "up,down": "steers up",
  "right,right": "steers right",
  "down,down": "steers down",
  "right,left": "steers left",
  "down,left": "turns right",
  "up,right": "turns left",
};

const pressing =
  (index: number, milliseconds: number): Use =>
  (board) => {
    board.button(index, true);
    board.clock.run(milliseconds);
    board.button(index, false);
  };

const touching =
  (x: number, y: number, [across, down] = [0, 0]): Use =>
  (board) => {
    for (const step of [0, 1, 2]) board.finger(x + 22 * step * across, y + 22 * step * down, true);
    board.finger(x + 44 * across, y + 44 * down, false);
  };

function usesOf({ buttons, touch, display, wiring }: Target): [string, Use][] {
  const middle = display.width / 2;
  const names = buttons.map(({ role }, index) =>
    !role
      ? `Button ${index + 1}`
      : wiring!.buttons[index]
        ? `The ${role} button`
        : `A push ${role}`,
  );
  return [
    ...names.map((name, index): [string, Use] => [name, pressing(index + 1, PRESS_MS)]),
    ...names.map((name, index): [string, Use] => [`${name}, held`, pressing(index + 1, HOLD_MS)]),
    ...(touch ? [["A tap on the left", touching(middle / 3, middle)] as [string, Use]] : []),
    ...(touch ? [["A tap on the right", touching((5 * middle) / 3, middle)] as [string, Use]] : []),
    ...Object.entries(touch === "full" ? STROKES : {}).map(([way, step]): [string, Use] => [
      `A swipe ${way}`,
      touching(middle, middle, step),
    ]),
  ];
}

/** `files` have the player's settings, and so their chosen controls. `open` shows the page of settings. A game that throws has none. */
export function probeControls(target: Target, files: Files, open: Use): Control[] {
  const board = new VirtualBoard(target, { files });
  const after = (use: Use) => (use(board), board.clock.run(PRESS_MS), board.adder);

  function inMenu(use: Use): string | undefined {
    board.open();
    open(board);
    // A joystick's pushes take time to be read.
    board.clock.run(2000);
    const before = board.adder!.menu()!;
    const page = after(use)?.menu();
    if (page?.title !== before.title) return page?.title === "" ? "goes back" : "chooses";
    if (page.selected === before.selected) return undefined;
    return page.selected === before.selected + 1 ? "moves down" : "moves up";
  }

  function inPlay(use: Use): string | undefined {
    const ways = (["right", "down"] as Direction[]).map((heading) => {
      board.open();
      board.adder!.start(modesOf(target)[0], { speed: 1, seed: 1 });
      board.adder!.turn(heading);
      if (after(use)?.state().screen !== "playing") return "paused";
      board.clock.run(1000);
      return board.adder!.state().snakes[0].direction;
    });
    return ways[0] === "paused" ? "pauses" : STEERING[ways.join()];
  }

  const all: Control[] = [];
  board.guard(() => {
    for (const [name, use] of usesOf(target))
      all.push({ name, inMenu: inMenu(use), inPlay: inPlay(use) });
  });
  const saysMore = (control: Control) => {
    const pressed = all.find(({ name }) => `${name}, held` === control.name);
    const isOther = (use: "inMenu" | "inPlay") => control[use] && control[use] !== pressed?.[use];
    return isOther("inMenu") || isOther("inPlay");
  };
  return board.errors.length ? [] : all.filter(saysMore);
}
