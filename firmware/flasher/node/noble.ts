// Bluetooth on macOS and Windows, by a driver that ships built for both.
import type { Noble, Peripheral } from "@stoprocent/noble";
import { UserError } from "../../formats/errors";
import { bluetoothWire, UART } from "../bluetooth";
import { bare, loadDriver, type Adapter } from "./adapter";

const POWER_MS = 5000;

const loadNoble = async (): Promise<Noble> =>
  (await import("@stoprocent/noble")).withBindings("default");

export async function openNoble(load = loadNoble): Promise<Adapter> {
  const noble = await loadDriver("@stoprocent/noble", load);
  const seen = new Map<string, Peripheral>();
  let device: Peripheral | undefined;

  async function stop(): Promise<void> {
    await device?.disconnectAsync().catch(() => {});
    noble.stop();
  }

  // macOS keeps addresses to itself.
  noble.on("discover", (found: Peripheral) => seen.set(found.address || found.id, found));
  try {
    await noble.waitForPoweredOnAsync(POWER_MS);
    await noble.startScanningAsync([], true);
  } catch {
    await stop();
    throw new UserError(
      noble.state === "unauthorized"
        ? "this terminal may not use Bluetooth. Allow that in the system's privacy settings"
        : "this computer's Bluetooth is off, or it has none",
    );
  }

  return {
    list: () =>
      Promise.resolve(
        [...seen].map(([path, { advertisement }]) => ({
          path,
          description: advertisement.localName ?? "",
          services: advertisement.serviceUuids ?? [],
        })),
      ),
    async open(path) {
      await noble.stopScanningAsync();
      device = seen.get(path)!;
      await device.connectAsync();
      const wanted = [UART.write, UART.notify].map(bare);
      const { characteristics } = await device.discoverSomeServicesAndCharacteristicsAsync(
        [bare(UART.service)],
        wanted,
      );
      const [writer, notifier] = wanted.map((id) =>
        characteristics.find(({ uuid }) => bare(uuid) === id),
      );
      if (!writer || !notifier) throw new UserError("it does not offer Espruino's console");
      const send = (piece: Uint8Array) => writer.writeAsync(Buffer.from(piece), false);
      const { wire, notified } = bluetoothWire(send, stop);
      device.on("disconnect", () => wire.onClose?.());
      notifier.on("data", notified);
      await notifier.subscribeAsync();
      return wire;
    },
    stop,
  };
}
