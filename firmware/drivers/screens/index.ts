// Whichever screen the config names. The build keeps only its driver.
import type { Surface } from "../../../src/view/surface";
import { pixels } from "../pixels";
import { canvasOf, streamed } from "../streamed";
import { sendCommands } from "./bus";
import { openColour, showColour } from "./colour";
import { openFramebuffer, sendFrame, splitBefore } from "./framebuffer";
import { flip, openBySetup, runOwnCode, showBySetup } from "./setup";
import { Command } from "./ssd1306";

const IS_BY_SETUP = wiring.driver === "setup";
const IS_STREAMED = !!wiring.panel;

export const surface: Surface = IS_STREAMED ? streamed : pixels;
export const flush = IS_STREAMED ? undefined : IS_BY_SETUP ? flip : sendFrame;
export const beforeTile = IS_STREAMED || IS_BY_SETUP ? undefined : splitBefore;

/** Calls `start` once there is something to draw on. `press` is for the owner's code. */
export function openScreen(start: () => void, press: (name: string) => void): void {
  if (IS_BY_SETUP) return openBySetup(start, press);
  if (wiring.hasSetup) runOwnCode(() => {}, press);
  // A streamed screen only measures text with it.
  global.g = IS_STREAMED ? canvasOf(1, 1) : openFramebuffer();
  if (!IS_STREAMED) return start();
  openColour(() => {
    start();
    showColour(true);
  });
}

/** Lights the screen or darkens it, and returns whether it could. The picture stays in its memory. */
export function showScreen(isOn: boolean): boolean {
  if (IS_BY_SETUP) return showBySetup(isOn);
  if (IS_STREAMED) showColour(isOn);
  else if (display.glows) sendCommands([Command.Off + +isOn]);
  return IS_STREAMED || !!display.glows;
}
