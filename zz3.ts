import { buildBoard } from "./firmware/build/build";
import { loadTarget } from "./firmware/targets/load";
import { expandTokens } from "./firmware/compiler/output/tokens";
const b = buildBoard(await loadTarget(process.argv[2]));
for (const c of Object.values(b.code))
  for (const s of c.spans)
    if (process.argv.slice(3).includes(s.func.name))
      console.log(
        s.func.name,
        `[${s.func.reason}]`,
        expandTokens(c.text.slice(s.start, s.end)).replace(/ +/g, " "),
        "\n",
      );
