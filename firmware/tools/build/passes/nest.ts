import type { FunctionDeclaration, Program } from "estree";
import { directiveOf, reachable, topFunctions } from "./tree";

/**
 * Moves into each "lazy" function the functions that only it can reach, short of the "cold" ones.
 * They then stay defined for just as long as something that it made is alive: a mode's helpers
 * while that mode is played.
 */
export function nestLazyFunctions(program: Program): void {
  const functions = topFunctions(program);
  const isRoot = (node: FunctionDeclaration) => ["lazy", "cold"].includes(directiveOf(node) ?? "");
  const roots = [...functions.values()].filter(isRoot);
  const main = program.body.filter((node) => node.type !== "FunctionDeclaration");
  const reached = [...roots.map((root) => [root]), main].map((starts) =>
    reachable(functions, starts, isRoot),
  );
  roots.forEach((root, index) => {
    for (const name of directiveOf(root) === "lazy" ? reached[index] : []) {
      if (reached.some((others, other) => other !== index && others.has(name))) continue;
      root.body.body.push(functions.get(name)!);
      program.body = program.body.filter((node) => node !== functions.get(name));
    }
  });
}
