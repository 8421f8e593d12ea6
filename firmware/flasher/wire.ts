import { fromBinary, toBinary } from "../formats/bytes";

/** A connection to a device's console, which carries text. */
export interface Wire {
  write(text: string): void;
  close(): void | Promise<void>;
  onData?: (text: string) => void;
  onClose?: () => void;
}

/** Espruino's default. Over USB the number makes no difference. */
export const BAUD_RATE = 9600;
/** What every Bluetooth link carries in one write. A serial line gets the same, so that XOFF is obeyed soon. */
const PACKET_BYTES = 20;
const XON = "\x11";
const XOFF = "\x13";

/** Sends one packet at a time, and holds back while the device says that its buffer is full. */
export function pacedWire(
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
