// Bluetooth on Linux, by way of BlueZ.
import type { EventEmitter } from "node:events";
import type NodeBle from "node-ble";
import { UserError } from "../../formats/errors";
import { bluetoothWire, UART } from "../bluetooth";
import { loadDriver, type Adapter, type Seen } from "./adapter";

/** What node-ble has, and its types leave out. */
type Bus = NodeBle.Bluetooth & { dbus: EventEmitter };
type Device = NodeBle.Device & { helper: { prop(name: "UUIDs"): Promise<string[]> } };

async function firstAdapter(bluetooth: Bus): Promise<NodeBle.Adapter> {
  // Without a bus, its calls never end.
  const failure = new Promise<never>((_, reject) => bluetooth.dbus.on("error", reject));
  const adapter = await Promise.race([bluetooth.defaultAdapter(), failure]).catch(() => {
    throw new UserError("this computer has no Bluetooth adapter, or BlueZ is not running");
  });
  if (!(await adapter.isPowered())) throw new UserError("this computer's Bluetooth is off");
  return adapter;
}

async function describe(adapter: NodeBle.Adapter, path: string): Promise<Seen[]> {
  try {
    const device = (await adapter.getDevice(path)) as Device;
    const services = await device.helper.prop("UUIDs");
    return [{ path, description: await device.getAlias(), services }];
  } catch {
    // BlueZ has forgotten it meanwhile.
    return [];
  }
}

export async function openBluez(): Promise<Adapter> {
  const driver = await loadDriver("node-ble", () => import("node-ble"));
  const session = driver.default.createBluetooth();
  const { bluetooth } = session;
  const destroy = () => session.destroy();
  const adapter = await firstAdapter(bluetooth as Bus).catch((error: unknown) => {
    destroy();
    throw error;
  });
  let isOurScan = false;
  let device: NodeBle.Device | undefined;

  async function endScan(): Promise<void> {
    if (isOurScan) await adapter.stopDiscovery().catch(() => {});
    isOurScan = false;
  }

  /** BlueZ would keep a link up after this process has gone, and nothing else could then connect. */
  async function stop(): Promise<void> {
    await endScan();
    await device?.disconnect().catch(() => {});
    destroy();
  }

  return {
    async list() {
      // Another program's scan serves as well, for as long as it lasts.
      if (!(await adapter.isDiscovering())) {
        await adapter.startDiscovery();
        isOurScan = true;
      }
      const paths = await adapter.devices();
      return (await Promise.all(paths.map((path) => describe(adapter, path)))).flat();
    },
    async open(path) {
      await endScan();
      device = await adapter.getDevice(path);
      await device.connect();
      const service = await (await device.gatt()).getPrimaryService(UART.service);
      const writer = await service.getCharacteristic(UART.write);
      const notifier = await service.getCharacteristic(UART.notify);
      const send = (piece: Uint8Array) => writer.writeValueWithResponse(Buffer.from(piece));
      const { wire, notified } = bluetoothWire(send, stop);
      device.on("disconnect", () => wire.onClose?.());
      notifier.on("valuechanged", notified);
      await notifier.startNotifications();
      return wire;
    },
    stop,
  };
}
