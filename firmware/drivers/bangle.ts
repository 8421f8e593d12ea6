// What Bangle.js 1 and 2 have in common.
import type { Listeners } from "../../src/app/board";

/** The owner's settings. */
const watch = {} as BangleTimeouts & { quiet: boolean };

/** Adder gives setUI no `remove` handler, so leaving resets the interpreter and nothing remains. */
export function openBangle(listeners: Listeners): void {
  readSettings();
  Bangle.setUI();
  if (global.WIDGETS) silence(global.WIDGETS);
  Bangle.on("lock", (locked) => locked && listeners.sleep());
  Bangle.on("lcdPower", (on) => on || listeners.sleep());
  E.on("kill", listeners.leave);
}

/** Apart, because a listener keeps alive every local of the function that made it. */
function readSettings(): void {
  "cold";
  const options = Bangle.getOptions();
  watch.lockTimeout = options.lockTimeout;
  watch.lcdPowerTimeout = options.lcdPowerTimeout;
  watch.backlightTimeout = options.backlightTimeout;
  watch.quiet = !!(require("Storage").readJSON("setting.json", true) || {}).quiet;
}

/** A fast-loading launcher leaves its widgets running, and they would draw over the game. */
function silence(widgets: NonNullable<typeof WIDGETS>): void {
  Bangle.drawWidgets = () => {};
  for (const name in widgets) {
    widgets[name].draw = Bangle.drawWidgets;
    widgets[name].area = "";
  }
}

export function keepLit(seconds: number | undefined): void {
  if (seconds === undefined)
    Bangle.setOptions({
      lockTimeout: watch.lockTimeout,
      lcdPowerTimeout: watch.lcdPowerTimeout,
      backlightTimeout: watch.backlightTimeout,
    });
  else {
    Bangle.setLCDTimeout(seconds);
    Bangle.setLCDPower(true);
    Bangle.setLocked(false);
  }
}

export function beep(milliseconds: number, hertz: number): void {
  if (!watch.quiet) void Bangle.beep(milliseconds, hertz);
}

export function buzz(milliseconds: number): void {
  if (!watch.quiet) void Bangle.buzz(milliseconds);
}
