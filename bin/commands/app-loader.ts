// Writes the folder that goes into apps/ of a fork of espruino/BangleApps.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { firmwareFor } from "../../firmware/build/cache";
import { ownPath } from "../../firmware/disk/paths";
import { writeUserFile } from "../../firmware/disk/user-files";
import { VERSION } from "../../firmware/disk/version";
import { OLDEST_FIRMWARE } from "../../firmware/flasher/device";
import { toBase64 } from "../../firmware/formats/bytes";
import { UserError } from "../../firmware/formats/errors";
import { APP_NAME, ICON_NAME, INFO_NAME, SAVE_NAMES } from "../../firmware/formats/storage";
import type { Firmware } from "../../firmware/targets/firmware";
import { loadTargets } from "../../firmware/targets/load";
import { VirtualBoard } from "../../sim/board/board";
import { iconPng, toPng } from "../../sim/pictures/png";

/** The App Loader counts in hundredths: 1.2.3 is 1.23. */
const [MAJOR, MINOR, PATCH] = VERSION.split(".");
const LOADER_VERSION = `${MAJOR}.${MINOR}${PATCH}`;

function screenshots({ target, files }: Firmware): Record<string, Buffer> {
  const board = new VirtualBoard(target, { files });
  const shoot = () => toPng({ ...target.display, pixels: board.lcd!.shown });
  board.open();
  const menu = shoot();
  board.adder!.start("maze", { level: 4, length: 14, seed: 3 });
  for (const [direction, ticks] of [
    ["right", 7],
    ["down", 4],
    ["right", 5],
  ] as const) {
    board.adder!.turn(direction);
    for (let tick = 0; tick < ticks; tick++) board.clock.run(board.clock.untilNext());
  }
  return { [`${target.id}-game.png`]: shoot(), [`${target.id}-menu.png`]: menu };
}

export async function appLoader(
  folder: string,
  flags: { author: string; force?: boolean },
): Promise<void> {
  if (!flags.force && existsSync(folder) && readdirSync(folder).length)
    throw new UserError(`${folder} is not empty. Pass --force to write into it.`);
  const watches = (await loadTargets()).filter((target) => target.start === "launcher");
  const output: Record<string, string | Uint8Array> = {
    "app.png": iconPng(),
    "README.md": readFileSync(ownPath("bin/support/app-loader-readme.md")),
    ChangeLog: `${LOADER_VERSION}: Adder ${VERSION}\n`,
  };
  const storage: object[] = [];
  const pictures: string[] = [];
  for (const target of watches) {
    const firmware = await firmwareFor(target);
    for (const [name, bytes] of Object.entries(firmware.files)) {
      // The App Loader writes the .info file itself, and takes an icon as an expression.
      if (name === INFO_NAME) continue;
      const isIcon = name === ICON_NAME;
      // It also rewrites any other .js file, which would break the offsets and the names that ours share.
      const plain = name.slice("adder.".length).replace(/\.js$/, "");
      const url = `${target.id}-${isIcon ? "icon.js" : name === APP_NAME ? "app.min.js" : `${plain}.bin`}`;
      output[url] = isIcon ? `atob("${toBase64(bytes)}")\n` : bytes;
      storage.push({ name, url, supports: [target.models[0]], ...(isIcon && { evaluate: true }) });
    }
    const shots = screenshots(firmware);
    Object.assign(output, shots);
    pictures.push(...Object.keys(shots));
  }
  const metadata = {
    id: "adder",
    name: "Adder",
    version: LOADER_VERSION,
    author: flags.author,
    description:
      "Snake in eight modes, with two campaigns, a daily game, records, and duels against the computer or a friend.",
    icon: "app.png",
    screenshots: pictures.map((url) => ({ url })),
    tags: "game",
    supports: watches.map((target) => target.models[0]),
    requires_firmware: OLDEST_FIRMWARE,
    readme: "README.md",
    allow_emulator: true,
    storage,
    data: SAVE_NAMES.map((name) => ({ name })),
  };
  output["metadata.json"] = JSON.stringify(metadata, null, 2) + "\n";
  for (const [name, data] of Object.entries(output)) writeUserFile(join(folder, name), data, true);
  console.log(`Wrote ${folder}. In a fork of espruino/BangleApps it belongs at apps/adder.`);
}
