// The program's own file must be text, and the paged file need not be. So a tokenised build moves
// what it can of the program's opening there, and evaluates it as soon as that file has been read.
import { block, call, evaluate, global, literal, sequence, use } from "../tree";
import type { Block, Func, Node, Statement } from "../tree";
import { rewrite } from "../walk";
import type { Pages } from "./page";

const readsFile = (node: Node, { cut }: Pages) =>
  node.kind === "assign" && node.value === cut!.value;

/** Takes from an arranged program its resident functions, and the steps that follow the reading of the file. */
export function takeOpening(program: Func, pages: Pages): Block {
  const { statements } = program.body;
  const isResident = (node: Statement) =>
    node.kind === "declare" && node.value.kind === "function" && node.value !== pages.loaders![0];
  const opening = statements.filter(isResident);
  program.body.statements = statements.filter((node) => !isResident(node));
  for (const node of program.body.statements) {
    const steps =
      node.kind === "evaluate" && node.value.kind === "sequence" ? node.value.items : [];
    const next = steps.findIndex((step) => readsFile(step, pages)) + 1;
    // The last step starts the game. It stays, since an `eval` around it would deepen the stack.
    const moved = next ? steps.splice(next, steps.length - next - 1) : [];
    if (moved.length) opening.push(evaluate(sequence(moved, node.place)));
  }
  return block(opening, program.place);
}

/** Makes the program evaluate that part of the file. */
export function openFrom(program: Func, pages: Pages, from: number, to: number): void {
  const place = { ...program.place, line: 0 };
  const range = [from, to].map((offset) => literal(offset, place));
  const part = call(use(pages.cut!.variable, place), range);
  rewrite(program, (node) =>
    readsFile(node, pages) && node.kind === "assign"
      ? sequence([node, call(global("eval", place), [part])], place)
      : undefined,
  );
}
