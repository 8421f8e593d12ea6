// The `adder` command: in this process, or in one of its own.
import { format } from "node:util";
import { vi } from "vitest";
import { run as runCommand } from "../../bin/cli";
import { ownPath } from "../../firmware/disk/paths";
import type { Ran } from "./processes";

export const BIN = ownPath("bin/adder.js");

let isRunning = false;

/** It takes this process's folder and output meanwhile, so no test that calls it may be concurrent. */
export async function adder(cwd: string, ...args: string[]): Promise<Ran> {
  if (isRunning) throw new Error("Two commands cannot run in one process at once.");
  const [ran, home] = [{ out: "", error: "" }, process.cwd()];
  const writer = (to: keyof typeof ran) => (text: unknown) => ((ran[to] += String(text)), true);
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation(writer("out")),
    vi.spyOn(process.stderr, "write").mockImplementation(writer("error")),
    vi
      .spyOn(console, "log")
      .mockImplementation((...parts) => writer("out")(`${format(...parts)}\n`)),
    vi
      .spyOn(console, "error")
      .mockImplementation((...parts) => writer("error")(`${format(...parts)}\n`)),
  ];
  isRunning = true;
  process.chdir(cwd);
  try {
    await runCommand(args);
    return { ...ran, code: Number(process.exitCode ?? 0) };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.chdir(home);
    process.exitCode = undefined;
    isRunning = false;
  }
}
