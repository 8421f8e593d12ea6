import type { FunctionDeclaration, Node, Program } from "estree";
import { countNames, directiveOf, topFunctions } from "./tree";

/**
 * Moves into each "lazy" function the functions that only it can reach. They then take RAM only
 * while it runs, or while something that it made is alive; in exchange each call defines them anew.
 */
export function nestLazyFunctions(program: Program): void {
  const functions = topFunctions(program);
  const mentions = new Map([...functions].map(([name, node]) => [name, [...countNames(node).keys()]]));
  const isLazy = (name: string) => directiveOf(functions.get(name)!) === "lazy";

  /** The functions reached from `names`, without entering a lazy one. */
  const reach = (names: Iterable<string>, found = new Set<string>()): Set<string> => {
    for (const name of names) {
      if (!functions.has(name) || found.has(name) || isLazy(name)) continue;
      found.add(name);
      reach(mentions.get(name)!, found);
    }
    return found;
  };

  const main: Node = { ...program, body: program.body.filter((node) => node.type !== "FunctionDeclaration") };
  const roots = [...functions.keys()].filter(isLazy);
  const reached = [...roots.map((root) => reach(mentions.get(root)!)), reach(countNames(main).keys())];
  const nested = new Set<FunctionDeclaration>();
  roots.forEach((root, index) => {
    for (const name of reached[index]) {
      if (reached.some((others, other) => other !== index && others.has(name))) continue;
      nested.add(functions.get(name)!);
      functions.get(root)!.body.body.push(functions.get(name)!);
    }
  });
  program.body = program.body.filter((node) => !nested.has(node as FunctionDeclaration));
}
