// Writes a config for a board of the owner's own, wired as docs/your-board.md shows.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readConfig } from "../../firmware/disk/config-file";
import { ownPath } from "../../firmware/disk/paths";
import { refuseExisting, writeUserFile } from "../../firmware/disk/user-files";
import { CONFIG_NAME } from "../../firmware/formats/config";
import { readNames } from "../../firmware/formats/names";

const SETUP_FILE = "screen.js";
const BLANK_KEYS = ["$schema", "version", "folder"];

const SCREENS: Record<string, string> = {
  ssd1306: `"driver": "ssd1306",
      "scl": "B6", // may be marked SCK
      "sda": "B7",
      "height": 64, // or 32
      "address": "0x3C" // a few are at "0x3D"`,
  "ssd1306-spi": `"driver": "ssd1306",
      "sck": "B13", // may be marked D0 or CLK
      "mosi": "B15", // may be marked D1 or DIN
      "dc": "B14",
      "cs": "B10", // leave it out if the screen has none
      "rst": "B1",
      "height": 64 // or 32`,
  pcd8544: `"driver": "pcd8544",
      "sck": "B13", // marked CLK
      "mosi": "B15", // marked DIN
      "dc": "B14",
      "ce": "B10",
      "rst": "B1",
      "contrast": 0.5 // from 0 to 1: raise it if the picture is faint`,
  other: `"setup": "${SETUP_FILE}", // your own code, which gets the screen going
      "width": 128, // 84 to 320
      "height": 64, // 48 to 240
      "bpp": 1 // bits a pixel`,
};

const configFor = (screen: string) => `{
  "version": 1,
  "board": "diy",
  // \`adder devices\` lists the ports in reach.
  // "port": "/dev/ttyACM0",
  "diy": {
    // These pins suit an Espruino Pico. Any others will do.
    "screen": {
      ${SCREENS[screen]}
    },
    // Give left and right, or all four ways. Select is optional with either set.
    // A button joins its pin to ground. For one that joins it to 3.3 V,
    // write { "pin": "B3", "closesTo": "power" }. BTN1 is the board's own.
    "buttons": { "up": "B3", "down": "B4", "left": "B5", "right": "A8", "select": "BTN1" },
    // A piezo buzzer, between this pin and ground.
    // "buzzer": "A7",
    // The kB of Storage that the game may take. A Pico has room for 40.
    "budget": 30
  }
}
`;

/** Such as the one in a fresh clone. Nothing is lost with it. */
function isBlank(path: string): boolean {
  try {
    const { levels = [], ...rest } = readConfig(path);
    return !levels.length && Object.keys(rest).every((key) => BLANK_KEYS.includes(key));
  } catch {
    return false;
  }
}

export function init(
  named: string | undefined,
  flags: { screen?: string; config?: string; force?: boolean },
): void {
  const [screen] = readNames("screen", [named ?? flags.screen ?? "ssd1306"], Object.keys(SCREENS));
  const path = flags.config ?? CONFIG_NAME;
  const files = new Map([[path, configFor(screen)]]);
  if (screen === "other")
    files.set(
      join(dirname(path), SETUP_FILE),
      readFileSync(ownPath("bin/support/screen-setup.txt"), "utf8"),
    );
  for (const name of files.keys())
    if (!flags.force && !(name === path && isBlank(path))) refuseExisting(name);
  for (const [name, text] of files) writeUserFile(name, text, true);
  console.log(
    `Wrote ${[...files.keys()].join(" and ")} for the screen ${screen}. Set your pins there, then run \`adder flash\`.`,
  );
}
