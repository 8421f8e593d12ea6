import { readFileSync } from "node:fs";
import { ESTIMATES_PATH, estimatesIn } from "./estimates";
import { expect, test } from "vitest";
import { faultsIn, readFigures } from "./guard";
import { MANUAL_PATH, withTables } from "./manual";

test.each([
  ["within its budget, and a tenth worse", { value: 55, budget: 80 }, 50, ""],
  [
    "within its budget, and more than a tenth worse",
    { value: 56, budget: 80 },
    50,
    "a tenth worse",
  ],
  ["with no budget, and more than a tenth worse", { value: 56 }, 50, "a tenth worse"],
  ["over its budget, and as it was", { value: 90, budget: 80 }, 90, ""],
  ["over its budget, and better", { value: 85, budget: 80 }, 90, ""],
  ["over its budget, and worse", { value: 91, budget: 80 }, 90, "over its budget"],
  ["newly over its budget", { value: 81, budget: 80 }, 79, "over its budget"],
  ["a lead that has grown", { value: 40, budget: 30, isFloor: true }, 31, ""],
  ["a lead that has fallen short", { value: 29, budget: 30, isFloor: true }, 31, "over its budget"],
  ["a lead that has shrunk", { value: 35, budget: 30, isFloor: true }, 40, "a tenth worse"],
  ["new", { value: 1, what: "other" }, 1, "no committed figure"],
])("a figure that is %s", (_name, figure, committed, fault) => {
  const faults = faultsIn(
    { title: "Part", figures: [{ what: "wait", unit: "ms", ...figure }] },
    { Part: [{ what: "wait", value: committed }] },
  );
  expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

test("the manual's tables are those of the committed figures", async () => {
  const page = readFileSync(MANUAL_PATH, "utf8");
  expect(page).toBe(await withTables(page, readFigures()));
});

test("`adder check` quotes the committed figures", () => {
  expect(JSON.parse(readFileSync(ESTIMATES_PATH, "utf8"))).toEqual(estimatesIn(readFigures()));
});
