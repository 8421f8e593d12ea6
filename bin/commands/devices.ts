import { startDrivers } from "../../firmware/flasher/node/drivers";
import type { FoundPort } from "../../firmware/flasher/node/messages";
import { scan } from "../../firmware/flasher/node/scan";
import { BAUD_RATE } from "../../firmware/flasher/wire";

const SECONDS = 10;

async function listPorts(bluetooth: boolean): Promise<FoundPort[]> {
  const drivers = await startDrivers({ baudRate: BAUD_RATE, bluetooth, name: "Espruino" });
  const onScanning = () => console.error(`Scanning for ${SECONDS} seconds.`);
  return scan(drivers, { seconds: SECONDS, onScanning }).finally(() => drivers.stop());
}

export async function devices(): Promise<void> {
  // If the Bluetooth modules are broken, the serial ports can still be listed.
  const ports = await listPorts(true).catch(() => listPorts(false));
  for (const { path, description } of ports) console.log(`${path}  ${description}`.trim());
  if (!ports.length)
    console.log(
      "No devices are in reach. Check that Bluetooth is on, and that no phone is connected to the device.",
    );
}
