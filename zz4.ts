import { buildBoard } from "./firmware/build/build";
import { loadTarget } from "./firmware/targets/load";
import { costsOf, savedExactly } from "./firmware/build/sizes";
import { withChoice } from "./firmware/targets/contents";
import { sizeOf } from "./firmware/formats/storage";
const t = await loadTarget("pixljs");
const b = buildBoard({ ...t, features: ["link", "looks", "grid", "records", "stars"] });
let s = performance.now();
const est = costsOf(b.target, b.savedBy);
console.log(sizeOf(b.files), performance.now() - s);
for (const c of costsOf(b.target, (x) => savedExactly(b, x)))
  console.log(c.name, c.bytes, est.find((e) => e.name == c.name).bytes);
const c = buildBoard(withChoice(t, { features: ["link", "looks", "grid", "records"] }));
console.log(c.target.trimmed, sizeOf(c.files));
