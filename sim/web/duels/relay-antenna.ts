// Joins a virtual radio to another page's, through the server's relay.
import { z } from "zod";
import { UserError } from "../../../firmware/formats/errors";
import { LIMITS } from "../../../firmware/formats/level/format";
import type { Antenna, Frame } from "../../board/air";
import { SEATS, type RoomNews, type Seat } from "../../protocol/room-codes";
import type { ArenaPart } from "./arena";

type Message = Frame | RoomNews | ArenaPart;

const RETRY_MS = 1000;
const names = z.array(z.string()).max(8);
const MESSAGE: z.ZodType<Message> = z.union([
  z.object({
    kind: z.literal("arena"),
    nth: z.int().min(1).max(LIMITS.own),
    text: z.string(),
    isLast: z.boolean(),
  }),
  z.object({ kind: z.enum(["scan", "connect", "bye"]) }),
  z.object({ kind: z.literal("advert"), services: names }),
  z.object({ kind: z.literal("accept"), characteristics: names }),
  z.object({ kind: z.enum(["write", "notify"]), data: z.array(z.number()) }),
  z.object({ kind: z.literal("seated"), seat: z.enum(SEATS) }),
  z.object({ kind: z.enum(["joined", "left"]) }),
]);

/** What is not understood drops the link, as it would between two radios. */
function readMessage(data: unknown): Message {
  try {
    return MESSAGE.parse(JSON.parse(String(data)));
  } catch {
    return { kind: "bye" };
  }
}

export class RelayAntenna implements Antenna {
  hear?: (frame: Frame) => void;
  /** "lost" and "back" are of this page's own socket. */
  onNews?: (news: "joined" | "left" | "lost" | "back") => void;
  beforeAccepting?: () => void;
  onArena?: (part: ArenaPart) => void;
  seat?: Seat;
  private socket!: WebSocket;
  private closed = false;

  private constructor(private room: string) {}

  /** Resolves once the relay has given this page a seat. */
  static async enter(room: string, wanted: "host" | "any"): Promise<RelayAntenna> {
    const antenna = new RelayAntenna(room);
    await antenna.connect(wanted);
    return antenna;
  }

  transmit(message: Message): void {
    if (message.kind === "accept") this.beforeAccepting?.();
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.closed = true;
    this.socket.close();
  }

  private connect(wanted: Seat | "any"): Promise<void> {
    this.socket = new WebSocket(
      `ws://${location.host}/relay?${new URLSearchParams({ room: this.room, seat: wanted })}`,
    );
    let isSeated = false;
    return new Promise((resolve, reject) => {
      this.socket.onmessage = ({ data }) => {
        const message = readMessage(data);
        if (message.kind === "seated") {
          this.seat ??= message.seat;
          isSeated = true;
          resolve();
        } else if (message.kind === "joined" || message.kind === "left") {
          this.hear?.({ kind: "bye" });
          this.onNews?.(message.kind);
        } else if (message.kind === "arena") this.onArena?.(message);
        else this.hear?.(message as Frame);
      };
      this.socket.onclose = ({ reason }) => {
        if (!isSeated)
          return reject(new UserError(reason || "the simulator's server is not running"));
        if (this.closed) return;
        this.hear?.({ kind: "bye" });
        this.onNews?.("lost");
        this.retry();
      };
    });
  }

  /** Even a refusal is worth another try: the server may have restarted, and the host may be on its way. */
  private retry(): void {
    setTimeout(() => {
      if (this.closed) return;
      this.connect(this.seat!).then(
        () => this.onNews?.("back"),
        () => this.retry(),
      );
    }, RETRY_MS);
  }
}
