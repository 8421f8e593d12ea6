import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { firmwareFor } from "../../firmware/compiler/build/cache";
import { ownLevels } from "../../firmware/disk/config-file";
import { readCampaign } from "../../firmware/disk/level-files";
import { ownPath } from "../../firmware/disk/paths";
import type { Config } from "../../firmware/formats/config";
import { UserError } from "../../firmware/formats/errors";
import { withChoice } from "../../firmware/targets/contents";
import { forEachBoard } from "../../firmware/targets/load";
import { iconPng } from "../pictures/png";
import { encodeFiles, type Manifest } from "../protocol/manifest";

/** Every file of the page, by name. */
export type Site = Map<string, string | Uint8Array>;

/** A board that cannot be built is left out, and `warn` is told why. If none can be, it throws. */
export async function buildSite(
  config: Config,
  served: boolean,
  warn: (fault: string) => void = console.error,
): Promise<Site> {
  const own = ownLevels(config);
  const { done, faults } = await forEachBoard((target) => firmwareFor(withChoice(target, config)));
  if (!done.length) throw new UserError(faults.join("\n"));
  for (const fault of faults) warn(fault);
  const boards = done.map(({ target, files }) => ({ target, files: encodeFiles(files) }));
  const manifest: Manifest = { boards, faults, campaign: readCampaign(), own, served };
  const site: Site = new Map(done.map(({ target, map }) => [`${target.id}.map.json`, map]));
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
