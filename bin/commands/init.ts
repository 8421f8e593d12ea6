// Writes a config for a board of the owner's own.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readConfig } from "../../firmware/disk/config-file";
import { ownPath } from "../../firmware/disk/paths";
import { refuseExisting, writeUserFile } from "../../firmware/disk/user-files";
import { CONFIG_NAME } from "../../firmware/formats/config";
import { readNames } from "../../firmware/formats/names";
import { BOARDS, configFor, SCREENS, SETUP_FILE, type BoardName } from "../support/starter";

const BLANK_KEYS = ["$schema", "version", "folder"];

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
  first: string | undefined,
  second: string | undefined,
  flags: { screen?: string; board?: string; config?: string; force?: boolean },
): void {
  const boards = Object.keys(BOARDS) as BoardName[];
  const isBoardFirst = boards.some((name) => name === first?.toLowerCase());
  const [named, on] = isBoardFirst ? [second, first] : [first, second];
  const [screen] = readNames("screen", [named ?? flags.screen ?? "ssd1306"], Object.keys(SCREENS));
  const [board] = readNames("board", [on ?? flags.board ?? "pico"], boards);
  const path = flags.config ?? CONFIG_NAME;
  const files = new Map([[path, configFor(screen, board)]]);
  if (screen === "other")
    files.set(
      join(dirname(path), SETUP_FILE),
      readFileSync(ownPath("bin/support/screen-setup.txt"), "utf8").replace(
        /scl: \w+, sda: \w+/,
        `scl: ${BOARDS[board].pins.scl}, sda: ${BOARDS[board].pins.sda}`,
      ),
    );
  for (const name of files.keys())
    if (!flags.force && !(name === path && isBlank(path))) refuseExisting(name);
  for (const [name, text] of files) writeUserFile(name, text, true);
  console.log(
    `Wrote ${[...files.keys()].join(" and ")} for the screen ${screen} on an ${BOARDS[board].name}. Set your pins there, then run \`adder flash\`.`,
  );
}
