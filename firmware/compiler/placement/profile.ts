// How often each function and loop of the source runs: how that is counted, and how it gets into the tree.
import { valueOf } from "../analysis/usage";
import {
  call,
  evaluate,
  global,
  literal,
  type Func,
  type Heat,
  type Loop,
  type Node,
} from "../tree";
import { isLoop, mentionsIn, walk } from "../walk";

/** By label. What it lacks has never been seen to run. */
export type Profile = Record<string, Heat | undefined>;

/** How often something runs that a "ram" function reaches, where no profile says. */
export const ON_EVERY_TICK = 12;

const isCounted = (node: Node): node is Func | Loop =>
  node.kind === "function" ? !!node.name : isLoop(node);

/** Such as "src/game.ts step" and "src/game.ts step, loop 2". A label outlasts edits elsewhere. */
function labelsIn(program: Func): Map<Func | Loop, string> {
  const nodes: (Func | Loop)[] = [];
  walk(program, (node) => void (isCounted(node) && nodes.push(node)));
  nodes.sort(({ place: a }, { place: b }) => a.line - b.line || a.column - b.column);
  const counts = new Map<string, number>();
  return new Map(
    nodes.map((node) => {
      const { file, within = "(top level)" } = node.place;
      const stem = `${file} ${node.kind === "function" ? node.name : `${within}, loop`}`;
      const nth = (counts.get(stem) ?? 0) + 1;
      counts.set(stem, nth);
      return [node, nth > 1 ? `${stem} ${nth}` : stem];
    }),
  );
}

/** Makes each call of a function, and each turn of a loop, call a global with its label. */
export function countRuns(program: Func, counter: string): void {
  for (const [{ body, place }, label] of labelsIn(program))
    body.statements.unshift(evaluate(call(global(counter, place), [literal(label, place)])));
}

export function applyProfile(program: Func, profile: Profile): void {
  const labels = labelsIn(program);
  for (const [node, label] of labels) node.heat = profile[label];

  // In a file that the profile has not seen, only a "ram" function shows what is busy.
  const seen = new Set(Object.keys(profile).map((label) => label.split(" ")[0]));
  const busy = new Set(
    [...labels.keys()].filter((node) => "name" in node && node.directive === "ram"),
  );
  for (const node of busy) {
    const isMarked = (node as Func).directive === "ram";
    if (runsOf(node) < ON_EVERY_TICK)
      node.heat = {
        runs: ON_EVERY_TICK,
        shares: { guessed: ON_EVERY_TICK },
        why: `${isMarked ? "it is" : "it serves"} a "ram" function`,
      };
    for (const value of mentionsIn(node).map(valueOf))
      if (value?.kind === "function" && !value.directive && !seen.has(value.place.file))
        busy.add(value);
  }
}

export const runsOf = ({ heat }: Func | Loop): number => heat?.runs ?? 0;

/** The most often that one function can call another, outside a loop: both must run at the same times. */
export function runsTogether({ heat: caller }: Func, { heat: callee }: Func): number {
  return Object.entries(caller?.shares ?? {}).reduce(
    (sum, [moment, runs]) => sum + Math.min(runs!, callee?.shares[moment] ?? 0),
    0,
  );
}
