// Holds each use of JavaScript's library to what Espruino has.
import ts from "typescript";
import type { Call } from "../tree";
import { CHANGING, GLOBALS, INHERITED, INSTEAD, MEMBERS, TYPED_ARRAYS } from "./built-ins";
import type { Context } from "./context";
import type { Kinds } from "./types";

const ALIASES: Record<string, string | undefined> = {
  ReadonlyArray: "Array",
  CallableFunction: "Function",
  PromiseLike: "Promise",
  ArrayLike: "Array",
  RegExpMatchArray: "RegExpExecArray",
  ...Object.fromEntries(Object.keys(TYPED_ARRAYS).map((name) => [name, "TypedArray"])),
};

/** What Espruino's regular expressions fail to match, without an error. */
const BEYOND_REGEX = /[?{]|\)[*+]|\\[bB1-9]/;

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

export function checkRegex(context: Context, node: ts.RegularExpressionLiteral): void {
  const [, pattern, flags] = /^\/(.*)\/(\w*)$/.exec(node.text)!;
  const operators = pattern.replace(/\\[^bB1-9]|\[(\\.|[^\]\\])*\]/g, "x");
  if (BEYOND_REGEX.test(operators) || /[^gi]/.test(flags))
    context.refuse(
      node,
      "Espruino's regular expressions lack ?, {n}, \\b, back-references, repeated groups and " +
        "every flag but g and i. Spell the alternatives out, or use indexOf().",
    );
}

/** What a call may do, if it is to a built-in that is handed no function of ours. */
export function builtInEffect(
  context: Context,
  node: ts.CallExpression | ts.NewExpression,
): Call["builtIn"] {
  const { expression: callee, arguments: args = [] } = node;
  const declaration = context.symbolOf(callee)?.valueDeclaration;
  const types = args.map((arg) => context.typeOf(arg));
  if (!declaration || !context.isLibrary(declaration) || types.some((type) => type.mayBeFunction))
    return undefined;
  if (ts.isNewExpression(node)) return "reads";
  const name = ts.isPropertyAccessExpression(callee) ? callee.name.text : "";
  const home = homeOf(context, declaration);
  // A regular expression keeps its place, so whatever is given one may change it.
  const keepsPlace = home === "RegExp" || name === "match" || name === "replace";
  if (CHANGING.test(name) || keepsPlace || home?.startsWith("Promise")) return "writes";
  return home === "Math" ? "nothing" : "reads";
}
