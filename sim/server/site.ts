import { build } from "esbuild";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { firmwareFor } from "../../firmware/build/cache";
import type { Built } from "../../firmware/build/dist";
import { ownLevels } from "../../firmware/disk/config-file";
import { readCampaign } from "../../firmware/disk/level-files";
import { ownPath } from "../../firmware/disk/paths";
import { readUserFile } from "../../firmware/disk/user-files";
import type { Config } from "../../firmware/formats/config";
import { UserError } from "../../firmware/formats/errors";
import { withChoice } from "../../firmware/targets/contents";
import { forEachBoard, type Outcomes } from "../../firmware/targets/load";
import { filesOf, MODELS } from "../emulator/core";
import { iconPng } from "../pictures/png";
import { encodeFiles, type Manifest } from "../protocol/manifest";

/** Every file of the page, by name. */
export type Site = Map<string, string | Uint8Array>;

const EMULATOR_FILE_BYTES = 16 * 1024 * 1024;

/** What Adder's own server adds to a site, given the emu folder of espruino/EspruinoWebIDE. */
export function readEmulator(folder: string): Site {
  const names = MODELS.flatMap(filesOf);
  return new Map(
    names.map((name) => [
      `emulator/${name}`,
      readUserFile(join(folder, name), EMULATOR_FILE_BYTES, (bytes) => new Uint8Array(bytes)),
    ]),
  );
}

let latest: { script: Uint8Array; sources: string[]; stamp: string } | undefined;

const stampOf = (paths: string[]) =>
  paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs).join();

/** Bundling would take a core from the game's build, so it is done again only after one of its sources was saved. */
async function bundleScript(): Promise<Uint8Array> {
  if (latest && stampOf(latest.sources) === latest.stamp) return latest.script;
  const began = Date.now();
  const { outputFiles, metafile } = await build({
    absWorkingDir: ownPath(),
    entryPoints: [ownPath("sim/web/main.tsx")],
    tsconfigRaw: {},
    jsx: "automatic",
    jsxImportSource: "preact",
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const sources = Object.keys(metafile.inputs).map((path) => ownPath(path));
  const stamp = stampOf(sources);
  // A file that was saved meanwhile may or may not be in it.
  const isSettled = stamp.split(",").every((time) => +time < began);
  latest = isSettled ? { script: outputFiles[0].contents, sources, stamp } : undefined;
  return outputFiles[0].contents;
}

export async function buildPage(): Promise<Site> {
  const page: Site = new Map([
    ["main.js", await bundleScript()],
    ["icon.png", iconPng()],
  ]);
  for (const name of ["index.html", "style.css", "handheld.css"])
    page.set(name, readFileSync(ownPath("sim/web", name)));
  return page;
}

export interface Serving {
  /** From `readEmulator`. */
  emulator?: Site;
}

/** Without `serving`, it is a site for any web host. */
export function assemble(
  page: Site,
  { done, faults }: Outcomes<Built>,
  config: Config,
  serving?: Serving,
): Site {
  if (!done.length) throw new UserError(faults.join("\n"));
  const manifest: Manifest = {
    boards: done.map(({ target, files }) => ({ target, files: encodeFiles(files) })),
    faults,
    campaign: readCampaign(),
    own: ownLevels(config),
    served: !!serving,
    emulator: !!serving?.emulator,
  };
  const site: Site = new Map([
    ...page,
    ...(serving?.emulator ?? []),
    ["manifest.json", JSON.stringify(manifest)],
  ]);
  for (const { target, map, listing } of done) {
    site.set(`${target.id}.map.json`, map);
    if (manifest.emulator) site.set(`${target.id}.listing`, listing);
  }
  return site;
}

/** A board that cannot be built is left out, and `warn` is told why. If none can be, it throws. */
export async function buildSite(
  config: Config,
  serving?: Serving,
  warn: (fault: string) => void = console.error,
): Promise<Site> {
  const boards = await forEachBoard((target) => firmwareFor(withChoice(target, config)), config);
  const site = assemble(await buildPage(), boards, config, serving);
  for (const fault of boards.faults) warn(fault);
  return site;
}
