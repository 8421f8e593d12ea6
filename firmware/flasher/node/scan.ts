// Finding what is in reach of Bluetooth.
import { setTimeout as pause } from "node:timers/promises";
import { UserError } from "../../formats/errors";
import { bare, type Adapter, type Seen } from "./adapter";
import { openBluez } from "./bluez";
import { openNoble } from "./noble";

const LISTS_A_SECOND = 2;

export const openAdapter = (): Promise<Adapter> =>
  process.platform === "linux" ? openBluez() : openNoble();

export interface Scan {
  seconds: number;
  signal?: AbortSignal;
}

/** Every device that is seen, until the time is up or one is `wanted`. */
export async function scan(
  adapter: Pick<Adapter, "list">,
  { seconds, signal }: Scan,
  wanted: (device: Seen) => boolean = () => false,
): Promise<Seen[]> {
  const seen = new Map<string, Seen>();
  for (let lists = 0; !signal?.aborted; lists++) {
    const devices = await adapter.list();
    for (const device of devices) seen.set(device.path, device);
    if (devices.some(wanted) || lists >= seconds * LISTS_A_SECOND) break;
    await pause(1000 / LISTS_A_SECOND);
  }
  return [...seen.values()];
}

/** The driver's own spelling for a device, given its address or its name. */
export async function findDevice(
  adapter: Pick<Adapter, "list">,
  name: string,
  how: Scan,
): Promise<string> {
  const isIt = ({ path, description }: Seen) =>
    bare(path) === bare(name) || description.toLowerCase() === name.toLowerCase();
  const paths = (await scan(adapter, how, isIt)).filter(isIt).map(({ path }) => path);
  if (paths.length > 1)
    throw new UserError(`more than one device has that name. Use one of: ${paths.join(", ")}`);
  if (!paths.length) throw new UserError("it is out of reach, asleep or in use");
  return paths[0];
}
