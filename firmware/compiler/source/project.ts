// The TypeScript files that programs are linked from.
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { Refusal, refusal } from "../refusal";
import type { Place } from "../tree";
import { linksIn } from "./imports";
import { Kinds } from "./types";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES5,
  lib: ["lib.es5.d.ts", "lib.es2015.promise.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  // Else the names in a file with no import or export would merge with the device's globals.
  moduleDetection: ts.ModuleDetectionKind.Force,
};

/** TypeScript's errors for a built-in of a later standard. They advise changing `lib`. */
const LATER_STANDARD = [2550, 2583, 2585];
const MOST_ERRORS = 10;

const MENDS = fileURLToPath(new URL("../runtime/mends.ts", import.meta.url));

export interface Sources {
  /** Places in messages are given from this folder. */
  root: string;
  /** Each module that a program may start from, and the .d.ts files that describe the device. */
  files: string[];
  /** Files by their paths, in place of what is on the disk. */
  texts?: Record<string, string>;
}

const slashed = (path: string) => path.replaceAll("\\", "/");

const isSameList = (one: readonly unknown[], other: readonly unknown[] = []) =>
  one.length === other.length && one.every((item, at) => item === other[at]);

/** For each file whose types held: every file that they depended on. While none changes, they still hold. */
const passed = new WeakMap<ts.SourceFile, ts.SourceFile[]>();

/** Each file's types are checked once, however many programs it is linked into. */
export class Project {
  readonly checker: ts.TypeChecker;
  private imports = new Map<ts.SourceFile, ts.SourceFile[]>();
  private types = new Map<ts.Node, Kinds>();
  private shortPaths = new Map<ts.SourceFile, string>();

  constructor(
    readonly program: ts.Program,
    readonly root: string,
  ) {
    this.checker = program.getTypeChecker();
  }

  file(path: string): ts.SourceFile {
    const file = this.program.getSourceFile(path);
    if (!file) throw new Refusal(`Cannot read ${path}.`);
    return file;
  }

  /** The module of the functions that stand in for built-ins. */
  get mends(): ts.SourceFile {
    return this.file(MENDS);
  }

  /** The checker would work an expression's type out afresh each time. */
  typeOf(node: ts.Node): Kinds {
    if (!this.types.has(node))
      this.types.set(node, new Kinds(this.checker, this.checker.getTypeAtLocation(node)));
    return this.types.get(node)!;
  }

  placeIn(file: ts.SourceFile, position: number): Place {
    const { line, character } = file.getLineAndCharacterOfPosition(position);
    if (!this.shortPaths.has(file))
      this.shortPaths.set(file, slashed(relative(this.root, file.fileName)));
    return { file: this.shortPaths.get(file)!, line: line + 1, column: character + 1 };
  }

  /** These files, and all that they import, even for a type. */
  filesFrom(starts: ts.SourceFile[]): ts.SourceFile[] {
    const found = new Set(starts);
    for (const file of found) for (const imported of this.importsOf(file)) found.add(imported);
    return [...found];
  }

  private importsOf(file: ts.SourceFile): ts.SourceFile[] {
    if (!this.imports.has(file)) {
      const homes = linksIn(file).names.map(
        (name) => this.checker.getSymbolAtLocation(name)?.valueDeclaration,
      );
      this.imports.set(
        file,
        homes.filter((home) => !!home && ts.isSourceFile(home)),
      );
    }
    return this.imports.get(file)!;
  }

  /** The compiler relies on the types, so they must hold. */
  check(modules: ts.SourceFile[]): void {
    const { program } = this;
    const globals = this.filesFrom(
      program.getSourceFiles().filter((file) => linksIn(file).isGlobal),
    );
    this.report([...globals, ...modules].flatMap((file) => program.getSyntacticDiagnostics(file)));
    const errors = modules.flatMap((file) => {
      const grounds = [...globals, ...this.filesFrom([file])];
      if (isSameList(grounds, passed.get(file))) return [];
      const found = program.getSemanticDiagnostics(file);
      if (!found.length) passed.set(file, grounds);
      return found;
    });
    this.report(errors);
  }

  private report(errors: readonly ts.Diagnostic[]): void {
    const faults = errors.slice(0, MOST_ERRORS).map(({ file, start, length, ...error }) => {
      const message = LATER_STANDARD.includes(error.code)
        ? `${file!.text.substr(start!, length)} is not in ES5's library, which is all that device code may use. Write a helper of your own.`
        : ts.flattenDiagnosticMessageText(error.messageText, "\n");
      return [this.placeIn(file!, start!), message] as [Place, string];
    });
    if (faults.length) throw refusal(...faults);
  }
}

/** Parsing the libraries takes longer than the rest, so a file is parsed again only when it changes. */
const parsed = new Map<string, ts.SourceFile>();
let latest: Project | undefined;

/** While no file changes, it gives the same project again. */
export function openProject({ root, files, texts = {} }: Sources): Project {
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
  const program = ts.createProgram([...files, MENDS], OPTIONS, host);
  const isSame = isSameList(program.getSourceFiles(), latest?.program.getSourceFiles());
  if (!isSame || latest!.root !== root) latest = new Project(program, root);
  return latest!;
}
