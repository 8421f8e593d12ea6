import { promisify } from "node:util";
import { BAUD_RATES, pacedWire, SERIAL_PIECE_BYTES, type Wire } from "../wire";
import { loadDriver, type FoundPort } from "./adapter";

const loadSerial = async () =>
  (await loadDriver("serialport", () => import("serialport"))).SerialPort;

/** Linux has many of these, whether or not the computer has such a socket. */
const BUILT_IN = /^\/dev\/ttyS\d+$/;

export async function serialPorts(): Promise<FoundPort[]> {
  const ports = (await (await loadSerial()).list()) as { path: string; manufacturer?: string }[];
  return ports
    .filter(({ path }) => !BUILT_IN.test(path))
    .map(({ path, manufacturer = "" }) => ({ path, description: manufacturer }));
}

export async function openSerial(path: string): Promise<Wire> {
  const port = new (await loadSerial())({ path, baudRate: BAUD_RATES[0], autoOpen: false });
  await promisify(port.open.bind(port))();
  const { wire, receive } = pacedWire({
    send: (piece) => (port.write(piece), promisify(port.drain.bind(port))()),
    close: () => new Promise((done) => port.close(() => done())),
    pieceBytes: SERIAL_PIECE_BYTES,
  });
  wire.tune = (baudRate) => promisify(port.update.bind(port))({ baudRate });
  port.on("data", receive);
  for (const end of ["close", "error"]) port.on(end, () => wire.onClose?.());
  return wire;
}
