// Without the emulator no other file of its suite is loaded. This says that each was skipped.
import { readdirSync } from "node:fs";
import { test } from "vitest";

const files = ["test/scenarios", "test/emulator"].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);

test.skip.each(files.filter((file) => !file.endsWith("absent.test.ts")))(
  "%s, on the real interpreter, needs ESPRUINO_EMULATOR",
  () => {},
);
