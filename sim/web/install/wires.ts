// The browser's two ways to a device's console.
import type { Wire } from "../../../firmware/flasher/repl";
import { fromBinary, toBinary } from "../../../firmware/formats/bytes";

const UART = {
  service: "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
  write: "6e400002-b5a3-f393-e0a9-e50e24dcca9e",
  notify: "6e400003-b5a3-f393-e0a9-e50e24dcca9e",
};
/** What every Bluetooth link carries in one write. A serial line gets the same, so that XOFF is obeyed soon. */
const PACKET_BYTES = 20;
const XON = "\x11";
const XOFF = "\x13";
/** Espruino's default. Over USB the number makes no difference. */
const BAUD_RATE = 9600;

/** Sends one packet at a time, and holds back while the device says that its buffer is full. */
function pacedWire(
  send: (packet: Uint8Array<ArrayBuffer>) => Promise<void>,
  close: () => Promise<void> | void,
) {
  let queued = "";
  let held = false;
  let sending: Promise<void> | undefined;
  const pump = () => {
    if (sending || held || !queued) return;
    const packet = Uint8Array.from(fromBinary(queued.slice(0, PACKET_BYTES)));
    queued = queued.slice(PACKET_BYTES);
    sending = send(packet).then(
      () => ((sending = undefined), pump()),
      () => wire.onClose?.(),
    );
  };
  const wire: Wire = { write: (text) => ((queued += text), pump()), close };
  const receive = (bytes: Uint8Array) => {
    const text = toBinary(bytes);
    if (text.includes(XON) || text.includes(XOFF))
      held = text.lastIndexOf(XOFF) > text.lastIndexOf(XON);
    wire.onData?.(text);
    pump();
  };
  return { wire, receive };
}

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
