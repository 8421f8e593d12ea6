import { expect } from "vitest";
import { GLOBALS, MEMBERS } from "../../firmware/compiler/source/built-ins";
import { EmulatedDevice } from "../support/emulator";
import { generatePatterns } from "../firmware/compiler/generator/patterns";
import { generateProgram } from "../firmware/compiler/generator/program";
import {
  buildProgram,
  NAMES,
  optionsFor,
  runSource,
  SHOW,
} from "../firmware/compiler/support/programs";
import { emulatorTest, IS_QUICK } from "../support/scenario";
import { TRAPS } from "../firmware/compiler/support/traps";

const WATCHES = IS_QUICK ? ["banglejs1"] : ["banglejs1", "banglejs2"];
const GENERATED_EACH = IS_QUICK ? 30 : 1000;

/** What the built files print on the real interpreter, and then any error that it reports. */
function runOnEmulator(device, files) {
  for (const [name, bytes] of Object.entries(files)) device.write(name, bytes);
  device.command(`var print=function(value){USB.print("<<"+btoa((${SHOW})(value))+">>")}`);
  device.collect();
  device.printed = "";
  device.command(`eval(require("Storage").read("${NAMES.program}"))`);
  const errors = device.errors();
  return [
    ...[...device.printed.matchAll(/<<([\w+/=]*)>>/g)].map(([, line]) => atob(line)),
    ...errors,
  ];
}

emulatorTest.each(WATCHES)("%s: each trap prints what V8 prints", async (board) => {
  const device = await EmulatedDevice.fresh(board);
  for (const [name, source] of Object.entries(TRAPS))
    for (const tokenise of [false, true])
      expect
        .soft(runOnEmulator(device, buildProgram(source, { tokenise }).files), name)
        .toEqual(runSource(source));
});

emulatorTest.each(WATCHES)(
  `%s: ${GENERATED_EACH} generated programs print what V8 prints, tokenised or not`,
  async (board) => {
    const device = await EmulatedDevice.fresh(board);
    const first = WATCHES.indexOf(board) * GENERATED_EACH;
    for (let seed = first; seed < first + GENERATED_EACH; seed++) {
      const source = generateProgram(seed);
      const { files } = buildProgram(source, optionsFor(seed, source));
      expect(
        runOnEmulator(device, files),
        `seed ${seed}:\n${Object.values(source).join("\n")}`,
      ).toEqual(runSource(source));
    }
  },
);

emulatorTest.each(WATCHES)("%s: regular expressions match what they match on V8", async (board) => {
  const device = await EmulatedDevice.fresh(board);
  for (let seed = 0; seed < 10; seed++) {
    const source = generatePatterns(seed + 10 * WATCHES.indexOf(board));
    expect(runOnEmulator(device, buildProgram(source).files), source).toEqual(runSource(source));
  }
});

/** A value of each interface. The rest are globals: Math is Math, and ArrayConstructor is Array. */
const SAMPLES = {
  Object: "({})",
  Array: "[]",
  TypedArray: "new Uint8Array(2)",
  ArrayBuffer: "new ArrayBuffer(2)",
  DataView: "new DataView(new ArrayBuffer(2))",
  String: '""',
  Number: "(1)",
  Date: "new Date()",
  RegExp: "/a/",
  RegExpExecArray: '/a/.exec("a")',
  Error: 'new Error("a")',
  Promise: "Promise.resolve()",
};

emulatorTest.each(WATCHES)("%s: has every built-in that the build allows", async (board) => {
  const device = await EmulatedDevice.fresh(board);
  const members = Object.entries(MEMBERS).flatMap(([home, names]) =>
    names.map((name) => `${SAMPLES[home] ?? home.replace("Constructor", "")}.${name}`),
  );
  const missing = [...GLOBALS, ...members, "Math.imul"].filter(
    (code) => device.ask(`typeof ${code}`) === "undefined",
  );
  expect(missing).toEqual(["Math.imul"]);
});
