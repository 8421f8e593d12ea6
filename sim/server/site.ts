import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { buildFirmware } from "../../firmware/tools/build/build";
import type { Level } from "../../firmware/tools/level/level";
import { readCampaign } from "../../firmware/tools/level/read";
import { ownPath } from "../../firmware/tools/paths";
import { iconPng } from "../../firmware/tools/picture";
import { loadTargets } from "../../firmware/tools/targets";
import { encodeFiles, type Manifest } from "../manifest";

/** Every file of the page, by name. */
export type Site = Map<string, string | Uint8Array>;

export async function buildSite(own: Level[], served: boolean): Promise<Site> {
  const manifest: Manifest = { boards: [], campaign: readCampaign(), own, served };
  const site: Site = new Map();
  for (const target of await loadTargets()) {
    const { files, map } = await buildFirmware(target);
    manifest.boards.push({ target, files: encodeFiles(files) });
    site.set(`${target.id}.map.json`, map);
  }
  const { outputFiles } = await build({
    entryPoints: [ownPath("sim/web/main.ts")],
    tsconfigRaw: {},
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
    logLevel: "silent",
  });
  site.set("main.js", outputFiles[0].contents);
  site.set("manifest.json", JSON.stringify(manifest));
  site.set("icon.png", iconPng());
  for (const name of ["index.html", "style.css", "handheld.css"])
    site.set(name, readFileSync(ownPath("sim/web", name)));
  return site;
}
