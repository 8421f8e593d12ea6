// What the build says of itself, and what a fault in one board does to the others.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildBoard } from "../../../firmware/build/build";
import { describeExcess, explain } from "../../../firmware/build/explain";
import { sizesOf } from "../../../firmware/build/sizes";
import { APP_NAME, COLD_NAME, INDEX_NAME, sizeOf } from "../../../firmware/formats/storage";
import { targetOf } from "../../support/built";
import { adder as adderHere } from "../../support/command";
import { buildProgram } from "../compiler/support/programs";
import { copyProject } from "../../support/checkout";

/** So that the cost of each part takes few builds. */
const FEW = { modes: ["classic", "hunt"], features: ["grid"] };
const build = buildBoard({ ...targetOf("pixljs"), ...FEW });

test("--explain accounts for the code, and gives what leaving a mode out really saves", async () => {
  const text = explain(build);
  expect(text).toMatch(/\d+ +RAM +stepSolo +src\/engine\/solo.ts:\d+ +it runs 1x in a plain move/);
  expect(text).toMatch(
    /\d+ +paged +select +src\/view\/menus\/lines.ts:\d+ +it runs .* in a move in a menu, but RAM is short/,
  );
  expect(text).toMatch(/\d+ +squeezed +refuse .* the profile never saw it run/);
  expect(text).toMatch(/\d+ +RAM +.* +src\/engine\/modes\/hunt.ts/);
  expect(text).toMatch(/Inlined into their callers: .*tailTile/);

  // The bytes of what is squeezed are only a share of the whole, even if it then runs from RAM.
  const squeezed = build.code[INDEX_NAME].spans.flatMap(({ inRam, func: { place } }) =>
    inRam ? ` ${place.file}:${place.line} ` : [],
  );
  const rows = [...text.matchAll(/^ *(\d+) +(RAM|flash|paged) .*/gm)].filter(
    ([row]) => !squeezed.some((place) => `${row} `.includes(place)),
  );
  const listed = rows.reduce((sum, [, bytes]) => sum + +bytes, 0);
  const plain = build.paged.filter(
    (func) => !build.code[INDEX_NAME].spans.some((span) => span.func === func),
  );
  const brackets = 2 * plain.length + "()()&&()();;;".length + "//01234567".length;
  expect(listed + brackets).toBe(build.files[APP_NAME].length + build.files[COLD_NAME].length);

  const without = buildBoard({ ...build.target, modes: ["classic"] });
  expect(text).toContain(` ${sizeOf(build.files) - sizeOf(without.files)}  mode hunt`);
  expect(text).toMatch(/\d+ +feature grid/);
  const share = build.savedBy(without.target) / (sizeOf(build.files) - sizeOf(without.files));
  expect(Math.abs(share - 1), "the error of the estimate").toBeLessThan(0.25);
});

test("a build over its budget says what grew, what hinders it and what could be left out", () => {
  const sizes = sizesOf(build);
  const grown = "hunt in src/engine/modes/hunt.ts";
  const toy = buildProgram(
    `const game = { score: 0 }; setInterval(() => { ${"game.score++;".repeat(9)} }, 1);\nprint(game);`,
  );
  const text = describeExcess(
    { ...build, target: { ...build.target, budget: 1000 }, wholeRecords: toy.wholeRecords },
    { ...sizes, [grown]: sizes[grown] - 50 },
  );
  expect(text).toContain(`pixljs is ${sizeOf(build.files) - 1000} bytes over its budget of 1000`);
  expect(text).toMatch(new RegExp(`What grew.*\\n +\\+50 +${grown}\\nprogram`));
  expect(text).toMatch(/program.ts:2:\d+: this needs `game` as an object/);
  expect(text).toMatch(/What could be left out.*\n +\d{3,4} +mode hunt/);
});

test("a broken board and an oversized one stop no other, nor spoil what is kept of its build", async () => {
  const { adder, edit, read, root } = copyProject({ withBuilds: true });
  const keptFiles = (id) =>
    readdirSync(join(root, ".cache"))
      .filter((name) => name.startsWith(`${id}-`))
      .map((name) => statSync(join(root, ".cache", name)).ino);
  const others = ["banglejs3", "pixljs", "console"];
  const before = others.map(keptFiles);
  // Its sizes, but for one part, are what the next build finds in dist.
  await adderHere(root, "build", "--board", "banglejs2");
  edit("dist/banglejs2.sizes.json", '"adder.art"', '"another"');
  edit("firmware/boards/banglejs1.ts", "export const board", "export const const board");
  edit("firmware/targets/boards/banglejs2.ts", "budget: 128", "budget: 1");
  edit("sim/web/main.tsx", "import ", "// An edit.\nimport ");
  edit("firmware/flasher/plan.ts", "import ", "// An edit.\nimport ");
  edit("firmware/drivers/keyboard.ts", "const LETTERS", "// An edit.\nconst LETTERS");
  expect(await adder("build", "--board", "pixljs")).toMatchObject({ code: 0, error: "" });

  const { code, error } = await adder("site");
  expect(code).toBe(1);
  const { boards, faults } = JSON.parse(read("dist/site/manifest.json"));
  expect(boards.map(({ target }) => target.id)).toEqual(others);
  for (const told of [error, faults.join()]) {
    expect(told).toMatch(/banglejs1.ts:\d+/);
    expect(told).toMatch(/banglejs2 is \d+ bytes over.*\nWhat grew.*\n +\+\d+ +adder.art\n/);
  }
  // Only the console has that driver.
  const isKept = others.map((id, at) => String(keptFiles(id)) === String(before[at]));
  expect(isKept).toEqual([true, true, false]);
});
