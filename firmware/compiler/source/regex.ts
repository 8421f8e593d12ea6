// Holds regular expressions to what Espruino matches as JavaScript does. It reports no error for the rest.
import ts from "typescript";
import type { Expression } from "../tree";
import { unwrap, type Context } from "./context";

/** An escape or a set, each of which stands for one character. */
const ATOM = /\\x..|\\.|\[(?:\\.|[^\]\\])*\]/g;
const KNOWN_ESCAPE = /^\\([dDsSwWfnrtvx]|\W)/;
const MOST_GROUPS = 9;

/** Each with what it is in words. They are sought in a pattern whose atoms have become letters. */
const BEYOND: [RegExp, string][] = [
  [/[?{]/, "? or {n}"],
  [/\)[*+]/, "a repeated group"],
  [/\([^)]*\(/, "a group inside another"],
  [new RegExp(`(\\(.*){${MOST_GROUPS + 1}}`), `more than ${MOST_GROUPS} groups`],
  [/^(?=.*\|).*[()^$*+]/, "| together with a group, an anchor or a repeat"],
];

interface Regex {
  pattern: string;
  flags: string;
  /** The pattern with a letter for each atom. */
  outline: string;
}

function parse({ text }: ts.RegularExpressionLiteral): Regex {
  const [, pattern, flags] = /^\/(.*)\/(\w*)$/.exec(text)!;
  return { pattern, flags, outline: pattern.replace(ATOM, "x") };
}

/** Whether a match may have no characters. */
const mayBeEmpty = (outline: string) =>
  outline.split("|").some((choice) => !choice.replace(/.\*|[()^$]/g, ""));

/** Inside a set, in which each escape has become a "!", after its letter if it is a class. */
const ODD_IN_A_SET = /[[|]|\.-.|.-\.|[dsw]!-.|[DSW]!/;

function faultIn({ pattern, flags, outline }: Regex): string | undefined {
  const escape = pattern.match(/\\./g)?.find((each) => !KNOWN_ESCAPE.test(each));
  if (escape) return escape;
  if (/[^gi]/.test(flags)) return "a flag other than g and i";
  if (outline.includes("$") && !outline.includes("^") && mayBeEmpty(outline))
    return "nothing but the end of a text";
  const sets = pattern.match(ATOM)?.filter((atom) => atom.startsWith("[")) ?? [];
  if (sets.some((set) => ODD_IN_A_SET.test(set.slice(1, -1).replace(/\\([dsw])|\\./gi, "$1!"))))
    return "a set with [, |, \\D, \\S or \\W, or with a range from a dot or a class";
  return BEYOND.find(([sign]) => sign.test(outline))?.[1];
}

/**
 * Espruino reads a NUL past the end of a text, which any set of all but some characters would match.
 * Its dot also matches the end of a line.
 */
function mendAtom(atom: string): string {
  if (atom === ".") return "[^\\x00\\n\\r]";
  if (/^\\[DSW]$/.test(atom)) return `[^\\x00${atom.toLowerCase()}]`;
  return atom.replace(/^\[\^(-?)/, (_, dash: string) => `[^\\x00${dash && "\\-"}`);
}

export function regex(context: Context, node: ts.RegularExpressionLiteral): Expression {
  const parsed = parse(node);
  const { pattern, flags } = parsed;
  const fault = faultIn(parsed);
  if (fault)
    context.refuse(
      node,
      `Espruino cannot match ${fault}. Spell the alternatives out, test them one by one, or use indexOf().`,
    );
  // Espruino's `a+` may leave its first character to what follows, so it is written as `aa*`.
  const mended = pattern.replace(
    new RegExp(`(${ATOM.source}|.)(\\+?)`, "g"),
    (_, atom: string, plus: string) => mendAtom(atom) + (plus && `${mendAtom(atom)}*`),
  );
  return { kind: "regex", text: `/${mended}/${flags}`, place: context.placeOf(node) };
}

/** What is known of an expression that is a literal, or a constant whose value is one. */
export function regexOf(context: Context, written: ts.Expression) {
  const node = unwrap(written);
  const declaration = context.symbolOf(node)?.valueDeclaration;
  const isConstant =
    declaration &&
    ts.isVariableDeclaration(declaration) &&
    ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
  const value = isConstant ? declaration.initializer : node;
  if (!value || !ts.isRegularExpressionLiteral(value)) return undefined;
  const { outline, flags } = parse(value);
  return {
    isGlobal: flags.includes("g"),
    groups: outline.split("(").length - 1,
    isAnchored: outline.includes("^"),
    mayBeEmpty: mayBeEmpty(outline),
  };
}
