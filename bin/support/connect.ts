import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { writeUserFile } from "../../firmware/disk/user-files";
import type { Keeper } from "../../firmware/flasher/boot-programs";
import { greet, type Device } from "../../firmware/flasher/device";
import { openWire } from "../../firmware/flasher/node/open-wire";
import type { Wire } from "../../firmware/flasher/wire";
import { CONFIG_NAME, type Config } from "../../firmware/formats/config";
import { UserError } from "../../firmware/formats/errors";

export const BACKUPS_FOLDER = "adder-backups";

export interface DeviceFlags {
  port?: string;
  config?: string;
}

/** Connects to the one port that was named, does the work, and always lets go. */
export async function withDevice<T>(
  flags: DeviceFlags,
  config: Config,
  work: (device: Device) => Promise<T>,
): Promise<T> {
  const port = (flags.port ?? config.port)?.trim();
  if (port === undefined)
    throw new UserError(
      `No device was named. Find its port with \`adder devices\`, then pass --port or set "port" in ${CONFIG_NAME}.`,
    );
  // The first Ctrl-C stops the work and starts the device again. A second ends the command at once.
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  const { signal } = stopping;
  process.once("SIGINT", stop);
  let wire: Wire | undefined;
  try {
    wire = await openWire(port, { signal, say: console.log });
    return await work(await greet(wire, signal, config.baudRate));
  } finally {
    await wire?.close();
    process.off("SIGINT", stop);
  }
}

/** Keeps what is about to be replaced on a device. Each name holds a checksum of the contents. */
export const keepOnDesktop: Keeper = (fileName, bytes) => {
  const path = resolve(BACKUPS_FOLDER, fileName);
  if (!existsSync(path) || !readFileSync(path).equals(bytes)) writeUserFile(path, bytes);
  console.log(`Kept a copy of what was there: ${path}`);
  return path;
};
