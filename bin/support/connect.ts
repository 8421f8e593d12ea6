import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { writeUserFile } from "../../firmware/disk/user-files";
import type { Keeper } from "../../firmware/flasher/boot-programs";
import { greet, type Device } from "../../firmware/flasher/device";
import { openCliWire } from "../../firmware/flasher/node/espruino-cli";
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
  const wire = await openCliWire(port, config.baudRate);
  try {
    return await work(await greet(wire));
  } finally {
    await wire.close();
  }
}

/** Keeps what is about to be replaced on a device. Each name holds a checksum of the contents. */
export const keepOnDesktop: Keeper = (fileName, bytes) => {
  const path = resolve(BACKUPS_FOLDER, fileName);
  if (!existsSync(path) || !readFileSync(path).equals(bytes)) writeUserFile(path, bytes);
  console.log(`Kept a copy of what was there: ${path}`);
  return path;
};
