import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import ts from "typescript";
import { ownPath } from "../paths";

const require = createRequire(import.meta.url);

/**
 * The property names that must keep their spelling. Device code is strictly typed, so any name
 * that it shares with the outside is declared in one of these files.
 */
export function reservedProperties(): RegExp {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    const member =
      ts.isTypeElement(node) || ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node);
    if (member && node.name && ts.isIdentifier(node.name))
      names.add(node.name.text.replaceAll("$", "\\$"));
    ts.forEachChild(node, visit);
  };
  for (const file of [
    require.resolve("typescript/lib/lib.es5.d.ts"),
    require.resolve("typescript/lib/lib.es2015.promise.d.ts"),
    require.resolve("@types/espruino/index.d.ts"),
    ownPath("firmware/espruino.d.ts"),
    ownPath("src/adder.d.ts"),
  ])
    visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest));
  return new RegExp(`^(${[...names].join("|")})$`);
}
