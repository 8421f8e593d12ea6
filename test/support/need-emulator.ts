// For the commands that are no use without the emulator.
import { EMULATOR, NO_EMULATOR } from "./emulator-folder";

if (!EMULATOR) {
  console.error(`Skipped: nothing was run. ${NO_EMULATOR}`);
  process.exit(1);
}
