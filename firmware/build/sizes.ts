// Where the bytes of a build go, and what leaving something out would save.
import { sizeOf } from "../formats/storage";
import { featuresOf, modesOf, without } from "../targets/contents";
import type { Target } from "../targets/target";
import type { Program } from "./program";

export interface Build extends Program {
  target: Target;
  /** The same source, built with other modes and features. */
  vary: (target: Target) => Build;
}

/** Bytes, by the function of the source that they come from, or by the file if it is not code. */
export type Sizes = Record<string, number>;

export function sizesOf({ files, code }: Build): Sizes {
  const sizes: Sizes = {};
  for (const [name, bytes] of Object.entries(files)) {
    const { text = "", stored = 1, pieces = [] } = code[name] ?? {};
    const endOf = (index: number) => Math.round(stored * (pieces[index]?.at ?? text.length));
    if (stored < 1 || !text) sizes[name] = bytes.length - endOf(pieces.length);
    pieces.forEach(({ place }, index) => {
      const part = place.within ? `${place.within} in ${place.file}` : place.file;
      sizes[part] = (sizes[part] ?? 0) + endOf(index + 1) - endOf(index);
    });
  }
  return sizes;
}

export interface Cost {
  kind: "mode" | "feature";
  name: string;
  /** What the build would save without it. */
  bytes: number;
}

/** Builds it again, to be exact. */
export const savedExactly = ({ files, vary }: Build, smaller: Target): number =>
  sizeOf(files) - sizeOf(vary(smaller).files);

/** What the target would save without each mode and each feature. The dearest come first. */
export function costsOf(target: Target, savedBy: (smaller: Target) => number): Cost[] {
  const [modes, features] = [modesOf(target), featuresOf(target)];
  const cost = (kind: Cost["kind"], name: string): Cost => ({
    kind,
    name,
    bytes: savedBy(without(target, name)),
  });
  return [
    ...(modes.length > 1 ? modes : []).map((name) => cost("mode", name)),
    ...features.map((name) => cost("feature", name)),
  ].sort((a, b) => b.bytes - a.bytes);
}
