// Holds each use of JavaScript's library to what Espruino has.
import ts from "typescript";
import type { Call } from "../tree";
import { CHANGING, GLOBALS, INHERITED, INSTEAD, MEMBERS, TYPED_ARRAYS } from "./built-ins";
import { unwrap, type Context } from "./context";
import type { Kinds } from "./types";

const ALIASES: Record<string, string | undefined> = {
  ReadonlyArray: "Array",
  CallableFunction: "Function",
  PromiseLike: "Promise",
  ArrayLike: "Array",
  RegExpMatchArray: "RegExpExecArray",
  ...Object.fromEntries(Object.keys(TYPED_ARRAYS).map((name) => [name, "TypedArray"])),
};

function lacking(context: Context, node: ts.Node, what: string, name: string): never {
  const instead = Object.hasOwn(INSTEAD, name) ? INSTEAD[name] : "Write a helper of your own.";
  return context.refuse(node, `${what} is missing on Espruino, or differs there. ${instead}`);
}

/** The library's interface that a member is declared in. */
function homeOf(context: Context, declaration: ts.Declaration): string | undefined {
  const { parent } = declaration;
  if (!context.isLibrary(declaration) || !ts.isInterfaceDeclaration(parent)) return undefined;
  return ALIASES[parent.name.text] ?? parent.name.text;
}

export function checkGlobal(context: Context, node: ts.Node, symbol: ts.Symbol): void {
  const library = symbol.declarations?.some((each) => context.isLibrary(each)) ?? true;
  if (library && !GLOBALS.includes(symbol.name)) lacking(context, node, symbol.name, symbol.name);
}

export function checkMember(context: Context, node: ts.Node, object: Kinds, name: string): void {
  if (object.isAny)
    context.refuse(node, `The build cannot check .${name} of \`any\`. Give the value a type.`);
  for (const declaration of object.declarationsOf(name)) {
    const home = homeOf(context, declaration);
    if (home && !MEMBERS[home]?.includes(name) && !/^\d+$/.test(name))
      lacking(context, node, `${home.replace("Constructor", "")}.${name}`, name);
    if (
      ts.isPropertySignature(declaration) &&
      declaration.questionToken &&
      INHERITED.includes(name)
    )
      context.refuse(node, `Every object on Espruino has a .${name}. Give the field another name.`);
  }
}

/** Such as "parseInt" or "String.split", if an expression names something of the library's. */
export function builtInName(context: Context, written: ts.Expression): string | undefined {
  const node = unwrap(written);
  const symbol = context.symbolOf(
    ts.isElementAccessExpression(node) ? node.argumentExpression : node,
  );
  const declaration = symbol?.declarations?.find((each) => context.isLibrary(each));
  const home = declaration && homeOf(context, declaration);
  const isGlobal = ts.isIdentifier(node);
  return declaration && (isGlobal ? symbol!.name : `${home}.${symbol!.name}`);
}

/** What a call may do, if it is to a built-in that is handed no function of ours. */
export function builtInEffect(
  context: Context,
  node: ts.CallExpression | ts.NewExpression,
): Call["builtIn"] {
  const { expression: callee, arguments: args = [] } = node;
  const declaration = context.symbolOf(callee)?.valueDeclaration;
  if (!declaration || !context.isLibrary(declaration)) return undefined;
  if (args.some((arg) => context.typeOf(arg).mayBeFunction)) return undefined;
  if (ts.isNewExpression(node)) return "reads";
  const name = ts.isPropertyAccessExpression(callee) ? callee.name.text : "";
  const home = homeOf(context, declaration);
  // A regular expression keeps its place, so whatever is given one may change it.
  const keepsPlace = home === "RegExp" || name === "match" || name === "replace";
  if (CHANGING.test(name) || keepsPlace || home?.startsWith("Promise")) return "writes";
  return home === "Math" ? "nothing" : "reads";
}
