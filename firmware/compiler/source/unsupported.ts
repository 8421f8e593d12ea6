// Syntax outside the subset, and what to write instead.
import ts from "typescript";
import type { Context } from "./context";

const { SyntaxKind: Syntax } = ts;

const RECORDS = "Write a record, and functions that take it.";
const CALLBACKS = "Take a callback, or use a promise's then().";

const INSTEAD: Partial<Record<ts.SyntaxKind, [what: string, instead: string]>> = {
  [Syntax.ClassDeclaration]: ["A class", RECORDS],
  [Syntax.ClassExpression]: ["A class", RECORDS],
  [Syntax.ThisKeyword]: ["`this`", "Name the record, or pass it as an argument."],
  [Syntax.GetAccessor]: ["A getter", "Write a function."],
  [Syntax.SetAccessor]: ["A setter", "Write a function."],
  [Syntax.SpreadElement]: ["A spread", "Write concat(), or pass the array."],
  [Syntax.SpreadAssignment]: ["A spread", "Write the fields out."],
  [Syntax.DotDotDotToken]: ["A rest element", "Take an array, or write slice()."],
  [Syntax.LabeledStatement]: ["A label", "Move the loop into a function, and return from it."],
  [Syntax.AsyncKeyword]: ["An async function", CALLBACKS],
  [Syntax.AwaitExpression]: ["`await`", CALLBACKS],
  [Syntax.AwaitKeyword]: ["`await`", CALLBACKS],
  [Syntax.AsteriskToken]: ["A generator", "Return an array, or take a callback."],
  [Syntax.TaggedTemplateExpression]: ["A tagged template", "Call the function."],
  [Syntax.BigIntLiteral]: ["A BigInt", "Use a number."],
  [Syntax.OmittedExpression]: ["A hole in an array", "Write undefined."],
  [Syntax.ModuleDeclaration]: ["A namespace", "Use a module."],
  [Syntax.ExportAssignment]: ["A default export", "Export it by name."],
  [Syntax.DefaultKeyword]: ["A default export", "Export it by name."],
  [Syntax.ImportKeyword]: ["import()", "Import it at the top of the file."],
  [Syntax.EqualsEqualsToken]: ["==, whose conversions differ on Espruino,", "Write ===."],
  [Syntax.ExclamationEqualsToken]: ["!=, whose conversions differ on Espruino,", "Write !==."],
  [Syntax.AsteriskAsteriskToken]: ["**", "Write Math.pow()."],
  [Syntax.AsteriskAsteriskEqualsToken]: ["**=", "Write Math.pow()."],
};

export function outsideSubset(
  context: Context,
  node: ts.Node,
  what: string,
  instead: string,
): never {
  return context.refuse(node, `${what} is not in the subset for devices. ${instead}`);
}

export function unsupported(context: Context, node: ts.Node): never {
  const [what, instead] = INSTEAD[node.kind] ?? [
    `\`${node.getText().slice(0, 30)}\``,
    "docs/typescript.md lists what is.",
  ];
  return outsideSubset(context, node, what, instead);
}
