import { isEspruino, type FoundPort } from "../../firmware/flasher/node/adapter";
import { openAdapter, scan } from "../../firmware/flasher/node/scan";
import { serialPorts } from "../../firmware/flasher/node/serial";
import { messageOf } from "../../firmware/formats/errors";

const SECONDS = 10;

async function bluetoothDevices(): Promise<FoundPort[]> {
  const adapter = await openAdapter();
  console.error(`Scanning for ${SECONDS} seconds.`);
  const seen = await scan(adapter, { seconds: SECONDS }).finally(() => adapter.stop());
  return seen.filter(isEspruino);
}

/** One kind can still be listed if the other cannot. */
const tryListing = (kind: string, list: () => Promise<FoundPort[]>) =>
  list().catch((error: unknown) => {
    console.error(`Cannot list ${kind}: ${messageOf(error)}.`);
    return [];
  });

export async function devices(): Promise<void> {
  const ports = [
    ...(await tryListing("serial ports", serialPorts)),
    ...(await tryListing("Bluetooth devices", bluetoothDevices)),
  ];
  for (const { path, description } of ports) console.log(`${path}  ${description}`.trim());
  if (!ports.length)
    console.log(
      "No devices are in reach. Check that Bluetooth is on, and that no phone is connected to the device.",
    );
}
