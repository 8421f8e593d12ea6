// The browser's two ways to a device's console.
import { bluetoothWire, NAME_PREFIXES, UART } from "../../../firmware/flasher/bluetooth";
import { BAUD_RATES, pacedWire, SERIAL_PIECE_BYTES } from "../../../firmware/flasher/wire";
import type { Wire } from "../../../firmware/flasher/wire";

export async function openBluetooth(): Promise<Wire> {
  const device = await navigator.bluetooth.requestDevice({
    filters: [{ services: [UART.service] }, ...NAME_PREFIXES.map((namePrefix) => ({ namePrefix }))],
    optionalServices: [UART.service],
  });
  const server = await device.gatt!.connect();
  try {
    const service = await server.getPrimaryService(UART.service);
    const writer = await service.getCharacteristic(UART.write);
    const notifier = await service.getCharacteristic(UART.notify);
    const { wire, notified } = bluetoothWire(
      (piece) => writer.writeValue(piece),
      () => server.disconnect(),
    );
    notifier.addEventListener("characteristicvaluechanged", () => {
      const { buffer, byteOffset, byteLength } = notifier.value!;
      notified(new Uint8Array(buffer, byteOffset, byteLength));
    });
    device.addEventListener("gattserverdisconnected", () => wire.onClose?.());
    await notifier.startNotifications();
    return wire;
  } catch (error) {
    server.disconnect();
    throw error;
  }
}

/** A port at one rate. */
async function openLine(
  port: SerialPort,
  baudRate: number,
  receive: (bytes: Uint8Array) => void,
  onLost: () => void,
) {
  await port.open({ baudRate });
  const writer = port.writable!.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let isClosing = false;

  /** A framing, parity, break or overrun error ends a stream, and the port then has a new one. */
  async function read(): Promise<void> {
    while (port.readable && !isClosing) {
      reader = port.readable.getReader();
      try {
        for (let chunk; !(chunk = await reader.read()).done;) receive(chunk.value);
        break;
      } catch {
        continue;
      } finally {
        reader.releaseLock();
      }
    }
    if (!isClosing) onLost();
  }
  const reading = read();

  /** A port closes only once both of its streams are free. After an unplugging, all of this fails. */
  async function close(): Promise<void> {
    isClosing = true;
    await Promise.allSettled([reader?.cancel(), writer.close(), reading]);
    writer.releaseLock();
    await port.close().catch(() => {});
  }
  return { baudRate, writer, close };
}

export async function openSerial(): Promise<Wire> {
  const port = await navigator.serial.requestPort();
  const { wire, receive } = pacedWire({
    send: (piece) => line.writer.write(piece),
    close: () => line.close(),
    pieceBytes: SERIAL_PIECE_BYTES,
  });
  const open = (baudRate: number) => openLine(port, baudRate, receive, () => wire.onClose?.());
  let line = await open(BAUD_RATES[0]);
  wire.tune = async (baudRate) => {
    if (baudRate === line.baudRate) return;
    await line.close();
    line = await open(baudRate);
  };
  return wire;
}
