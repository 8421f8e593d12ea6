// The TypeScript program of one build, checked.
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import ts from "typescript";
import { ownPath } from "../../disk/paths";
import { refusal } from "../refusal";
import type { Place } from "../tree";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES5,
  lib: ["lib.es5.d.ts", "lib.es2015.promise.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** TypeScript's errors for a built-in of a later standard. They advise changing `lib`. */
const LATER_STANDARD = [2550, 2583, 2585];
const MOST_ERRORS = 10;

/** Parsing the libraries takes longer than the rest, so a file is parsed again only when it changes. */
const parsed = new Map<string, ts.SourceFile>();

/** `texts` gives files by their paths, in place of what is on the disk. */
export function openProject(roots: string[], texts: Record<string, string> = {}): ts.Program {
  const given = new Map(Object.entries(texts).map(([path, text]) => [slashed(path), text]));
  const host = ts.createCompilerHost(OPTIONS);
  host.fileExists = (path) => given.has(path) || existsSync(path);
  host.getSourceFile = (path, version) => {
    if (!host.fileExists(path)) return undefined;
    const text = given.get(path) ?? readFileSync(path, "utf8");
    if (parsed.get(path)?.text !== text)
      parsed.set(path, ts.createSourceFile(path, text, version, true));
    return parsed.get(path);
  };
  const project = ts.createProgram(roots, OPTIONS, host);
  report(project.getSyntacticDiagnostics());
  // The build relies on the types, so they must hold.
  const sources = project.getSourceFiles().filter((file) => !file.isDeclarationFile);
  report(sources.flatMap((file) => project.getSemanticDiagnostics(file)));
  return project;
}

const slashed = (path: string) => path.replaceAll("\\", "/");

const shortPaths = new WeakMap<ts.SourceFile, string>();

export function placeIn(file: ts.SourceFile, position: number): Place {
  const { line, character } = file.getLineAndCharacterOfPosition(position);
  if (!shortPaths.has(file)) shortPaths.set(file, slashed(relative(ownPath(), file.fileName)));
  return { file: shortPaths.get(file)!, line: line + 1, column: character + 1 };
}

function report(errors: readonly ts.Diagnostic[]): void {
  const faults = errors.slice(0, MOST_ERRORS).map(({ file, start, length, ...error }) => {
    const message = LATER_STANDARD.includes(error.code)
      ? `${file!.text.substr(start!, length)} is not in ES5's library, which is all that device code may use. Write a helper of your own.`
      : ts.flattenDiagnosticMessageText(error.messageText, "\n");
    return [placeIn(file!, start!), message] as [Place, string];
  });
  if (faults.length) throw refusal(...faults);
}
