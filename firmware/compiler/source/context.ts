// What the parts of the translation share: the checker, the variables, and the function in hand.
import ts from "typescript";
import { refusal } from "../refusal";
import type * as mends from "../runtime/mends";
import {
  assign,
  extended,
  temporary,
  use,
  variable,
  type Expression,
  type Func,
  type Place,
  type Statement,
  type Variable,
} from "../tree";
import { contains, copy } from "../walk";
import type { Project } from "./project";
import type { Kinds } from "./types";

/** What the types tell analysis/flow.ts. */
export interface Marks {
  /** Text that is passed to be drawn. */
  drawn: Set<Expression>;
  /** What may be a function, and is compared with another. */
  compared: Set<Expression>;
}

export type Mend = keyof typeof mends;

export type Written =
  ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction | ts.MethodDeclaration;

/** A function holds statements, which hold expressions, which hold functions. The parts recur through here. */
export interface Translators {
  expression: (context: Context, node: ts.Expression) => Expression;
  functionValue: (context: Context, node: Written) => Expression;
  statements: (context: Context, nodes: readonly ts.Statement[]) => Statement[];
}

export class Context {
  readonly checker: ts.TypeChecker;
  readonly marks: Marks = { drawn: new Set(), compared: new Set() };
  /** The declared names that the build gives a value. */
  readonly bound = new Map<string, Variable>();
  /** The named function that is being translated. */
  within?: string;
  /** Whether the program names anything of runtime/mends.ts. */
  needsMends = false;
  private variables = new Map<ts.Symbol, Variable>();

  constructor(
    readonly project: Project,
    public func: Func,
    readonly translate: Translators,
  ) {
    this.checker = project.checker;
  }

  placeOf(node: ts.Node): Place {
    const place = this.project.placeIn(node.getSourceFile(), node.getStart());
    return extended(place, { within: this.within });
  }

  refuse(node: ts.Node, message: string): never {
    throw refusal([this.placeOf(node), message]);
  }

  typeOf(node: ts.Node): Kinds {
    return this.project.typeOf(node);
  }

  /** What a name stands for, through any imports. */
  symbolOf(node: ts.Node): ts.Symbol | undefined {
    const short = ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node;
    return this.resolve(
      short
        ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
        : this.checker.getSymbolAtLocation(node),
    );
  }

  resolve(symbol: ts.Symbol | undefined): ts.Symbol | undefined {
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    const found = isAlias ? this.checker.getAliasedSymbol(symbol) : symbol;
    return found && this.checker.getExportSymbolOfSymbol(found);
  }

  variableOf(symbol: ts.Symbol): Variable {
    if (!this.variables.has(symbol)) this.variables.set(symbol, variable(symbol.name));
    return this.variables.get(symbol)!;
  }

  /** The variable that a declaration names. */
  declared(name: ts.Identifier): Variable {
    return this.variableOf(this.symbolOf(name)!);
  }

  /** The function that stands in for a built-in at `node`. */
  mend(name: Mend, node: ts.Node): Expression {
    const { checker, project } = this;
    const symbol = checker.tryGetMemberInModuleExports(
      name,
      checker.getSymbolAtLocation(project.mends)!,
    );
    this.needsMends = true;
    return use(this.variableOf(this.resolve(symbol)!), this.placeOf(node));
  }

  /** Only the mends may use a built-in as Espruino has it. */
  isInMends(node: ts.Node): boolean {
    return node.getSourceFile() === this.project.mends;
  }

  isLibrary(declaration: ts.Node): boolean {
    return this.project.program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  }

  /** An expression to run first, and a maker of others that give the same value straight after. */
  reusable(value: Expression, copies = isPath(value)): [Expression, () => Expression] {
    if (copies) return [value, () => copy(value)];
    const kept = temporary(this.func);
    return [assign(use(kept, value.place), value), () => use(kept, value.place)];
  }
}

/** Whether it only reads variables and members, so that running it twice changes nothing. */
export function isPath(value: Expression): boolean {
  return !contains(value, ({ kind }) => !["use", "global", "literal", "member"].includes(kind));
}

/** Whether a declaration only describes something that is there already. */
export function isAmbient(declaration: ts.Node): boolean {
  const declares = (node: ts.Node) =>
    ts.canHaveModifiers(node) &&
    !!ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
  return declaration.getSourceFile().isDeclarationFile || !!ts.findAncestor(declaration, declares);
}

/** The identifiers under a node, leaving out those of types. */
export function namesIn(root: ts.Node): ts.Identifier[] {
  if (ts.isIdentifier(root)) return [root];
  const names: ts.Identifier[] = [];
  if (!ts.isTypeNode(root)) root.forEachChild((child) => void names.push(...namesIn(child)));
  return names;
}

/** Leaves out brackets, and what only the type checker reads. */
export function unwrap(node: ts.Expression): ts.Expression {
  const wrapped =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isExpressionWithTypeArguments(node);
  return wrapped ? unwrap(node.expression) : node;
}
