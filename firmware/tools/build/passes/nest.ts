import type { FunctionDeclaration, Program } from "estree";
import { directiveOf, reachable, topFunctions } from "./tree";

/**
 * Moves into each "lazy" function the functions that only it can reach. They then take RAM only
 * while something that it made is alive: a mode's rules while that mode is played.
 */
export function nestLazyFunctions(program: Program): void {
  const functions = topFunctions(program);
  const isLazy = (node: FunctionDeclaration) => directiveOf(node) === "lazy";
  const roots = [...functions.values()].filter(isLazy);
  const main = program.body.filter((node) => node.type !== "FunctionDeclaration");
  const reached = [...roots.map((root) => [root]), main].map((starts) =>
    reachable(functions, starts, isLazy),
  );
  roots.forEach((root, index) => {
    for (const name of reached[index]) {
      if (reached.some((others, other) => other !== index && others.has(name))) continue;
      root.body.body.push(functions.get(name)!);
      program.body = program.body.filter((node) => node !== functions.get(name));
    }
  });
}
