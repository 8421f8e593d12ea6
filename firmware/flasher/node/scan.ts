// What is in reach, as the Espruino CLI lists it.
import { runCli } from "./espruino-cli";

const SCAN_MS = 20_000;

interface FoundPort {
  port: string;
  description: string;
}

export function parsePortList(output: string): FoundPort[] {
  return [...output.matchAll(/^ {2}(\S+) {2}\((.*)\)(?: RSSI \S+)?\r?$/gm)].map(
    ([, port, description]) => ({
      port,
      description: description === "undefined" ? "" : description,
    }),
  );
}

/** Serial ports and Bluetooth devices. If the Bluetooth modules are broken, just the first. */
export async function listPorts(): Promise<FoundPort[]> {
  const list = (args: string[]) =>
    new Promise<string | undefined>((resolve) => {
      const child = runCli(["--list", ...args]);
      const timer = setTimeout(() => child.kill(), SCAN_MS);
      let output = "";
      child.stdout.on("data", (text: string) => (output += text));
      child.stderr.resume();
      child.on("close", (code) => {
        clearTimeout(timer);
        resolve(code === 0 ? output : undefined);
      });
    });
  return parsePortList((await list([])) ?? (await list(["--no-ble"])) ?? "");
}
