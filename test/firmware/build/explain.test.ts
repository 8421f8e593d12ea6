// What the build says of itself, and what a fault in one board does to the others.
import { expect, test } from "vitest";
import { buildBoard } from "../../../firmware/build/build";
import { explain } from "../../../firmware/build/explain";
import { APP_NAME, COLD_NAME, sizeOf } from "../../../firmware/formats/storage";
import { BUSIEST } from "../../../firmware/targets/busiest";
import { BOARDS, buildOf, targetOf } from "../../support/built";
import { copyProject } from "../../support/checkout";
import { hearRunner } from "../../support/runner";

/** So that the cost of each part takes few builds. */
const FEW = { modes: ["classic", "hunt"], features: ["grid"] };

test("--explain accounts for the code, and gives what leaving a mode out really saves", async () => {
  await hearRunner();
  const build = buildBoard({ ...targetOf("pixljs"), ...FEW, keeps: 1 });
  const text = explain(build);
  expect(text).toMatch(/\d+ +RAM +stepSolo +src\/engine\/solo.ts:\d+/);
  expect(text).toMatch(/\d+ +flash +write +firmware\/drivers\/pixels.ts:\d+/);
  expect(text).toMatch(/\d+ +paged +keepGame/);
  expect(text).toMatch(/Inlined into their callers: .*setCell/);

  const rows = [...text.matchAll(/^ *(\d+) +(RAM|flash|paged) /gm)];
  const listed = rows.reduce((sum, [, bytes]) => sum + +bytes, 0);
  const brackets = 2 * build.paged.length + "()()&&()();;;".length + "//01234567".length;
  expect(listed + brackets).toBe(build.files[APP_NAME].length + build.files[COLD_NAME].length);

  const without = buildBoard({ ...build.target, modes: ["classic"] });
  expect(text).toContain(` ${sizeOf(build.files) - sizeOf(without.files)}  mode hunt`);
  expect(text).toMatch(/\d+ +feature grid/);
});

test("a build over its budget says what grew and what could be left out", async () => {
  const { adder, edit, write } = copyProject();
  write("flash.config.json", JSON.stringify(FEW));
  expect((await adder("build", "--board", "console")).code).toBe(0);
  edit("src/engine/modes/hunt.ts", "Other touches kill", "x".repeat(20_000));
  edit(
    "src/main.ts",
    "else start();",
    'else start();\nimport { game } from "./engine/game";\nboard.system.publish(game as never);',
  );
  const { code, error } = await adder("build", "--board", "console");
  expect(code).toBe(1);
  expect(error).toMatch(/console is \d+ bytes over its budget of 28672/);
  expect(error).toMatch(/What grew.*\n +\+\d{5} +hunt in src\/engine\/modes\/hunt.ts/);
  expect(error).toMatch(/src\/main.ts:\d+:\d+: this needs `game` as an object/);
  expect(error).toMatch(/What could be left out.*\n +2\d{4} +mode hunt/);
});

test("a broken board and an oversized one stop neither another's build nor the simulator", async () => {
  const { adder, edit, read, write } = copyProject();
  write("flash.config.json", JSON.stringify({ modes: ["classic"], features: [] }));
  edit("firmware/boards/banglejs1.ts", "export const board", "export const const board");
  edit("firmware/targets/boards/banglejs2.ts", "budget: 64", "budget: 1");
  expect(await adder("build", "--board", "pixljs")).toMatchObject({ code: 0, error: "" });

  const { code, error } = await adder("site");
  expect(code).toBe(1);
  const { boards, faults } = JSON.parse(read("dist/site/manifest.json"));
  expect(boards.map(({ target }) => target.id)).toEqual(["banglejs3", "pixljs", "console"]);
  for (const told of [error, faults.join()]) {
    expect(told).toMatch(/banglejs1.ts:\d+/);
    expect(told).toMatch(/banglejs2 is \d+ bytes over/);
  }
});

test("each of the busiest functions is one that some board has", () => {
  const names = BOARDS.flatMap((board) => Object.keys(buildOf(board).sizes));
  const found = new Set(names.map((name) => name.split(" ")[0]));
  expect(BUSIEST.filter((name) => !found.has(name))).toEqual([]);
});
