// A game whose files are not all there says so, and touches nothing.
import { expect } from "vitest";
import { APP_NAME, SAVE_SLOTS } from "../../firmware/formats/storage";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { BOARDS, builtFiles } from "../support/built";
import { goodSave, savesOn } from "../support/saves";
import { scenario } from "../support/scenario";

/** These are the launcher's, and the game reads neither. */
const UNREAD = /^(adder\.(info|img)|\.bootcde)$/;
const halfWritten = (bytes) => bytes.slice().fill(255, bytes.length >> 1);

/** Launches with `g.drawString` and `print` overheard. */
function wordsAtLaunch(device) {
  device.leave();
  device.ask(
    '(global.said="",global.print=function(s){said+=s},global.g&&(g.drawString=function(s){said+=s}),0)',
  );
  device.ask(`eval(require("Storage").read("${APP_NAME}"))`);
  const words = device.ask("said");
  device.ask("global.g&&delete g.drawString");
  return words;
}

scenario(
  "with a file missing, half-written or from another build, it asks to be flashed again",
  BOARDS,
  (device) => {
    const { id } = device.target;
    const saves = (device.leave(), savesOn(device));
    const other = builtFiles(id === "pixljs" ? "console" : "pixljs");
    const files = Object.entries(builtFiles(id)).filter(
      ([name]) => !UNREAD.test(name) && name !== APP_NAME,
    );
    for (const [name, bytes] of files) {
      // Another board's puzzles are fewer, but play as well.
      const foreign =
        name === LEVELS_NAME ? Uint8Array.of(1, 0, 0) : name !== "adder.puzzle" && other[name];
      const damages = [halfWritten(bytes), bytes.with(-1, 255), bytes.slice(0, -9), undefined];
      if (foreign && foreign.join() !== bytes.join()) damages.unshift(foreign);
      for (const damaged of damages.filter((each) => each?.join() !== bytes.join())) {
        device.leave();
        if (damaged) device.write(name, damaged);
        else device.ask(`require("Storage").erase("${name}")`);
        expect(wordsAtLaunch(device), name).toMatch(/Adder is damaged\.\sFlash it again/);
        expect(device.ask("typeof adder")).toBe("undefined");
      }
      device.write(name, bytes);
    }
    device.leave();
    expect(savesOn(device)).toEqual(saves);
    device.launch();
    expect(device.state()).toMatchObject({ screen: "menu", mode: "hunt" });
  },
  { [SAVE_SLOTS[0]]: goodSave() },
);
