// From any name of a device to its console.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { messageOf, quote, Stopped, UserError } from "../../formats/errors";
import { afterPatience } from "../patience";
import type { Wire } from "../wire";
import { findDevice, openAdapter } from "./scan";
import { openSerial } from "./serial";

const TCP_MS = 20_000;
const SCAN_SECONDS = 20;
const LINKING_MS = 40_000;

export interface WireOptions {
  signal?: AbortSignal;
  say: (text: string) => void;
}

async function openTcp(host: string, port: number, signal?: AbortSignal): Promise<Wire> {
  const socket = connect(port, host).setNoDelay().setEncoding("latin1");
  const wire: Wire = {
    write: (text) => void socket.write(text, "latin1"),
    close: () => void socket.end().unref(),
  };
  socket.on("data", (text: string) => wire.onData?.(text));
  socket.on("close", () => wire.onClose?.()).on("error", () => {});
  const cancel = afterPatience(TCP_MS, () => socket.destroy(new UserError("it timed out")));
  try {
    await once(socket, "connect", { signal });
    return wire;
  } catch (error) {
    socket.destroy();
    const isRefusal = (error as NodeJS.ErrnoException).code === "ECONNREFUSED";
    throw new UserError(isRefusal ? "the connection was refused" : messageOf(error));
  } finally {
    cancel();
  }
}

async function openBluetooth(name: string, { signal, say }: WireOptions): Promise<Wire> {
  const adapter = await openAdapter();
  let cancel = () => {};
  try {
    say(`Looking for ${name} for up to ${SCAN_SECONDS} seconds.`);
    const path = await findDevice(adapter, name, { seconds: SCAN_SECONDS, signal });
    // A driver may wait for ever for a device that has gone.
    return await new Promise<Wire>((opened, failed) => {
      cancel = afterPatience(LINKING_MS, () => failed(new UserError("it timed out")));
      signal?.addEventListener("abort", failed);
      adapter.open(path).then(opened, failed);
    });
  } catch (error) {
    await adapter.stop();
    throw error;
  } finally {
    cancel();
  }
}

/** `port` is tcp://host:port, a serial port or a link to one, or a Bluetooth device's address or name. */
export async function openWire(port: string, options: WireOptions): Promise<Wire> {
  const [, host, number] = /^tcp:\/\/([\w.-]+):(\d{1,5})$/.exec(port) ?? [];
  const isTcp = +number > 0 && +number < 65536;
  const isPath = /^\.{0,2}\//.test(port);
  if (!isTcp && /^-|^$|:\/\//.test(port))
    throw new UserError(
      `The port ${quote(port)} is not a serial port, a Bluetooth address or name, or tcp://host:port.`,
    );
  if (isPath && !existsSync(port))
    throw new UserError(`There is no device at ${port}. \`adder devices\` lists what is in reach.`);
  try {
    if (isTcp) return await openTcp(host, +number, options.signal);
    const isSerial = existsSync(port) || /^(\\\\\.\\)?COM\d+$/i.test(port);
    return await (isSerial ? openSerial(port) : openBluetooth(port, options));
  } catch (error) {
    if (options.signal?.aborted) throw new Stopped("Stopped.");
    throw new UserError(`Cannot connect to ${port}: ${messageOf(error)}.`);
  }
}
