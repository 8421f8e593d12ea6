// What every Bangle.js has in common.
import type { Listeners } from "../../src/app/board";

/** The firmware counts a minute without input at most, so it never reaches this many seconds. */
const OUT_OF_REACH = 120;

const watch = {
  /** The owner's settings. */
  lockTimeout: 0,
  lcdPowerTimeout: 0,
  backlightTimeout: 0,
  hasTwelveHours: false,
  /** Whether a game's own timeout stands in their place. */
  keptLit: false,
};

/** Adder gives setUI no `remove` handler, so leaving resets the interpreter and nothing remains. */
export function openBangle(listeners: Listeners): void {
  readSettings();
  Bangle.setUI();
  if (global.WIDGETS) silence(global.WIDGETS);
  Bangle.on("lock", (locked) => (locked ? listeners.sleep() : listeners.wake()));
  Bangle.on("lcdPower", (on) => (on ? listeners.wake() : listeners.sleep()));
  E.on("kill", listeners.leave);
}

/** Apart, because a listener keeps alive every local of the function that made it. */
function readSettings(): void {
  "cold";
  const options = Bangle.getOptions();
  watch.lockTimeout = options.lockTimeout;
  watch.lcdPowerTimeout = options.lcdPowerTimeout;
  watch.backlightTimeout = options.backlightTimeout;
  watch.hasTwelveHours = !!require("Storage").readJSON("setting.json", true)?.["12hour"];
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
  const wasKeptLit = watch.keptLit;
  watch.keptLit = seconds !== undefined;
  // Unlocking resets the touch chip, even if the watch is not locked, and so loses a finger that is down.
  if (watch.keptLit && Bangle.isLocked()) Bangle.setLocked(false);
  if (watch.keptLit || (wasKeptLit && Bangle.isLCDOn() && !Bangle.isLocked())) {
    // A timeout counts from the last touch or press, which may be long ago. This makes it count from now.
    Bangle.setLCDTimeout(OUT_OF_REACH);
    Bangle.setLCDPower(true);
  }
  if (watch.keptLit) Bangle.setLCDTimeout(seconds!);
  else if (wasKeptLit)
    Bangle.setOptions({
      lockTimeout: watch.lockTimeout,
      lcdPowerTimeout: watch.lcdPowerTimeout,
      backlightTimeout: watch.backlightTimeout,
    });
}

/** A schedule can turn quiet mode on at any time, and no event tells of it. */
export function quiet(): boolean {
  return !!require("Storage").readJSON("setting.json", true)?.quiet;
}

/** As its owner likes it: in 24 hours or in 12. */
export function time(): string {
  const now = new Date();
  const hours = now.getHours();
  return (
    (watch.hasTwelveHours ? hours % 12 || 12 : hours) + ":" + ("0" + now.getMinutes()).slice(-2)
  );
}

export function beep(milliseconds: number, hertz: number): void {
  void Bangle.beep(milliseconds, hertz);
}

export function buzz(milliseconds: number): void {
  void Bangle.buzz(milliseconds);
}
