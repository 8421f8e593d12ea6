import { Session } from "node:inspector/promises";
import { afterAll } from "vitest";
import { appendFileSync } from "node:fs";
const s = new Session();
s.connect();
await s.post("Profiler.enable");
await s.post("Profiler.start");
afterAll(async (suite: any) => {
  const { profile: p }: any = await s.post("Profiler.stop");
  const by = new Map<any, any>(p.nodes.map((n) => [n.id, n]));
  const self = new Map();
  let t = 0;
  p.samples.forEach((id, i) => {
    const f = by.get(id).callFrame;
    const k = /^adder\./.test(f.url) ? "GAME" : f.functionName + " " + f.url.split("/").at(-1);
    self.set(k, (self.get(k) ?? 0) + p.timeDeltas[i] / 1000);
    t += p.timeDeltas[i] / 1000;
  });
  appendFileSync(
    "/tmp/x/pf.txt",
    suite.name +
      " " +
      t.toFixed(0) +
      ": " +
      [...self]
        .sort((a, b) => b[1] - a[1])
        .slice(0, 14)
        .map(([k, v]) => v.toFixed(0) + " " + k)
        .join("; ") +
      "\n\n",
  );
});
