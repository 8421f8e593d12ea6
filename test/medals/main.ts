// `npm run medals`: plays every kind of daily game, and writes the table that its medals come from.
import { readFileSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import { KINDS, scoreIn } from "./bot";

const PATH = "src/app/features/daily/bot-scores.ts";

const rows = [...KINDS].map(([kind, daily]) => {
  const { mode, speed, level, big } = daily;
  const what = mode === "hunt" ? `stage ${level}` : big ? "large cells" : "small cells";
  return `${kind}: [${scoreIn(daily).join()}], // ${mode}, ${what}, speed ${speed}`;
});
const text = readFileSync(PATH, "utf8").replace(/= \{[^]*/, `= {\n${rows.join("\n")}\n};`);
writeFileSync(PATH, await format(text, { parser: "typescript", printWidth: 100 }));
console.log(`Wrote ${PATH}.`);
