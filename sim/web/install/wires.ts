// The browser's two ways to a device's console.
import { BAUD_RATE, pacedWire, type Wire } from "../../../firmware/flasher/wire";

const UART = {
  service: "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
  write: "6e400002-b5a3-f393-e0a9-e50e24dcca9e",
  notify: "6e400003-b5a3-f393-e0a9-e50e24dcca9e",
};

export async function openBluetooth(): Promise<Wire> {
  const device = await navigator.bluetooth.requestDevice({
    filters: [{ services: [UART.service] }, { namePrefix: "Bangle.js" }, { namePrefix: "Pixl.js" }],
    optionalServices: [UART.service],
  });
  const server = await device.gatt!.connect();
  try {
    const service = await server.getPrimaryService(UART.service);
    const writer = await service.getCharacteristic(UART.write);
    const notifier = await service.getCharacteristic(UART.notify);
    const { wire, receive } = pacedWire(
      (packet) => writer.writeValueWithoutResponse(packet),
      () => server.disconnect(),
    );
    notifier.addEventListener("characteristicvaluechanged", () => {
      const { buffer, byteOffset, byteLength } = notifier.value!;
      receive(new Uint8Array(buffer, byteOffset, byteLength));
    });
    device.addEventListener("gattserverdisconnected", () => wire.onClose?.());
    await notifier.startNotifications();
    return wire;
  } catch (error) {
    server.disconnect();
    throw error;
  }
}

export async function openSerial(): Promise<Wire> {
  const port = await navigator.serial.requestPort();
  await port.open({ baudRate: BAUD_RATE });
  const writer = port.writable!.getWriter();
  const reader = port.readable!.getReader();
  const { wire, receive } = pacedWire(
    (packet) => writer.write(packet),
    async () => {
      // A port closes only once both of its streams are free. After an unplugging, all of this fails.
      await Promise.allSettled([reader.cancel(), writer.close()]);
      reader.releaseLock();
      writer.releaseLock();
      await port.close().catch(() => {});
    },
  );
  const read = async () => {
    for (let chunk; !(chunk = await reader.read()).done;) receive(chunk.value);
  };
  void read()
    .catch(() => {})
    .then(() => wire.onClose?.());
  return wire;
}
