import { join } from "node:path";
import { buildSite } from "../../../sim/server/site";
import { ownLevels, readConfig } from "../config";
import { writeUserFile } from "../files";

export async function site(folder: string, flags: { config?: string }): Promise<void> {
  for (const [name, data] of await buildSite(ownLevels(readConfig(flags.config)), false))
    writeUserFile(join(folder, name), data, true);
  console.log(`Wrote ${folder}. Any web host can serve it.`);
}
