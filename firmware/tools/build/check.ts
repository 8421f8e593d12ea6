// Finds what V8 runs and Espruino gets wrong. Most of it fails only when the line is reached, so
// loading the program on a device would prove little.
import { parse } from "acorn";
import type { MemberExpression, Node, Program } from "estree";
import { walk } from "estree-walker";
import { messageOf } from "../errors";
import { findScopeFaults, type Fault } from "./check-scopes";

const MISSING: Record<string, string[] | undefined> = {
  Math: ["imul", "trunc", "hypot", "clz32", "log2", "fround"],
  Object: ["freeze", "is"],
  Array: ["from", "prototype"],
  String: ["prototype"],
  Number: ["isInteger"],
  arguments: ["length"],
};
/** Strings do have lastIndexOf, but the output does not say what is a string. */
const MISSING_METHODS = ["lastIndexOf", "reduceRight", "copyWithin", "flat", "at"];
/** Espruino compares only about this much of a name. */
const MAX_NAME = 60;

function propertyOf(node: MemberExpression): string {
  if (node.property.type === "Literal") return String(node.property.value);
  return !node.computed && node.property.type === "Identifier" ? node.property.name : "";
}

function faultIn(node: Node): string | false | undefined {
  switch (node.type) {
    case "LabeledStatement":
      return "a label";
    case "SwitchStatement":
      return node.cases.slice(0, -1).some((branch) => !branch.test) && "a case after default";
    case "Identifier":
      if (/[^\w$]/.test(node.name)) return "a name that is not ASCII";
      return node.name === "of"
        ? "the identifier `of`"
        : node.name.length > MAX_NAME && "a name too long to be told apart";
    case "Literal":
      return (
        "regex" in node &&
        /(^|[^\\])(\\\\)*(\?|\{\d)/.test(node.regex.pattern) &&
        "a regular expression with ? or {n}"
      );
    case "ExpressionStatement":
      return (
        "directive" in node &&
        node.directive === "jit" &&
        'the "jit" directive, which no emulator can test'
      );
    case "Property":
      return (
        node.key.type === "Identifier" &&
        node.key.name === "enumerable" &&
        "`enumerable`, which is ignored"
      );
    case "AssignmentExpression":
    case "UpdateExpression": {
      const target = node.type === "UpdateExpression" ? node.argument : node.left;
      const counts = node.type === "UpdateExpression" && node.operator === "++";
      // Records may have a `length` of their own, and counting one up is never how an array is sized.
      return (
        target.type === "MemberExpression" &&
        propertyOf(target) === "length" &&
        !counts &&
        "an assignment to .length"
      );
    }
    case "CallExpression": {
      if (node.callee.type !== "MemberExpression") return undefined;
      const method = propertyOf(node.callee);
      if (MISSING_METHODS.includes(method)) return `the missing built-in .${method}()`;
      const onObject =
        node.callee.object.type === "Identifier" && node.callee.object.name === "Object";
      return (
        onObject &&
        method === "create" &&
        node.arguments.length > 1 &&
        "the second argument of Object.create"
      );
    }
    case "MemberExpression": {
      const { object, property } = node;
      if (property.type === "SequenceExpression") return "a comma inside an index";
      if (
        property.type === "UnaryExpression" &&
        property.operator === "-" &&
        property.argument.type === "Literal"
      )
        return "a negative index";
      const missing =
        object.type === "Identifier" &&
        Object.hasOwn(MISSING, object.name) &&
        MISSING[object.name]!.includes(propertyOf(node));
      return missing && `the missing built-in ${object.name}.${propertyOf(node)}`;
    }
    default:
      return undefined;
  }
}

/** One line for each construct that would go wrong, with the code around it. */
export function findFaults(code: string): string[] {
  const faults: Fault[] = [];
  let program: Program;
  try {
    program = parse(code, {
      ecmaVersion: 5,
      ranges: true,
      onInsertedSemicolon(at) {
        if (!/^\s*(\}|$)/.test(code.slice(at, at + 200)))
          faults.push({ what: "a statement ended by a newline", at });
      },
    }) as unknown as Program;
  } catch (error) {
    return [`syntax that is not ES5: ${messageOf(error)}`];
  }
  walk(program, {
    enter(node) {
      const what = faultIn(node);
      if (what) faults.push({ what, at: node.range![0] });
    },
  });
  return [...faults, ...findScopeFaults(program)].map(
    ({ what, at }) => `${what}, at: ${code.slice(at, at + 60).trim()}`,
  );
}
