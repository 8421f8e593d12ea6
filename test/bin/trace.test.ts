import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { traceWith } from "../../firmware/compiler/trace";
import { toBinary } from "../../firmware/formats/bytes";
import { APP_NAME } from "../../firmware/formats/storage";
import { buildOf } from "../support/built";

const build = buildOf("banglejs3");
const text = toBinary(build.files[APP_NAME]);
// It is in the check that comes before the game, which is never paged.
const column = text.indexOf("drawString") + 1;
const excerpt = `...${text.slice(column - 30, column + 30)}...\r\n${" ".repeat(32)}^`;
const line =
  readFileSync("firmware/drivers/check.ts", "utf8")
    .split("\n")
    .findIndex((each) => each.includes(".drawString(")) + 1;

const trace = (input, ...args) =>
  spawnSync(process.execPath, ["bin/adder.js", "trace", ...args], { input, encoding: "utf8" });

test("the command finds the board, and rewrites only the frames that are Adder's", () => {
  const input = `\r\x1b[JUncaught Error: Broken\r\n    at Q (${APP_NAME}:0:${column})\r\n${excerpt}\r\n    at REPL (:1:9)\r\n`;
  expect(trace(input).stdout).toBe(
    `\nUncaught Error: Broken\n    at complain (firmware/drivers/check.ts:${line}:5)\n    at REPL (:1:9)\n`,
  );
});

test("it reads the form that firmware 2v26 prints", () => {
  const input = `in function "Q" called from line 1 col ${column} in ${APP_NAME}`;
  expect(traceWith(build, input).text).toContain(`check.ts:${line}:`);
});

test.each([
  [
    "a trace from another build",
    `at Q (${APP_NAME}:0:${column})\n...somethingElse()...\n   ^`,
    "does not fit",
  ],
  ["text that is no trace", "hello", "holds no stack trace"],
  ["too much", "x".repeat(2 ** 20 + 1), "larger than the limit"],
])("%s is refused", (_name, input, message) => {
  const { status, stderr } = trace(input, "--board", "banglejs2");
  expect(status).toBe(1);
  expect(stderr).toContain(message);
});
