// A construct that the generator never writes is one that the comparison with V8 cannot guard.
import ts from "typescript";
import { expect, test } from "vitest";
import { GENERATED, generateProgram } from "./generator/program";

const nodes = [];
for (let seed = 0; seed < GENERATED; seed++)
  for (const [name, text] of Object.entries(generateProgram(seed)))
    (function gather(node) {
      nodes.push(node);
      node.forEachChild(gather);
    })(ts.createSourceFile(name, text, ts.ScriptTarget.ES2022, true));

const absent = (names, found) => names.split(/\s+/).filter((name) => !found.has(name));

test("it writes every kind of syntax in the subset", () => {
  const kinds = new Set(nodes.map(({ kind }) => kind));
  const names = new Set(
    Object.keys(ts.SyntaxKind).filter((name) => kinds.has(ts.SyntaxKind[name])),
  );
  const subset = `ImportSpecifier NamespaceImport ExportSpecifier ExportKeyword EnumDeclaration
    InterfaceDeclaration TypeAliasDeclaration VariableStatement ObjectBindingPattern ArrayBindingPattern
    OmittedExpression FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration Parameter
    Block EmptyStatement IfStatement ForStatement ForOfStatement ForInStatement WhileStatement DoStatement
    SwitchStatement CaseClause DefaultClause BreakStatement ContinueStatement ReturnStatement
    ThrowStatement TryStatement CatchClause NumericLiteral StringLiteral NoSubstitutionTemplateLiteral
    TemplateExpression RegularExpressionLiteral TrueKeyword FalseKeyword NullKeyword
    ArrayLiteralExpression ObjectLiteralExpression PropertyAssignment ShorthandPropertyAssignment
    ComputedPropertyName PropertyAccessExpression ElementAccessExpression CallExpression NewExpression
    ConditionalExpression TypeOfExpression VoidExpression DeleteExpression AsExpression
    TypeAssertionExpression SatisfiesExpression NonNullExpression`;
  expect(absent(subset, names)).toEqual([]);
});

test("it writes every operator", () => {
  const signs = nodes.map((node) => {
    if (ts.isBinaryExpression(node)) return node.operatorToken.getText();
    if (ts.isPrefixUnaryExpression(node)) return `${ts.tokenToString(node.operator)}x`;
    if (ts.isPostfixUnaryExpression(node)) return `x${ts.tokenToString(node.operator)}`;
    if (!node.questionDotToken) return "";
    return ts.isCallExpression(node) ? "?.()" : node.name ? "?." : "?.[]";
  });
  const subset = `+ - * / % & | ^ << >> >>> < > <= >= === !== && || ?? , in instanceof
    = += -= *= /= %= &= |= ^= <<= >>= >>>= ||= &&= ??= +x -x ~x !x ++x --x x++ x-- ?. ?.() ?.[]`;
  expect(absent(subset, new Set(signs))).toEqual([]);
});

test("in each kind of loop, it keeps a closure over a const and a let of the turn until the end", () => {
  const kept = nodes.filter((node) => node.getText().startsWith("later.push(") && node.arguments);
  const found = kept.flatMap((push) => {
    const loop = ts.findAncestor(push, (up) => ts.isIterationStatement(up, false));
    const names = push.getText().match(/\bv\d+\b/g) ?? [];
    const declared = loop?.statement.getText().matchAll(/^(const|let) (v\d+)/gm) ?? [];
    return [...declared]
      .filter(([, , name]) => names.includes(name))
      .map(([, word]) => `${word}/${ts.SyntaxKind[loop.kind]}`);
  });
  const loops = ["For", "ForOf", "ForIn", "While", "Do"];
  const wanted = loops.map((loop) => `const/${loop}Statement let/${loop}Statement`).join(" ");
  expect(absent(wanted, new Set(found))).toEqual([]);
});
