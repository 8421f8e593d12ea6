// Joins a virtual radio to another page's, through the server's relay.
import { z } from "zod";
import type { Antenna, Frame } from "../../board/air";

const RETRY_MS = 1000;
const names = z.array(z.string()).max(8);
const FRAME: z.ZodType<Frame> = z.union([
  z.object({ kind: z.enum(["scan", "connect", "bye"]) }),
  z.object({ kind: z.literal("advert"), services: names }),
  z.object({ kind: z.literal("accept"), characteristics: names }),
  z.object({ kind: z.enum(["write", "notify"]), data: z.array(z.number()) }),
]);

export class RelayAntenna implements Antenna {
  hear?: (frame: Frame) => void;
  private socket!: WebSocket;
  private closed = false;
  /** Once it has heard the other page, even a refusal is worth another try: the server may have restarted. */
  private met = false;

  constructor(
    private room: string,
    private seat: "host" | "guest",
    private onRefused: (reason: string) => void,
  ) {
    this.connect();
  }

  transmit(frame: Frame): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  close(): void {
    this.closed = true;
    this.socket.close();
  }

  private connect(): void {
    if (this.closed) return;
    this.socket = new WebSocket(
      `ws://${location.host}/relay?${new URLSearchParams({ room: this.room, seat: this.seat })}`,
    );
    this.socket.onmessage = ({ data }) => {
      this.met = true;
      this.hear?.(readFrame(data));
    };
    this.socket.onclose = ({ reason }) => {
      if (this.closed) return;
      this.hear?.({ kind: "bye" });
      if (reason && !this.met) this.onRefused(reason);
      else setTimeout(() => this.connect(), RETRY_MS);
    };
  }
}

/** What is not a frame drops the link, as it would between two radios. */
function readFrame(data: unknown): Frame {
  try {
    return FRAME.parse(JSON.parse(String(data)));
  } catch {
    return { kind: "bye" };
  }
}
