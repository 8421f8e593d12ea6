import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";
import { ownPath } from "../paths";

const require = createRequire(import.meta.url);

let reserved: RegExp | undefined;

/**
 * The property names that must keep their spelling. Device code is strictly typed, so any name
 * that it shares with the outside is declared in one of these files. The later standards are among
 * them so that a built-in which Espruino lacks still has its name when the output is checked.
 */
export function reservedProperties(): RegExp {
  return (reserved ??= readDeclarations());
}

function readDeclarations(): RegExp {
  const lib = dirname(require.resolve("typescript/lib/lib.es5.d.ts"));
  const standards = readdirSync(lib).filter((name) =>
    /^lib\.es(5|20\d\d\.(?!intl)\w+)\.d\.ts$/.test(name),
  );
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    const member =
      ts.isTypeElement(node) || ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node);
    if (member && node.name && ts.isIdentifier(node.name))
      names.add(node.name.text.replaceAll("$", "\\$"));
    ts.forEachChild(node, visit);
  };
  for (const file of [
    ...standards.map((name) => join(lib, name)),
    require.resolve("@types/espruino/index.d.ts"),
    ownPath("firmware/espruino.d.ts"),
    ownPath("src/adder.d.ts"),
  ])
    visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest));
  return new RegExp(`^(${[...names].join("|")})$`);
}
