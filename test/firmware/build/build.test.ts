import { parse } from "acorn";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildBoard, toFirmware } from "../../../firmware/build/build";
import { expandTokens } from "../../../firmware/compiler/output/tokens";
import { toBinary } from "../../../firmware/formats/bytes";
import { APP_NAME, COLD_NAME, sizeOf } from "../../../firmware/formats/storage";
import { VirtualBoard } from "../../../sim/board/board";
import { locate } from "../../../sim/board/locate";
import { BOARDS, buildOf, builtFiles, targetOf } from "../../support/built";

test.each(BOARDS)("%s is ES5 text, under Adder's own names", (board) => {
  const files = builtFiles(board);
  const paged = toBinary(files[COLD_NAME]);
  for (const code of [
    toBinary(files[APP_NAME]),
    targetOf(board).packing ? expandTokens(paged) : paged,
  ]) {
    expect(code).toMatch(/^[ -~]+$/);
    expect(parse(code, { ecmaVersion: 5 }).body).not.toHaveLength(0);
  }
  expect(Object.keys(files).filter((name) => !/^adder\..{1,22}$/.test(name))).toEqual(
    board === "pixljs" ? [".bootcde"] : [],
  );
});

test("a build may fill its budget to the byte, and no more", () => {
  const build = buildBoard({ ...targetOf("console"), modes: ["classic"], features: [] });
  const within = (budget) => toFirmware({ ...build, target: { ...build.target, budget } });
  const size = sizeOf(build.files);
  expect(within(size).files).toBe(build.files);
  expect(() => within(size - 1)).toThrow("console is 1 bytes over its budget");
});

test.each([
  ["banglejs1", 64],
  ["banglejs2", 64],
  ["banglejs3", 64],
  ["pixljs", 28],
  ["console", 28],
])("%s's budget is %i kB", (board, kilobytes) => {
  expect(targetOf(board).budget).toBe(kilobytes * 1024);
});

test("an error is traced to its TypeScript, through both of the program's files", () => {
  const { target, files, map } = buildOf("pixljs");
  const board = new VirtualBoard(target, { files });
  board.open();
  board.adder.start("classic");
  board.lcd.drawImage = () => {
    throw new Error("Broken");
  };
  board.button(3, true);
  const lines = locate(board.errors[0].stack, map).map((place) => {
    const [file, line] = place.split(":");
    return `${file} ${readFileSync(file, "utf8").split("\n")[line - 1].trim()}`;
  });
  expect(lines[0]).toMatch(/^firmware\/drivers\/pixels.ts .*drawImage/);
  expect(lines.join("\n")).toMatch(/src\/app\/input.ts .*steer\(/);
});
