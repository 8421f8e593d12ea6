import { quote, UserError } from "../formats/errors";
import type { Target } from "../targets/target";
import { RemoteStorage } from "./remote-storage";
import { Repl } from "./repl";
import type { Wire } from "./wire";

/** Before this, calls nested as deeply as the menus' could overflow the interpreter's lock counter. */
export const OLDEST_FIRMWARE = "2v26";

export interface Device {
  repl: Repl;
  storage: RemoteStorage;
  /** `process.env.BOARD`. */
  model: string;
  version: string;
}

/** Asks the device what it is. Nothing on it is changed. */
export async function greet(wire: Wire, signal?: AbortSignal, baudRate?: number): Promise<Device> {
  const repl = new Repl(wire, signal);
  await repl.open(baudRate);
  const [model, version] = await repl.ask<unknown[]>("[process.env.BOARD,process.env.VERSION]");
  return { repl, storage: new RemoteStorage(repl), model: String(model), version: String(version) };
}

/** "2v26.31" is 2026. */
export function rank(version: string): number {
  const [, major, minor] = /^(\d+)v(\d+)/.exec(version) ?? [];
  return +major * 1000 + +minor;
}

export function detectTarget(device: Device, targets: Target[]): Target | undefined {
  return targets.find((target) => target.models.includes(device.model));
}

/** The board to install for. Refuses a device that is not the `wanted` one, or whose firmware is too old. */
export function chooseTarget(device: Device, targets: Target[], wanted?: Target): Target {
  const detected = detectTarget(device, targets);
  const target = wanted ?? detected ?? targets.find(({ wiring }) => wiring);
  const found = detected ? `a ${detected.name} (${detected.id})` : `a ${quote(device.model)}`;
  if (!target)
    throw new UserError(
      `The device is ${found}, which has no screen that Adder knows. Describe yours with \`adder init\`, or choose the console board.`,
    );
  if (target.models.length && target !== detected)
    throw new UserError(
      `Wrong board: the device is ${found}, not a ${target.name} (${target.id}). Nothing was written.`,
    );
  if (!(rank(device.version) >= rank(OLDEST_FIRMWARE)))
    throw new UserError(
      `The device runs firmware ${quote(device.version)}. Install Espruino ${OLDEST_FIRMWARE} or later first.`,
    );
  return target;
}

/**
 * Stops what is running, which makes Adder save; does the work; and starts the device again.
 * If the work fails, `remedy` is added to what is said of that. `running` is a program to start in place of its own.
 */
export async function whileStopped<T>(
  device: Device,
  work: () => Promise<T>,
  { remedy = "", running }: { remedy?: string; running?: string | null } = {},
): Promise<T> {
  try {
    await device.repl.reset();
    return await work();
  } catch (error) {
    if (error instanceof UserError && remedy) error.message += ` ${remedy}`;
    throw error;
  } finally {
    await device.repl.resume(running);
  }
}
