// Makes every other one of the builds that many tests use, from the first or the second.
import { firmwareFor } from "../../firmware/build/cache";
import { loadTarget } from "../../firmware/targets/load";
import { targetOf, USUAL_BUILDS } from "./targets";
import { DIYS } from "./wirings";

const wired = await Promise.all(Object.values(DIYS).map((diy) => loadTarget("diy", { diy })));
for (const [index, target] of [...USUAL_BUILDS.map(targetOf), ...wired].entries())
  if (index % 2 === +process.argv[2]) await firmwareFor(target);
