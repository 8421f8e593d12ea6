import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildProgram, codeOf } from "./support/programs";

test("the manual's examples build to what it shows", () => {
  const page = readFileSync("docs/typescript.md", "utf8");
  const examples = [...page.matchAll(/```ts\n(.*?)```.*?```text\n(.*?)\n```/gs)];
  expect(examples).toHaveLength(3);
  for (const [, source, shown] of examples) expect(codeOf(buildProgram(source))).toContain(shown);
});
