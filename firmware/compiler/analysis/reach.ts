// Which places in the source a program would still need, if some of its variables had other values.
// It is a quick estimate, to tell what leaving a part out would save without building it so.
import { describePlace } from "../refusal";
import { keyOf, literal, type Expression, type Func, type Member } from "../tree";
import type { Node, RecordOf, Variable } from "../tree";
import { eachPart } from "../walk";
import { isIndex } from "./effects";
import { leaves } from "./order";
import { spelling } from "./own-names";
import { valueOf } from "./usage";

/** The program must be surveyed, and its values followed. `fixedNames` may be read from outside it. */
export function placesReached(
  program: Func,
  fixedNames: Set<string>,
  given: Map<Variable, Expression>,
): Set<string> {
  const places = new Set<string>();
  const visited = new Set<Node>();
  /** A field counts only once something reads a member of its name. */
  const named = new Set(fixedNames);
  const unread = new Map<string, Expression[]>();

  /** The field that a member is, if it is one of a record that never changes. */
  function fieldOf(member: Member): Expression | undefined {
    const [record, key] = [known(member.object), keyOf(member)];
    if (record?.kind !== "record" || !record.frozen || key === undefined) return undefined;
    const index = record.keys.findIndex((each) => spelling(each) === spelling(key));
    return record.values[index] ?? literal(undefined, member.place);
  }

  /** The constant, the record or the function that an expression gives, if that is sure. */
  function known(node: Expression | undefined): Expression | undefined {
    switch (node?.kind) {
      case "use":
        return known(given.get(node.variable) ?? valueOf(node.variable));
      case "member":
        return known(fieldOf(node));
      case "unary": {
        const truth = node.operator === "!" ? truthOf(node.operand) : undefined;
        return truth === undefined ? undefined : literal(!truth, node.place);
      }
      case "logical": {
        const decides = node.operator === "||";
        if (truthOf(node.left) === decides) return known(node.left);
        const isRight = truthOf(node.left) !== undefined || truthOf(node.right) === decides;
        return isRight ? known(node.right) : undefined;
      }
      case "conditional":
        return known(takenIn(node) as Expression | undefined);
      default:
        return node && ["literal", "record", "array", "function"].includes(node.kind)
          ? node
          : undefined;
    }
  }

  function truthOf(node: Expression): boolean | undefined {
    const value = known(node);
    return value && (value.kind !== "literal" || !!value.value);
  }

  function takenIn({ test, yes, no }: { test: Expression; yes: Node; no: Node }): Node | undefined {
    const truth = truthOf(test);
    return truth === undefined ? undefined : truth ? yes : no;
  }

  function visitStatements(statements: Node[]): void {
    for (const node of statements) {
      // What is declared at the top, and any function, counts only once it is named.
      const waits =
        node.kind === "declare" &&
        (node.variable.owner === program || node.value.kind === "function");
      if (!waits) visit(node);
      const taken = node.kind === "if" && takenIn(node);
      if (taken && taken.kind === "block" && leaves(taken.statements)) return;
    }
  }

  function noteName(key: string): void {
    if (named.has(key)) return;
    named.add(key);
    unread.get(key)?.forEach(visit);
  }

  function visitFields({ keys, values }: RecordOf): void {
    keys.forEach((key, index) => {
      if (named.has(key) || isIndex(key)) visit(values[index]);
      else unread.set(key, [...(unread.get(key) ?? []), values[index]]);
    });
  }

  function visit(node: Node | undefined): void {
    if (!node || visited.has(node)) return;
    visited.add(node);
    places.add(describePlace(node.place));
    if (node.kind === "member" && node.by === "name") noteName(keyOf(node)!);
    if (node.kind === "record") visitFields(node);
    else if (node.kind === "use")
      visit(given.get(node.variable) ?? node.variable.declaration?.value);
    else if (node.kind === "block") visitStatements(node.statements);
    else if (node.kind === "member" && fieldOf(node)) visit(fieldOf(node));
    else if ((node.kind === "if" || node.kind === "conditional") && takenIn(node))
      visit(takenIn(node));
    else if (node.kind !== "logical" || truthOf(node.left) !== (node.operator === "||"))
      eachPart(node, visit);
  }

  visit(program);
  return places;
}
