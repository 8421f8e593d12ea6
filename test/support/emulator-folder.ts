import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { EmulatorSource } from "../../sim/emulator/core";

export const EMULATOR = process.env.ESPRUINO_EMULATOR;
export const NO_EMULATOR = "Set ESPRUINO_EMULATOR to the emu folder of espruino/EspruinoWebIDE.";

export const SOURCE: EmulatorSource = {
  read(name) {
    if (!EMULATOR) throw new Error(NO_EMULATOR);
    return readFileSync(join(EMULATOR, name), "utf8");
  },
  require: createRequire(import.meta.url),
  folder: EMULATOR,
};
