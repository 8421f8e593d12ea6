// Reads JSON as people write it, against a schema.
import {
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
  type JSONVisitor,
  type Node,
  type ParseError,
} from "jsonc-parser";
import type { z } from "zod";
import { quote, suggest, UserError } from "./errors";
import { textOf } from "./text";

const MAX_DEPTH = 16;
const SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}

function refuseRepeatedKeys(node: Node, text: string): void {
  const keys = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key: unknown = node.type === "object" ? child.children![0].value : child;
    if (keys.has(key))
      throw new UserError(`${placeOf(text, child.offset)}: ${quote(String(key))} is given twice`);
    keys.add(key);
    refuseRepeatedKeys(child, text);
  }
}

/** The parser recurses, so it is first run with a visitor that stops it. */
function refuseDeepNesting(text: string): void {
  const onBegin: JSONVisitor["onArrayBegin"] = (_offset, _length, _line, _column, path) => {
    if (path().length >= MAX_DEPTH) throw new UserError("it is nested too deeply");
  };
  visit(text, { onArrayBegin: onBegin, onObjectBegin: onBegin }, SYNTAX);
}

/** Comments, trailing commas and any common encoding are fine. An empty file gives undefined. */
export function parseJson(file: Uint8Array | string): unknown {
  const text = textOf(file).replaceAll("\u00a0", " ");
  refuseDeepNesting(text);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, SYNTAX);
  if (errors.length) {
    const code = printParseErrorCode(errors[0].error);
    const token = text.slice(errors[0].offset, errors[0].offset + errors[0].length);
    const found = code === "InvalidSymbol" ? ` ${quote(token)}` : "";
    const hint = /Escape|Unicode/.test(code)
      ? ". In a Windows path, write \\\\ or / for each backslash"
      : "";
    throw new UserError(
      `${placeOf(text, errors[0].offset)}: ${code.replace(/\B[A-Z]/g, " $&").toLowerCase()}${found}${hint}`,
    );
  }
  if (tree) refuseRepeatedKeys(tree, text);
  return tree && getNodeValue(tree);
}

export function validate<T extends z.ZodObject>(schema: T, value: unknown): z.infer<T> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.code === "unrecognized_keys" && !issue.path.length)
    throw new UserError(
      `unknown key ${quote(issue.keys[0])}. ${suggest(issue.keys[0], Object.keys(schema.shape))}`,
    );
  throw new UserError(`${issue.path.join(".") || "the file"}: ${issue.message.slice(0, 200)}`);
}

/** Reads one of Adder's own formats, which name themselves and their version. */
export function parseVersioned<T extends z.ZodObject>(
  file: Uint8Array | string,
  kind: string,
  version: number,
  schema: T,
): z.infer<T> {
  const value = parseJson(file) as { format?: unknown; version?: unknown } | null | undefined;
  if (value?.format !== `adder-${kind}`) throw new UserError(`this is not an Adder ${kind}`);
  if (typeof value.version === "number" && value.version > version)
    throw new UserError(
      `this ${kind} is version ${value.version}, from a newer Adder. This one reads version ${version}`,
    );
  return validate(schema, value);
}
