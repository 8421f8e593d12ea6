import { join } from "node:path";
import { readConfig } from "../../firmware/disk/config-file";
import { writeUserFile } from "../../firmware/disk/user-files";
import { buildSite } from "../../sim/server/site";

function warn(fault: string): void {
  console.error(fault);
  process.exitCode = 1;
}

export async function site(folder: string, flags: { config?: string }): Promise<void> {
  for (const [name, data] of await buildSite(readConfig(flags.config), undefined, warn))
    writeUserFile(join(folder, name), data, true);
  console.log(`Wrote ${folder}. Any web host can serve it.`);
}
