import { addMapping, GenMapping, toEncodedMap } from "@jridgewell/gen-mapping";
import { parse } from "acorn";
import { generate } from "astring";
import type { Position, Program } from "estree";
import { dropUnused, foldConstants, propagateConstants } from "./passes/constants";
import { flattenRecords } from "./passes/flatten";
import { inlineCalls } from "./passes/inline";
import { nestLazyFunctions } from "./passes/nest";
import { hoistFunctions, orderTopLevel } from "./passes/order";
import { pageColdFunctions } from "./passes/page";
import { pageTables } from "./passes/tables";

/** Reshapes a bundle for an interpreter that reads source text and scans for every name. */
export function optimise(bundle: string): { code: string; map: string } {
  const program = parse(bundle, { ecmaVersion: 2022, locations: true }) as unknown as Program;
  // Each of these makes work for the others.
  const simplify = [flattenRecords, propagateConstants, foldConstants, dropUnused, inlineCalls];
  while (simplify.some((pass) => pass(program)));
  nestLazyFunctions(program);
  pageColdFunctions(program);
  pageTables(program);
  orderTopLevel(program);
  hoistFunctions(program);

  const map = new GenMapping();
  const sourceMap = {
    file: "bundle.js",
    addMapping: ({ generated, original }: Record<"generated" | "original", Position>) =>
      addMapping(map, { generated, original, source: "bundle.js" }),
  };
  const code = generate(program, { sourceMap });
  return { code, map: JSON.stringify(toEncodedMap(map)) };
}
