import { buildBoard } from "./firmware/build/build";
import { loadTarget } from "./firmware/targets/load";
import { sizesOf } from "./firmware/build/sizes";
import { without } from "./firmware/targets/contents";
const t = await loadTarget("pixljs");
const b = buildBoard({ ...t, features: ["link", "looks", "grid", "records", "stars"] });
const g = globalThis as any;
const A = sizesOf(b);
for (const n of ["link", "records"]) {
  const s = without(b.target, n);
  g.gone = {};
  b.savedBy(s);
  const B = sizesOf(b.vary(s));
  console.log(
    n,
    Object.keys(A)
      .map((k) => [k, A[k] - (B[k] ?? 0) - (g.gone[k] ?? 0)] as const)
      .filter((x) => x[1] > 35)
      .map((x) => x[0].split(" ")[0] + " " + x[1])
      .join(", "),
  );
}
