// A device's console on a loopback port, and folders to work in.
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Wire } from "../../firmware/flasher/wire";
import { VirtualBoard } from "../../sim/board/board";
import { targetOf } from "./targets";
import type { EmulatedDevice } from "./emulator";

const POLL_MS = 10;

/** Tests that wait side by side cannot say which of them has finished, so all is undone after the file. */
const leftovers: (() => void)[] = [];
export const clearUp = (): void => leftovers.splice(0).forEach((undo) => undo());

/** A device's console: text in, and whatever it has said since it was last asked. */
export interface Peer {
  send(text: string): void;
  poll(): string;
}

export function blankBoard(id: string, model?: string): VirtualBoard {
  return new VirtualBoard(targetOf(id), { model });
}

export function virtualPeer(board: VirtualBoard): Peer {
  let output = "";
  board.onOutput = (text) => (output += text);
  return {
    send: (text) => board.type(text),
    poll: () => (board.clock.run(POLL_MS), [output, (output = "")][0]),
  };
}

/** The emulator standing in for a Pixl.js says that it is one. */
export function emulatedPeer(device: EmulatedDevice): Peer {
  return {
    send: (text) => device.core.send(text),
    poll() {
      device.run(POLL_MS);
      const from = device.printed.length;
      device.collect();
      const text = device.printed.slice(from);
      return device.target.id === "pixljs" ? text.replace('"BANGLEJS"', '"PIXLJS"') : text;
    },
  };
}

/** Returns the port's address. `intercept` sees what arrives, and returns what the device gets of it. */
export async function listen(
  peer: Peer,
  intercept = (text: string, _socket: Socket) => text,
): Promise<string> {
  const server = createServer((socket) => {
    const answer = () => socket.write(peer.poll(), "latin1");
    const timer = setInterval(answer, POLL_MS);
    socket.setNoDelay().setEncoding("latin1");
    socket.on("data", (text: string) => (peer.send(intercept(text, socket)), answer()));
    socket.on("error", () => {}).on("close", () => clearInterval(timer));
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  leftovers.push(() => void server.close());
  return `tcp://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A wire with no socket. It breaks in the middle of the first line that `cuts`. */
export function wireTo(peer: Peer, cuts = (_line: string) => false): Wire {
  let isCut = false;
  const wire: Wire = {
    write(text) {
      if (isCut) return;
      isCut = cuts(text);
      peer.send(isCut ? text.slice(0, text.length >> 1) : text);
      const answer = peer.poll();
      setImmediate(() => (isCut ? wire.onClose?.() : wire.onData?.(answer)));
    },
    close() {},
  };
  return wire;
}

/** The same, for a device that also speaks unasked. Its time runs far faster than ours. */
export function liveWire(peer: Peer): Wire {
  const wire = wireTo(peer);
  const timer = setInterval(() => wire.onData?.(Array.from({ length: 10 }, peer.poll).join("")), 1);
  leftovers.push((wire.close = () => clearInterval(timer)));
  return wire;
}

/** A folder that goes when the tests of this file end. Its name has a space in it. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "adder test "));
  leftovers.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
