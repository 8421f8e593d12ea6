import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readCampaign } from "../../firmware/disk/level-files";
import { adder } from "../support/command";
import { scratch } from "../support/loopback";

test("solve prints a shortest solution, or fails and says why", async () => {
  const folder = scratch();
  const files = {
    "one.txt": "\ufeffName: One\r\n\r\n>.F\r\n..H\r\n",
    "none.txt": "F.>.H",
    "maze.txt": ">...",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const asked = ["60", "one.txt", "none.txt", "maze.txt", "61"];
  const answers = [];
  for (const puzzle of asked) answers.push(await adder(folder, "solve", puzzle));
  expect(answers).toMatchObject([
    { code: 0, out: `${readCampaign("puzzle")[59].solution}\n` },
    { code: 0, out: "RRD\n" },
    { code: 1, out: "", error: expect.stringContaining("unsolvable") },
    { code: 1, error: expect.stringContaining("not a puzzle") },
    { code: 1, error: expect.stringContaining("from 1 to 60") },
  ]);
});
