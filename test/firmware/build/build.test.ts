import { parse } from "acorn";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { buildBoard, toFirmware } from "../../../firmware/build/build";
import { expandTokens } from "../../../firmware/compiler/output/tokens";
import { toBinary } from "../../../firmware/formats/bytes";
import { APP_NAME, COLD_NAME, INDEX_NAME, sizeOf } from "../../../firmware/formats/storage";
import { describeOmissions } from "../../../firmware/targets/contents";
import { VirtualBoard } from "../../../sim/board/board";
import { locate } from "../../../sim/board/locate";
import { BOARDS, buildOf, builtFiles, targetOf } from "../../support/built";

const nodesOf = (code) => {
  const nodes = [];
  JSON.stringify(
    parse(code, { ecmaVersion: 5 }),
    (_, value) => (value?.type && nodes.push(value), value),
  );
  return nodes;
};

/** ES5 that Espruino runs wrongly, or throws on only when it comes to it. */
const isMisread = (node) =>
  ["LabeledStatement", "WithStatement", "ThisExpression"].includes(node.type) ||
  (node.type === "Identifier" && node.name === "of") ||
  (node.type === "TryStatement" && node.finalizer) ||
  (node.type === "SwitchStatement" && node.cases.slice(0, -1).some(({ test }) => !test));

test.each(BOARDS)("%s is ES5 that Espruino can run, under Adder's own names", (board) => {
  const files = builtFiles(board);
  const [program, paged] = [APP_NAME, COLD_NAME].map((name) => toBinary(files[name]));
  expect(program).toMatch(/^[ -~]+$/);
  expect(expandTokens(paged)).toMatch(/^[ -~]+$/);
  expect(expandTokens(paged).length).toBeGreaterThan(1.2 * paged.length);
  expect([program, expandTokens(paged)].flatMap(nodesOf).filter(isMisread)).toEqual([]);

  // The program is one expression, so it leaves no global. The index cuts out one value at a time.
  const statementsOf = (code) => parse(code, { ecmaVersion: 5 }).body;
  expect(statementsOf(program).map(({ type }) => type)).toEqual(["ExpressionStatement"]);
  const words = [...new Uint16Array(files[INDEX_NAME].buffer)];
  // The offsets of any squeezed code follow, and start low again.
  const offsets = words.slice(0, words.findIndex((word, at) => !(word < words[at + 1])) + 1);
  const kinds = offsets
    .slice(1)
    .map((end, at) => statementsOf(expandTokens(paged.slice(offsets[at], end))))
    .map((statements) => statements.map(({ expression }) => expression.type).join());
  expect(kinds.filter((kind) => !/^(Function|Object|Array)Expression$/.test(kind))).toEqual([]);
  expect(kinds.length).toBeGreaterThan(20);
  const squeezed = expandTokens(JSON.parse(buildOf(board).map).files[INDEX_NAME]?.text ?? "");
  expect(nodesOf(squeezed).filter(isMisread)).toEqual([]);
  expect(Object.keys(files).filter((name) => !/^adder\..{1,22}$/.test(name))).toEqual(
    board === "pixljs" ? [".bootcde"] : [],
  );
});

const small = buildBoard({ ...targetOf("console"), modes: ["classic", "wrap"], features: [] });

test("a build may fill its budget to the byte, and past that it is refused after the one try", () => {
  const build = { ...small, vary: () => expect.unreachable("It was built again") };
  const within = (budget) => toFirmware({ ...build, target: { ...build.target, budget } });
  const size = sizeOf(build.files);
  expect(within(size).files).toBe(build.files);
  expect(() => within(size - 1)).toThrow("console is 1 bytes over its budget");
});

test.each([
  ["banglejs1", 128, 0],
  ["banglejs2", 128, 0],
  ["banglejs3", 128, 0],
  ["pixljs", 30, 512],
  ["console", 30, 0],
])(
  "%s is refused past %i kB, and has all of its game with %i bytes to spare",
  (board, kB, spare) => {
    const { target, files } = buildOf(board);
    const padded = (size) => ({
      ...small,
      target,
      files: { ...files, padding: new Uint8Array(size - sizeOf(files)) },
      savedBy: () => 0,
    });
    expect(sizeOf(toFirmware(padded(kB * 1024)).files)).toBe(kB * 1024);
    expect(() => toFirmware(padded(kB * 1024 + 1))).toThrow(`${board} is 1 bytes over`);
    expect(kB * 1024 - sizeOf(files)).toBeGreaterThanOrEqual(spare);
    expect(describeOmissions(target)).toEqual([]);
  },
);

test("an error is traced to its TypeScript, through each of the program's files", () => {
  const { target, files, map } = buildOf("pixljs");
  const board = new VirtualBoard(target, { files });
  board.open();
  const { stackTraceLimit } = Error;
  onTestFinished(() => void Object.assign(Error, { stackTraceLimit }));
  Error.stackTraceLimit = 30;
  board.lcd.drawImage = () => {
    throw new Error("Broken");
  };
  board.guard(() => board.adder.start("classic"));
  const lines = locate(board.errors[0].stack, map).map((place) => {
    const [file, line] = place.split(":");
    return `${file} ${readFileSync(file, "utf8").split("\n")[line - 1].trim()}`;
  });
  expect(lines[0]).toMatch(/^firmware\/drivers\/pixels.ts .*drawImage/);
  expect(lines.join("\n")).toMatch(
    /src\/app\/loop\/painting.ts .*screen.paint\([^]*api\/start.ts act\(/,
  );
});
