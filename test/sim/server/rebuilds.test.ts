import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { fromBase64, toBinary } from "../../../firmware/formats/bytes";
import { copyProject } from "../../support/checkout";

async function until(lines, words) {
  for (let line; !(line = await lines.next()).done;) if (line.value.includes(words)) return;
  throw new Error(`The server ended without saying "${words}"`);
}

test("a save rebuilds the board that is showing first, even in a new folder", async () => {
  const { root, edit, write } = copyProject({ withBuilds: true });
  const server = spawn(process.execPath, ["bin/adder.js", "simulator", "--port", "0"], {
    cwd: root,
    env: { ...process.env, ESPRUINO_EMULATOR: undefined },
  });
  onTestFinished(() => void server.kill());
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const [address] = /http:\S+/.exec((await lines.next()).value);
  // As a page does. The answer is a stream that stays open.
  await (await fetch(`${address}events?board=banglejs3`)).body.cancel();

  /** One save may be seen as two, so it waits through rebuilds until `look` finds something. */
  async function afterRebuild(look) {
    for (;;) {
      await until(lines, "Rebuilt.");
      const found = await look();
      if (found.length) return found;
    }
  }
  const get = (name) => fetch(address + name);
  const boardsThatSay = (word) =>
    afterRebuild(async () => {
      const { boards } = await (await get("manifest.json")).json();
      const says = (file) => toBinary(fromBase64(file)).includes(word);
      return boards
        .filter(({ files }) => Object.values(files).some(says))
        .map(({ target }) => target.id);
    });
  mkdirSync(join(root, "src/app/words"));
  write("src/app/words/resume.ts", 'export const RESUME = "Carry on";\n');
  edit("src/app/screens/paused.ts", '"Resume"', "RESUME");
  edit(
    "src/app/screens/paused.ts",
    "import ",
    'import { RESUME } from "../words/resume";\nimport ',
  );
  expect(await boardsThatSay("Carry on")).toEqual(["banglejs3"]);
  edit("src/app/words/resume.ts", "Carry on", "Go along");
  expect(await boardsThatSay("Go along")).toEqual(["banglejs3"]);

  edit("sim/web/duels/rooms.ts", "in that room already", "there already");
  await afterRebuild(
    async () => (await (await get("main.js")).text()).match("there already") ?? [],
  );

  // A level file that is missing fails the build, and making it is enough.
  const complaints = createInterface(server.stderr)[Symbol.asyncIterator]();
  write("flash.config.json", '{ "levels": ["late.txt"] }');
  await until(complaints, "late.txt");
  write("late.txt", "name: Late\n>....\n.....\n");
  const own = await afterRebuild(async () => (await (await get("manifest.json")).json()).own);
  expect(own[0].name).toBe("Late");
});
