import { fromBinary, toBinary } from "../formats/bytes";

/** A connection to a device's console. Its text has one character for each byte. */
export interface Wire {
  write(text: string): void;
  close(): void | Promise<void>;
  onData?: (text: string) => void;
  onClose?: () => void;
  /** The most that one write carries, where the link has a limit. */
  pieceBytes?: number;
  /** Forgets what has not been sent yet. */
  discard?: () => void;
  /** For a serial line: changes its rate. */
  tune?: (baudRate: number) => Promise<void>;
}

/** Espruino's usual rate, an ESP32's, and what else owners choose. Over USB the number makes no difference. */
export const BAUD_RATES = [9600, 115200, 57600, 38400, 19200];
/** Short enough for XOFF to be obeyed in time. */
export const SERIAL_PIECE_BYTES = 64;
const XON = "\x11";
const XOFF = "\x13";

export interface Link {
  /** Resolves once the piece has gone. */
  send: (piece: Uint8Array<ArrayBuffer>) => Promise<void>;
  close: Wire["close"];
  pieceBytes: number;
}

/** Sends one piece at a time, and holds back while the device says that its buffer is full. */
export function pacedWire({ send, close, pieceBytes }: Link) {
  let queued = "";
  let held = false;
  let sending: Promise<void> | undefined;
  const pump = () => {
    if (sending || held || !queued) return;
    const piece = Uint8Array.from(fromBinary(queued.slice(0, wire.pieceBytes)));
    queued = queued.slice(piece.length);
    sending = send(piece).then(
      () => ((sending = undefined), pump()),
      () => wire.onClose?.(),
    );
  };
  const wire: Wire = {
    write: (text) => ((queued += text), pump()),
    discard: () => ((queued = ""), (held = false)),
    close,
    pieceBytes,
  };
  const receive = (bytes: Uint8Array) => {
    const text = toBinary(bytes);
    if (text.includes(XON) || text.includes(XOFF))
      held = text.lastIndexOf(XOFF) > text.lastIndexOf(XON);
    wire.onData?.(text);
    pump();
  };
  return { wire, receive };
}
