// The Espruino CLI, as a child process: imported, it would switch off TLS checks for ours.
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { ownPath } from "../../disk/paths";
import { quote, UserError } from "../../formats/errors";
import type { Wire } from "../repl";

const CONNECT_MS = { tcp: 10_000, serial: 10_000, bluetooth: 40_000 };

function kindOfPort(port: string): keyof typeof CONNECT_MS {
  const tcp = /^tcp:\/\/[\w.-]+:(\d{1,5})$/.exec(port);
  if (tcp && +tcp[1] > 0 && +tcp[1] < 65536) return "tcp";
  if (/^(\/.+|(\\\\\.\\)?COM\d+)$/i.test(port)) return "serial";
  // macOS hides a device's address, and gives it a UUID instead.
  if (/^([\da-f]{2}([:-][\da-f]{2}){5}|[\da-f]{12}|[\da-f][\da-f-]{31,35})$/i.test(port))
    return "bluetooth";
  throw new UserError(
    `The port ${quote(port)} is not a serial port, a Bluetooth address or tcp://host:port.`,
  );
}

export function runCli(args: string[]): ChildProcessWithoutNullStreams {
  const script = createRequire(import.meta.url).resolve("espruino/bin/espruino-cli.js");
  // With a board file of ours, the CLI fetches nothing from the internet.
  const child = spawn(process.execPath, [
    script,
    "--board",
    ownPath("firmware/flasher/node/offline-board.json"),
    ...args,
  ]);
  child.stdin.on("error", () => {});
  child.stdout.setEncoding("utf8");
  child.stderr.setEncoding("utf8");
  return child;
}

/**
 * Opens a port in the CLI's terminal mode, which passes text both ways. One connection then serves
 * for the questions, the upload and the check, and each chunk is answered before the next is sent.
 */
export function openCliWire(port: string, baudRate?: number): Promise<Wire> {
  const kind = kindOfPort(port);
  if (port.startsWith("/") && !existsSync(port))
    throw new UserError(`There is no device at ${port}. \`adder devices\` lists what is in reach.`);
  const child = runCli([
    "--port",
    port,
    ...(kind === "bluetooth" ? [] : ["--no-ble"]),
    ...(baudRate ? ["-b", String(baudRate)] : []),
  ]);
  const wire: Wire = {
    write: (text) => void child.stdin.write(text),
    close: () => void child.kill(),
  };

  return new Promise((resolve, reject) => {
    let greeting: string | undefined = "";
    const fail = (cause: string) => {
      clearTimeout(timer);
      child.kill();
      wire.onClose?.();
      reject(new UserError(`Cannot connect to ${port}: ${cause}.`));
    };
    const timer = setTimeout(() => fail("it timed out"), CONNECT_MS[kind]);
    child.on("error", (error) => fail(error.message));
    child.on("close", () =>
      fail(
        kind === "bluetooth"
          ? "it is out of reach or in use, or Bluetooth is off"
          : "it is missing or in use",
      ),
    );
    child.stderr.on("data", (text: string) => {
      // The CLI reports a failed socket and then waits for ever.
      if (text.includes("RECEIVE ERROR"))
        fail(
          text.includes("ECONNREFUSED")
            ? "the connection was refused"
            : "the network reported an error",
        );
    });
    child.stdout.on("data", (text: string) => {
      if (greeting === undefined) return wire.onData?.(text);
      // What the device says first, such as its prompt, may come before this on the line.
      if (!/Connected$/m.test((greeting += text))) return;
      greeting = undefined;
      clearTimeout(timer);
      resolve(wire);
    });
  });
}
