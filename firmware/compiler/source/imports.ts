// What ties a file's types to those of others.
import ts from "typescript";

interface Links {
  /** The name of each module that it imports, even for a type. */
  names: ts.Node[];
  /** Whether it declares anything that every file can see. */
  isGlobal: boolean;
}

const known = new WeakMap<ts.SourceFile, Links>();

export function linksIn(file: ts.SourceFile): Links {
  if (known.has(file)) return known.get(file)!;
  const links: Links = { names: [], isGlobal: file.isDeclarationFile };
  function visit(node: ts.Node): void {
    const isLink = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
    if (isLink && node.moduleSpecifier) links.names.push(node.moduleSpecifier);
    else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
      links.names.push(node.argument.literal);
    links.isGlobal ||= ts.isModuleDeclaration(node);
    node.forEachChild(visit);
  }
  visit(file);
  known.set(file, links);
  return links;
}
