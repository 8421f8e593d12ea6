// What `npm run build` wrote. The test commands build first.
import { readdirSync, readFileSync } from "node:fs";
import { ownPath } from "../../firmware/disk/paths";
import type { Files } from "../../firmware/formats/storage";
import { loadTargets } from "../../firmware/targets/load";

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
