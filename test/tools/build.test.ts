import { parse } from "acorn";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildFirmware } from "../../firmware/compiler/build/build";
import { expandTokens } from "../../firmware/compiler/output/tokens";
import { toBinary } from "../../firmware/formats/bytes";
import { APP_NAME, COLD_NAME, sizeOf } from "../../firmware/formats/storage";
import { VirtualBoard } from "../../sim/board/board";
import { locate } from "../../sim/board/locate";
import { BOARDS, builtFiles, targetOf } from "../support/built";

test.each(BOARDS)("%s is ES5 text, under Adder's own names", (board) => {
  const files = builtFiles(board);
  const paged = toBinary(files[COLD_NAME]);
  for (const code of [
    toBinary(files[APP_NAME]),
    board === "pixljs" ? expandTokens(paged) : paged,
  ]) {
    expect(code).toMatch(/^[ -~]+$/);
    expect(parse(code, { ecmaVersion: 5 }).body).not.toHaveLength(0);
  }
  expect(Object.keys(files).filter((name) => !/^adder\..{1,22}$/.test(name))).toEqual(
    board === "pixljs" ? [".bootcde"] : [],
  );
});

test("Pixl.js's whole game fits 25,000 bytes", () => {
  expect(sizeOf(builtFiles("pixljs"))).toBeLessThanOrEqual(25_000);
});

test("an error is traced to its TypeScript, through both of the program's files", () => {
  const { target, files, map } = buildFirmware(targetOf("pixljs"));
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
