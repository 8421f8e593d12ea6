// Turns each field of a record into a variable, so that `game.cells` costs one look-up.
import type { Survey } from "../analysis/survey";
import { valueOf } from "../analysis/usage";
import { INHERITED } from "../source/built-ins";
import { assign, block, declare, extended, keyOf, literal, use, variable } from "../tree";
import type { ArrayOf, Func, Member, Node, Place, RecordOf, Variable } from "../tree";
import { isTarget } from "../walk";

type Whole = RecordOf | ArrayOf;

function wholeOf(holder: Variable): Whole | undefined {
  const value = valueOf(holder);
  return value?.kind === "record" || value?.kind === "array" ? value : undefined;
}

const keysOf = (whole: Whole) => (whole.kind === "record" ? whole.keys : Object.keys(whole.items));

function isField(whole: Whole, member: Member, parent?: Node): boolean {
  const key = keyOf(member);
  if (key === undefined) return false;
  if (whole.kind === "record") return !INHERITED.includes(key);
  return keysOf(whole).includes(key) || (key === "length" && !isTarget(member, parent));
}

/** For inlined code, the call that stood there. */
const outermost = (place: Place): Place => (place.via ? outermost(place.via) : place);

/** The first place that needs a record or an array whole, if any does. */
export function wholeUseOf(holder: Variable, survey: Survey): Place | undefined {
  const whole = wholeOf(holder)!;
  const mention = survey
    .mentionsOf(holder)
    .find(
      ({ node, parent, grandparent }) =>
        parent.kind !== "member" || parent.object !== node || !isField(whole, parent, grandparent),
    );
  return mention && outermost(mention.node.place);
}

export function flatten(func: Func, survey: Survey): void {
  const holders = survey
    .declaredIn(func)
    .filter((each) => wholeOf(each) && !wholeUseOf(each, survey));
  const flat = new Map(holders.map((holder) => [holder, new Map<string, Variable>()]));
  if (!flat.size) return;
  function fieldOf(holder: Variable, key: string): Variable {
    const fields = flat.get(holder)!;
    const name = `${holder.name}.${key}`;
    if (!fields.has(key))
      fields.set(key, extended(variable(name), { incidental: holder.incidental }));
    return fields.get(key)!;
  }

  survey.rewriteUsers(holders, (node) => {
    // Nothing lists the keys of a flattened record, so deleting a field only empties it.
    if (node.kind === "delete" && (node.target as Node).kind === "use")
      return assign(node.target, literal(undefined, node.place));
    if (node.kind !== "member" || node.object.kind !== "use") return undefined;
    const holder = node.object.variable;
    return flat.has(holder) ? use(fieldOf(holder, keyOf(node)!), node.place) : undefined;
  });
  survey.rewrite(func, (node) => {
    if (node.kind !== "declare" || !flat.has(node.variable)) return undefined;
    const whole = node.value as Whole;
    const values = whole.kind === "record" ? whole.values : whole.items;
    const given = new Map(keysOf(whole).map((key, index) => [key, values[index]]));
    if (whole.kind === "array") given.set("length", literal(values.length, node.place));
    for (const key of flat.get(node.variable)!.keys())
      if (!given.has(key)) given.set(key, literal(undefined, node.place));
    const parts = [...given].map(([key, value]) => declare(fieldOf(node.variable, key), value));
    return block(parts, node.place);
  });
}
