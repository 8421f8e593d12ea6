// Builds the site on order. It has a process of its own, so that the server answers meanwhile and
// the compiler stays warm.
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { firmwareFor } from "../../firmware/build/cache";
import type { Built } from "../../firmware/build/dist";
import { readConfig } from "../../firmware/disk/config-file";
import { MODULES_FOLDER } from "../../firmware/disk/setup-file";
import type { Config } from "../../firmware/formats/config";
import { messageOf } from "../../firmware/formats/errors";
import { withChoice } from "../../firmware/targets/contents";
import { forEachBoard, loadTarget, type Outcomes } from "../../firmware/targets/load";
import type { Order, Report } from "./orders";
import { assemble, buildPage, readEmulator } from "./site";

const WARMING_BUILDS = 3;

let latest: Order | undefined;
let boards: Outcomes<Built> | undefined;
/** They are watched even if the build fails, perhaps for want of one. */
let userFiles: string[] = [];
let queue = Promise.resolve();

const tell = (report: Report) => new Promise((sent) => process.send!(report, sent));

function userFilesOf({ levels = [], diy, folder }: Config): string[] {
  const setup = diy?.setup ?? diy?.screen.setup;
  return setup ? [...levels, setup, join(folder!, MODULES_FOLDER)] : levels;
}

async function fulfil(order: Order): Promise<void> {
  const config = readConfig(order.configFile);
  userFiles = userFilesOf(config);
  const serving = { emulator: order.emulator ? readEmulator(order.emulator) : undefined };
  const bundling = buildPage();
  // It is awaited below, perhaps after it has failed.
  bundling.catch(() => {});
  async function publish(next: Outcomes<Built>, reload: boolean): Promise<void> {
    const site = assemble(await bundling, (boards = next), config, serving);
    await tell({
      kind: "built",
      site,
      reload,
      faults: next.faults,
      userFiles,
    });
  }

  // If this fails, the build of every board will say why.
  const first =
    boards?.done.some(({ target }) => target.id === order.showing) &&
    (await loadTarget(order.showing!, config)
      .then((target) => firmwareFor(withChoice(target, config)))
      .catch(() => undefined));
  if (first)
    await publish(
      {
        done: boards!.done.map((old) => (old.target.id === order.showing ? first : old)),
        faults: [],
      },
      true,
    );

  const all = await forEachBoard(async (target) => {
    await breathe();
    return order === latest ? firmwareFor(withChoice(target, config)) : undefined;
  }, config);
  if (order === latest) await publish(all as Outcomes<Built>, !first);
}

/** The first builds are several times as slow as the rest, so they are made before anyone waits for one. */
async function warmUp(order: Order): Promise<void> {
  const { buildBoard } = await import("../../firmware/build/build");
  for (const { target } of boards?.done.slice(0, WARMING_BUILDS) ?? []) {
    await breathe();
    if (order === latest) buildBoard(target);
  }
}

process.on("disconnect", () => process.exit());
process.on("message", (order: Order) => {
  const isFirst = !latest;
  latest = order;
  queue = queue
    .then(() => (order === latest ? fulfil(order) : undefined))
    .then(() => (isFirst && order === latest ? warmUp(order).catch(() => {}) : undefined))
    .catch((error: unknown) => void tell({ kind: "failed", message: messageOf(error), userFiles }));
});
