// What `npm run build` wrote. The test commands build first.
import { readdirSync, readFileSync } from "node:fs";
import type { Files } from "../../firmware/tools/firmware";
import { ownPath } from "../../firmware/tools/paths";
import { loadTargets } from "../../firmware/tools/targets";

export const TARGETS = await loadTargets();
export const BOARDS = TARGETS.map((target) => target.id);
export const HANDHELDS = TARGETS.filter((target) => target.models.length).map(
  (target) => target.id,
);
export const WATCHES = TARGETS.filter((target) => target.start === "launcher").map(
  (target) => target.id,
);

export const targetOf = (id: string) => TARGETS.find((target) => target.id === id)!;

export function builtFiles(id: string): Files {
  const names = readdirSync(ownPath("dist", id));
  return Object.fromEntries(
    names.map((name) => [name, new Uint8Array(readFileSync(ownPath("dist", id, name)))]),
  );
}
