// In the tree, as in JavaScript, each turn of a loop has variables of its own. ES5 has one for all the
// turns. So a function that is made in a loop gets copies: `(function (k) { return f; })(k)`.
// This comes after the optimiser, which may make a function name any variable that is in its scope.
import { Survey } from "../analysis/survey";
import { assign, block, declare, element, evaluate, invoked, literal } from "../tree";
import { returning, use, variable } from "../tree";
import type { Expression, Func, Node, Variable } from "../tree";
import { declaredBy, eachPart, isLoop, mentionsIn, rewrite, rewriteOwn, walk } from "../walk";

export function separateTurns(program: Func): void {
  const functions: Func[] = [];
  walk(program, (node) => void (node.kind === "function" && functions.unshift(node)));
  new Survey(program);
  for (const func of functions) separate(func);
  new Survey(program);
}

/** Gives `made` with its own copies of some variables, taken when it runs. */
export function withCopies(made: Expression, originals: Variable[]): Expression {
  const copies = new Map(originals.map((original) => [original, variable(original.name)]));
  const maker = returning(made);
  rewrite(maker, (node) => {
    const own = node.kind === "use" && copies.get(node.variable);
    return own ? use(own, node.place) : undefined;
  });
  const args = originals.map((original) => use(original, made.place));
  return invoked([...copies.values()], [maker], args);
}

/** The variables of a function's loops that its closures use, and those of them that a copy would not do for. */
function findCaptured(func: Func): { captured: Set<Variable>; changing: Set<Variable> } {
  const [captured, changing] = [new Set<Variable>(), new Set<Variable>()];
  const named = new Set<Variable>();
  function visit(node: Node, inLoop: boolean): void {
    if (node.kind === "function") return mentionsIn(node).forEach((each) => named.add(each));
    // A `catch` and a `for...in` give their variable its value before their bodies run.
    if (node.kind !== "declare") note(node, inLoop || isLoop(node));
    eachPart(node, (part) => visit(part, inLoop || isLoop(node)));
    if (node.kind === "declare") note(node, inLoop);
  }
  function note(node: Node, inLoop: boolean): void {
    for (const own of declaredBy(node).filter(({ shared }) => shared && inLoop)) {
      captured.add(own);
      if (node.kind === "declare" && (own.writes || named.has(own))) changing.add(own);
    }
  }
  visit(func.body, false);
  return { captured, changing };
}

function separate(func: Func): void {
  const { captured, changing } = findCaptured(func);
  if (!captured.size) return;
  if (changing.size) box(func, changing);
  rewriteOwn(func, (node) => {
    const used = node.kind === "function" ? mentionsIn(node).filter((v) => captured.has(v)) : [];
    return used.length ? withCopies(node as Func, [...new Set(used)]) : undefined;
  });
}

/** Puts each variable's value in a list of one, which is made at the start of its block. Copies then share it. */
function box(func: Func, variables: Set<Variable>): void {
  const inside = (holder: Variable, { place }: Node) =>
    element(use(holder, place), literal(0, place));
  const isBoxed = (node: Node) => "variable" in node && variables.has(node.variable);
  rewrite(func, (node) => {
    if (node.kind === "use" && isBoxed(node)) return inside(node.variable, node);
    if (node.kind !== "block" || !node.statements.some(isBoxed)) return undefined;
    const { place } = node;
    const boxes = node.statements
      .filter(isBoxed)
      .flatMap(declaredBy)
      .map((own) => declare(own, { kind: "array", items: [literal(undefined, place)], place }));
    const rest = node.statements.map((each) =>
      each.kind === "declare" && isBoxed(each)
        ? evaluate(assign(inside(each.variable, each), each.value))
        : each,
    );
    return block([...boxes, ...rest], place);
  });
}
