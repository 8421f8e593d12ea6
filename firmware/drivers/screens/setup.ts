// The owner's own code, which may get a screen going and may send presses.
import { SETUP_NAME } from "../wiring";
import { reportFault } from "../pins";

type Ready = (graphics?: Graphics) => void;
type Press = (name: string) => void;

/** The build refuses `Function`, since code that is made from text cannot see its names. The owner's needs none. */
interface Interpreter {
  Function: (first: string, second: string, body: string) => (ready: Ready, press: Press) => void;
}

const PATIENCE_MS = 5000;
/** A picture with the pixels of a plain move, and the longest that it may take to show. */
const MOVE_SIDE = 20;
const SLOWEST_MS = 300;
/** A slow screen's first picture may take a minute, so the flasher is given this long to hear of it. */
const HEARING_MS = 3000;

const describe = (width: number, height: number, bpp: number) =>
  width + " x " + height + " at " + bpp + " bpp";

export function runOwnCode(ready: Ready, press: Press): void {
  const body = require("Storage").read(SETUP_NAME)!;
  (global as unknown as Interpreter).Function("ready", "press", body)(ready, press);
}

function millisecondsAMove(): number {
  const buffer = E.toString(new Uint8Array((MOVE_SIDE * MOVE_SIDE) / 8));
  const since = getTime();
  const palette = new Uint16Array(2);
  g.drawImage({ width: MOVE_SIDE, height: MOVE_SIDE, bpp: 1, buffer, palette }, 0, 0, {});
  flip();
  return ((getTime() - since) * 1000) | 0;
}

function startOn(graphics: Graphics, start: () => void): void {
  global.g = graphics;
  const taken = millisecondsAMove();
  if (taken < SLOWEST_MS) return start();
  reportFault("The screen is too slow to play, at " + taken + " ms a move. Try a driver");
  setTimeout(start, HEARING_MS);
}

export function openBySetup(start: () => void, press: Press): void {
  let timer = setTimeout(
    () => reportFault("The setup has not called ready(graphics)"),
    PATIENCE_MS,
  );
  runOwnCode((graphics) => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    const wanted = describe(wiring.width, wiring.height, wiring.bpp);
    const given =
      graphics instanceof Graphics
        ? describe(graphics.getWidth(), graphics.getHeight(), graphics.getBPP())
        : "no Graphics";
    if (given === wanted) startOn(graphics!, start);
    else reportFault("The setup gave " + given + ", and the config says " + wanted);
  }, press);
}

/** A screen with no buffer has no flip. */
export function flip(): void {
  (g as Partial<Graphics>).flip?.();
}

/** Espruino's modules for OLEDs have these two. Returns whether it could. */
export function showBySetup(isOn: boolean): boolean {
  const screen = g as object as { off?: () => void; on: () => void };
  if (!screen.off) return false;
  if (isOn) screen.on();
  else screen.off();
  return true;
}
