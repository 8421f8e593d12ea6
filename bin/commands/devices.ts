import { listPorts } from "../../firmware/flasher/node/scan";

export async function devices(): Promise<void> {
  const ports = await listPorts();
  for (const { port, description } of ports) console.log(`${port}  ${description}`.trim());
  if (!ports.length)
    console.log(
      "No devices are in reach. Check that Bluetooth is on, and that no phone is connected to the device.",
    );
}
