// From TypeScript modules to one tree. It translates the subset, and refuses all else.
import ts from "typescript";
import { refusal } from "../refusal";
import {
  block,
  declare,
  literal,
  returning,
  use,
  variable,
  type Constant,
  type Expression,
  type Func,
  type Place,
  type Variable,
} from "../tree";
import { rewrite } from "../walk";
import { Context, isAmbient, namesIn, type Marks } from "./context";
import { expression } from "./expressions";
import { functionValue } from "./functions";
import type { Project } from "./project";
import { statements } from "./statements";

export type Data = Constant | Data[] | { [key: string]: Data };

/** What a build decides that the source leaves open. */
export interface Bindings {
  /** The module that the program starts from. It runs after those that it imports. */
  entry: string;
  /** For a name that a .d.ts file declares: the module that exports it, which runs first if it is used. */
  providers?: Record<string, string>;
  /** A name in that module, whose value the program gives at its end. */
  result?: string;
  /** For a name that a .d.ts file declares: its value. */
  values?: Record<string, Data>;
  /** For a module: names in its scope that are undefined in this build, wherever they are used. */
  absent?: Record<string, string[]>;
}

export interface Linked {
  program: Func;
  marks: Marks;
  /** The paths of the modules that it was made from. */
  modules: string[];
  /** The values that its variables would have with other bindings. */
  rebind(other: Bindings): Map<Variable, Expression>;
}

/** Whether an import or an export makes its module run. One of types alone does not. */
function bringsValues(
  context: Context,
  node: ts.ImportDeclaration | ts.ExportDeclaration,
): boolean {
  if (ts.isExportDeclaration(node)) return !node.isTypeOnly;
  if (!node.importClause) return true;
  if (ts.isTypeOnlyImportDeclaration(node.importClause)) return false;
  const names = node.importClause.namedBindings;
  if (!names || !ts.isNamedImports(names)) return true;
  return names.elements.some(
    (each) => !each.isTypeOnly && context.symbolOf(each.name)!.flags & ts.SymbolFlags.Value,
  );
}

function inRunningOrder(context: Context, entries: ts.SourceFile[]): ts.SourceFile[] {
  const seen = new Set<ts.SourceFile>();
  const order: ts.SourceFile[] = [];
  function visit(file: ts.SourceFile): void {
    if (seen.has(file)) return;
    seen.add(file);
    for (const node of file.statements) {
      if (!ts.isImportDeclaration(node) && !ts.isExportDeclaration(node)) continue;
      if (!node.moduleSpecifier || !bringsValues(context, node)) continue;
      const imported = context.symbolOf(node.moduleSpecifier)?.valueDeclaration;
      if (!imported || !ts.isSourceFile(imported) || imported.isDeclarationFile)
        throw refusal([
          context.project.placeIn(file, node.moduleSpecifier.getStart()),
          `${node.moduleSpecifier.getText()} is not a TypeScript file of this program. For one of Espruino's modules, write require().`,
        ]);
      visit(imported);
    }
    order.push(file);
  }
  entries.forEach(visit);
  return order;
}

function valueOf(data: Data, place: Place, frozen?: boolean): Expression {
  if (typeof data !== "object" || !data) return literal(data, place);
  const values = Object.values(data).map((part) => valueOf(part, place, frozen));
  if (Array.isArray(data)) return { kind: "array", items: values, frozen, place };
  return { kind: "record", keys: Object.keys(data), values, frozen, place };
}

export function link(project: Project, bindings: Bindings): Linked {
  const { entry, result, providers = {}, values = {} } = bindings;
  const main = project.file(entry);
  const modules = project
    .filesFrom([...Object.values(providers).map((path) => project.file(path)), main])
    .filter((file) => !file.isDeclarationFile);
  project.check(modules);

  const place = project.placeIn(main, 0);
  const program: Func = { kind: "function", name: "", params: [], body: block([], place), place };
  const context = new Context(project, program, { expression, functionValue, statements });
  const given = Object.entries(values).map(([name, data]) => {
    context.bound.set(name, variable(name));
    return declare(context.bound.get(name)!, valueOf(data, place));
  });
  const own = inRunningOrder(context, [main]);
  const first = Object.entries(providers).flatMap(([name, path]) => {
    if (!own.some((file) => usesDeclared(context, file, name))) return [];
    context.bound.set(name, variableIn(context, project.file(path), name));
    return project.file(path);
  });
  // As one block, so that each function is there before any module runs.
  const body = statements(
    context,
    inRunningOrder(context, [...first, main]).flatMap((file) => file.statements),
  );
  if (result) body.push(returning(use(variableIn(context, main, result), place)));
  const mends = context.needsMends ? statements(context, project.mends.statements) : [];
  program.body = block([...program.body.statements, ...mends, ...given, ...body], place);

  const absentIn = ({ absent = {} }: Bindings) =>
    Object.entries(absent).flatMap(([path, names]) =>
      names.map((name) => variableIn(context, project.file(path), name)),
    );
  const rebind = (other: Bindings) =>
    new Map([
      ...absentIn(other).map((each) => [each, literal(undefined, place)] as const),
      ...Object.entries(other.values ?? {}).map(
        ([name, data]) => [context.bound.get(name)!, valueOf(data, place, true)] as const,
      ),
    ]);
  const missing = absentIn(bindings);
  rewrite(program, (node) =>
    node.kind === "use" && missing.includes(node.variable)
      ? literal(undefined, node.place)
      : undefined,
  );
  return {
    program,
    marks: context.marks,
    modules: modules.map(({ fileName }) => fileName),
    rebind,
  };
}

function variableIn(context: Context, file: ts.SourceFile, name: string): Variable {
  const flags = ts.SymbolFlags.Value | ts.SymbolFlags.Alias;
  const symbol = context.resolve(context.checker.resolveName(name, file, flags, false));
  const home = symbol?.valueDeclaration;
  if (!home || isAmbient(home))
    throw refusal([context.project.placeIn(file, 0), `This file must have a \`${name}\`.`]);
  return context.variableOf(symbol);
}

function usesDeclared(context: Context, file: ts.SourceFile, name: string): boolean {
  return namesIn(file).some(
    (node) =>
      node.text === name &&
      context.symbolOf(node)?.valueDeclaration?.getSourceFile().isDeclarationFile,
  );
}
