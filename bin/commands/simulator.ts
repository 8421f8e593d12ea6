import { watch } from "chokidar";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { readConfig } from "../../firmware/disk/config-file";
import { ownPath } from "../../firmware/disk/paths";
import { CONFIG_NAME } from "../../firmware/formats/config";
import { messageOf, UserError } from "../../firmware/formats/errors";
import { serve } from "../../sim/server/server";
import { buildSite } from "../../sim/server/site";

const SOURCES = ["src", "firmware", "sim"];
const SETTLE_MS = 150;

export async function simulator(flags: {
  port?: string;
  lan?: boolean;
  config?: string;
}): Promise<void> {
  if (flags.port !== undefined && !(/^\d+$/.test(flags.port) && +flags.port < 65536))
    throw new UserError(`--port takes a number from 0 to 65535, not "${flags.port}".`);
  const watcher = watch(
    [...SOURCES.map((folder) => ownPath(folder)), resolve(flags.config ?? CONFIG_NAME)],
    { ignoreInitial: true, persistent: false },
  );
  const build = async () => {
    const config = readConfig(flags.config);
    watcher.add(config.levels ?? []);
    return buildSite(config, true);
  };
  const server = await serve(await build(), {
    port: flags.port === undefined ? undefined : +flags.port,
    lan: flags.lan,
  });
  console.log(`Adder's simulator: http://localhost:${server.port}/`);
  if (flags.lan)
    for (const { family, internal, address } of Object.values(networkInterfaces()).flatMap(
      (list) => list ?? [],
    ))
      if (family === "IPv4" && !internal)
        console.log(`On your network:   http://${address}:${server.port}/`);

  // Builds wait for the saving to stop, and then for one another.
  let timer: NodeJS.Timeout | undefined;
  let building = Promise.resolve();
  const rebuild = () =>
    build().then(
      (files) => (server.publish(files), console.log("Rebuilt.")),
      (error: unknown) => (server.report(messageOf(error)), console.error(messageOf(error))),
    );
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => void (building = building.then(rebuild)), SETTLE_MS);
  });
}
