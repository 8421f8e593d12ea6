import { expect, test } from "vitest";
import { packListing } from "../../../firmware/compiler/output/listing";
import { traceWith } from "../../../firmware/compiler/trace";
import { buildProgram } from "./support/programs";

// What firmware 2v29 prints for a fault in the last call. In RAM, a 10 in a number or as a text's length ends a line.
test.each([
  ["9", "1:11", "print(9),save()"],
  ["10", "2:3", "),save()"],
  ["2570", "3:3", "),save()"],
  ['"0123456789"', "2:13", "0123456789),save()"],
  ['"x\\ny"', "2:4", "y),save()"],
])("a frame of a function in RAM is placed after the value %s", (value, place, excerpt) => {
  const { code } = buildProgram(`setInterval(() => { "ram"; print(${value});\nsave(); }, 1);`);
  const frame = `    at f (:${place})\n${excerpt}\n   ^`;
  expect(traceWith({ listing: packListing(code) }, frame).text).toMatch(/^ +at program.ts:2:\d+$/);
});
