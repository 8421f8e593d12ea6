// This computer's Bluetooth.
import { messageOf, UserError } from "../../formats/errors";
import { NAME_PREFIXES, UART } from "../bluetooth";
import type { Wire } from "../wire";

export interface FoundPort {
  path: string;
  description: string;
}

export interface Seen extends FoundPort {
  services: string[];
}

/** Whatever fails throws an error whose message is the bare cause. */
export interface Adapter {
  /** Keeps a scan going, and gives every device that it has seen. */
  list(): Promise<Seen[]>;
  /** Closing the wire stops the adapter too. */
  open(path: string): Promise<Wire>;
  stop(): Promise<void>;
}

/** Drivers differ in the case of an address or a UUID, and in what they put between its parts. */
export const bare = (id: string): string => id.toLowerCase().replace(/[:-]/g, "");

export const isEspruino = ({ description, services }: Seen): boolean =>
  services.map(bare).includes(bare(UART.service)) ||
  NAME_PREFIXES.some((prefix) => description.startsWith(prefix));

/** The drivers are optional packages, which some computers cannot install or load. */
export async function loadDriver<T>(name: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new UserError(
      `the package ${name} cannot be loaded on this computer (${cause}). ` +
        "The device is not at fault. Run `adder simulator`, and use the page's Install tab",
    );
  }
}
