// Finding what is in reach.
import { setTimeout as pause } from "node:timers/promises";
import { UserError } from "../../formats/errors";
import type { Drivers } from "./drivers";
import type { FoundPort } from "./messages";

const LISTS_A_SECOND = 2;

export interface Scan {
  seconds: number;
  /** Called if there is a Bluetooth adapter to scan with. Otherwise the scan ends at once. */
  onScanning: () => void;
  signal?: AbortSignal;
}

/** Every port that is seen, until the time is up or one is `wanted`. */
export async function scan(
  drivers: Pick<Drivers, "list">,
  { seconds, onScanning, signal }: Scan,
  wanted: (port: FoundPort) => boolean = () => false,
): Promise<FoundPort[]> {
  const seen = new Map<string, FoundPort>();
  for (let lists = 0; !signal?.aborted; lists++) {
    const { ports, scanning } = await drivers.list();
    for (const port of ports) seen.set(port.path, port);
    if (!scanning || ports.some(wanted) || lists >= seconds * LISTS_A_SECOND) break;
    if (!lists) onScanning();
    await pause(1000 / LISTS_A_SECOND);
  }
  return [...seen.values()];
}

/** Drivers differ in the case of an address, and in what they put between its bytes. */
const bare = (address: string) => address.toLowerCase().replace(/[:-]/g, "");

/** The driver's own spelling for a Bluetooth device, given its address or its name. */
export async function findDevice(
  drivers: Pick<Drivers, "list">,
  name: string,
  how: Scan,
): Promise<string> {
  const isIt = ({ path, description }: FoundPort) =>
    bare(path) === bare(name) || description.toLowerCase() === name.toLowerCase();
  const paths = (await scan(drivers, how, isIt)).filter(isIt).map(({ path }) => path);
  const distinct = [...new Set(paths.map(bare))];
  if (distinct.length > 1)
    throw new UserError(`more than one device has that name. Use one of: ${paths.join(", ")}`);
  if (!paths.length) throw new UserError("it is out of reach or in use, or Bluetooth is off");
  return paths[0];
}
