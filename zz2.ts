import { EmulatedDevice } from "./test/support/emulator";
import { meterWalk } from "./test/bench/waits";
import { msPerWork } from "./sim/emulator/gauges";
const d = await EmulatedDevice.open(process.argv[2]);
const k = msPerWork(d);
const steps = meterWalk(d).filter((s) => s.kind == "choose" && /grid/.test(s.where));
console.log(steps.map((s) => s.where + " " + Math.round(s.work * k)).join("; "));
const s = steps.find((s) => s.where.startsWith(process.argv[3]) && /giving/.test(s.where));
console.log(
  [...s.profile()]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 30)
    .map(([n, w]) => n + " " + Math.round(w * k))
    .join(", "),
);
