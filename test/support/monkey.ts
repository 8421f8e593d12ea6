// Random use of a device, for the endurance tests: short on the virtual boards, long on the emulator.
import { expect } from "vitest";
import { PUZZLES } from "../../firmware/formats/names";
import { entriesIn } from "../../firmware/formats/saves";
import { featuresOf, modesOf } from "../../firmware/targets/contents";
import { seededRandom } from "../../sim/board/random";
import type { Direction } from "../../src/adder";
import { STEPS, type Device } from "./device";
import { storedOn } from "./saves";
import { differing } from "./scenario";

const DIRECTIONS = Object.keys(STEPS) as Direction[];
const CHECK_EVERY = 50;
const DAY = 86_400;

/** A launch and Continue paint a puzzle afresh. Its hint may still be playing. */
function expectTruePuzzle(device: Device): boolean {
  device.run(4000);
  const [before, painted] = [device.state(), device.pixels()];
  if (before.screen !== "playing" || !before.tick) return false;
  device.launch();
  device.ask('adder.resume("puzzle")');
  expect([device.state(), differing(painted, device.pixels())]).toEqual([before, 0]);
  return true;
}

/** Pausing and resuming paints the game afresh. It must show what was painted by difference. */
export function expectTrueScreen(device: Device): boolean {
  const { screen, tick, mode, score } = device.state();
  if (mode === "puzzle") return screen === "playing" && expectTruePuzzle(device);
  // A count-down and the rest between two rounds have words on the screen.
  if (screen !== "playing" || !device.timers() || device.ticks().screen !== "playing") return false;
  // At top speed, a tick that eats leaves the bar to the next.
  if (device.state().score !== score) return expectTrueScreen(device);
  const painted = device.pixels();
  const before = device.state();
  device.ask("adder.pause()");
  device.menu("select");
  if (device.state().screen !== "playing") return false;
  // Pressing takes 60 ms of the count-down's 1,200, unless the button acts as it is let go. A key takes none.
  device.run(device.target.buttons.length > 1 ? 1175 : 1205);
  expect(device.state()).toEqual(before);
  expect(differing(painted, device.pixels()), `${before.mode} after tick ${tick}`).toBe(0);
  return true;
}

/** As a notification does: it draws with a font and a clip of its own, and covers the screen. */
export function cover(device: Device, showing: boolean): void {
  const image = "{width:8,height:8,bpp:1,buffer:new ArrayBuffer(8)},0,0";
  if (showing) device.ask('(g.setFont("4x6",1),g.setColor(1234),g.fillRect(20,20,90,90),0)');
  if (device.target.id === "banglejs1") device.ask(`Bangle.setLCDOffset(${showing ? -40 : 0})`);
  else device.ask(`Bangle.setLCDOverlay(${showing ? image : ""})`);
  device.run(50);
}

/** The old saves are the trash. Whatever lies after them moves, even if the game is reading it in place. */
export function compact(device: Device): void {
  device.ask('require("Storage").compact()');
}

/** The next midnight passes in two seconds. */
export function nearMidnight(device: Device): void {
  device.setTime((Math.floor(device.ask<number>("getTime()") / DAY + 0.001) + 1) * DAY - 2);
}

/** If the power went now, Storage would have the best and the stars that a finished game shows. Returns whether one does. */
export function expectKept(device: Device): boolean {
  device.run(1);
  const { screen, mode, best } = device.state();
  if (screen !== "over") return false;
  const { level, stars } = device.progress();
  const { notes, sections } = storedOn(device);
  expect(
    [notes.get(`best:${mode}`) ?? 0, entriesIn(sections.get(`stars:${mode}`)).get(level) ?? 0],
    mode,
  ).toEqual([best, stars]);
  return true;
}

/** What some random inputs came across. */
interface Seen {
  screens: Set<string>;
  /** The titles of the menus. */
  pages: Set<string>;
  /** How many screens were compared with a repaint, and how many results with Storage. */
  compared: number;
  kept: number;
  undone: number;
  resumed: number;
}

export function mash(device: Device, count: number, seed: number): Seen {
  const random = seededRandom(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const { buttons, touch, display, start } = device.target;
  const modes = modesOf(device.target);
  const names = [...modes, ...featuresOf(device.target).filter((name) => name === "daily")];
  const running = () => device.ask("typeof adder") === "object";
  const result: Seen = {
    screens: new Set(),
    pages: new Set(),
    compared: 0,
    kept: 0,
    undone: 0,
    resumed: 0,
  };

  const button = () => 1 + below(buttons.length);

  function pressTogether(first: number, second: number): void {
    if (first !== second) device.button(first, true);
    device.press(second);
    if (first !== second) device.button(first, false);
  }

  function resume(name: string): void {
    try {
      device.ask(`adder.resume("${name}")`);
      result.resumed++;
    } catch (error) {
      expect(String(error)).toContain("one with an unfinished game");
    }
  }

  function undo(): void {
    const { mode, screen, tick } = device.state();
    if (mode !== PUZZLES || screen !== "playing" || !tick) return;
    device.ask("adder.undo()");
    expect(device.state().tick).toBe(tick - 1);
    result.undone++;
  }

  function input(): void {
    const kind = below(200);
    if (kind < 1) device.launch();
    else if (kind < 3 && start === "launcher") {
      device.ask("Bangle.setLocked(true)");
      device.run(below(500));
      device.ask("Bangle.setLocked(false)");
    } else if (kind < 5 && start === "launcher" && !device.target.lacksOverlays) {
      cover(device, true);
      device.run(below(500));
      cover(device, false);
    } else if (kind === 5) compact(device);
    else if (kind < 9) device.start(modes[below(modes.length)], { seed: below(1000) });
    else if (kind === 9) device.start(PUZZLES, { level: 1 + below(20) });
    else if (kind < 12) resume(names[below(names.length)]);
    else if (kind === 12) nearMidnight(device);
    else if (kind < 20) undo();
    else if (!buttons.length)
      device.type(["w", "a", "s", "d", " ", "\r", "\x1b[A", "\x1b[D", "\x1b", "q"][below(10)]);
    else if (touch === "full" && kind < 40)
      device.whileBusy(() => device.swipe(DIRECTIONS[below(4)]));
    else if (touch === "full" && kind < 110) device.swipe(DIRECTIONS[below(4)]);
    else if (touch && kind < 150) device.tap(below(display.width), below(display.height));
    else if (kind < 185) device.press(button());
    else if (kind < 190) device.press(button(), below(1000));
    else pressTogether(button(), button());
    // Now and then it looks away for long enough to crash.
    if (!below(100)) device.run(6000);
    device.run(below(4) ? below(120) : below(900));
  }

  for (let done = 1; done <= count; done++) {
    input();
    // It has found Exit.
    if (!running()) device.launch();
    if (done % 2 === 0) {
      const { screen } = device.state();
      result.screens.add(screen);
      if (screen === "menu") result.pages.add(device.page()?.title ?? "");
      if (screen === "over" && done % 10 === 0) result.kept += +expectKept(device);
    }
    if (done % CHECK_EVERY) continue;
    expect(device.errors()).toEqual([]);
    expect(device.timers()).toBeLessThanOrEqual(1);
    result.compared += +expectTrueScreen(device);
  }
  return result;
}

/** Whatever the screen, the menu's own buttons must lead to a game that moves. */
export function expectNoDeadEnd(device: Device): void {
  for (
    let tries = 0;
    tries < 30 && !["ready", "playing"].includes(device.state().screen);
    tries++
  ) {
    device.run(800);
    const page = device.page();
    if (page) device.choose((page.title ? page.rows.length - 1 : 0) - page.selected);
    else if (device.state().screen === "paused") device.choose(tries % 2);
    else if (tries % 2 && device.state().screen === "menu") device.pauseButton();
    else device.menu("select");
    if (device.ask("typeof adder") !== "object") device.launch();
  }
  expect(["ready", "playing"]).toContain(device.state().screen);
}
