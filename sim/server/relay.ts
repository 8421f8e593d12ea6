// Passes messages between the two pages in a room. It does not read them.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { Refusal, ROOM_CODE, SEATS, type RoomNews, type Seat } from "../protocol/room-codes";

export const RELAY_LIMITS = { messageBytes: 512, messagesASecond: 100, rooms: 64 };
/** For so long, an empty room waits for a reload, and a seat for a page whose network has gone. */
const GRACE_MS = 20_000;
const HEARTBEAT_MS = 5000;
/** The code of a socket that ended with no goodbye. */
const LOST = 1006;

export class Relay {
  private sockets = new WebSocketServer({ noServer: true, maxPayload: RELAY_LIMITS.messageBytes });
  /** The host's seat, then the guest's. */
  private rooms = new Map<string, (WebSocket | undefined)[]>();

  /** How many times a seat of each room has been taken. */
  private visits = new WeakMap<object, number>();

  constructor(private graceMs = GRACE_MS) {}

  accept(request: IncomingMessage, socket: Duplex, head: Buffer, query: URLSearchParams): void {
    this.sockets.handleUpgrade(request, socket, head, (page) => {
      // A bad frame has closed the socket already. Without a listener, it would stop the server too.
      page.on("error", () => {});
      this.seat(page, query.get("room") ?? "", query.get("seat"));
    });
  }

  close(): void {
    for (const page of this.sockets.clients) page.terminate();
  }

  /** An empty room gives way to a new one. */
  private makeRoom(): boolean {
    if (this.rooms.size < RELAY_LIMITS.rooms) return true;
    const [empty] = [...this.rooms].find(([, room]) => !room.some(Boolean)) ?? [];
    return empty !== undefined && this.rooms.delete(empty);
  }

  private seat(page: WebSocket, code: string, wanted: string | null): void {
    const room = this.rooms.get(code) ?? [];
    const isNew = !SEATS.includes(wanted as Seat);
    const seat = isNew ? +!!room[0] : SEATS.indexOf(wanted as Seat);
    const tell = (to: number, news: RoomNews | { kind: "bye" }) =>
      room[to]?.send(JSON.stringify(news));
    if (!ROOM_CODE.test(code) || (wanted !== "host" && !this.rooms.has(code)))
      return page.close(Refusal.NoRoom, "There is no room with that code.");
    if (room[seat]) return page.close(Refusal.Taken, "That room is full.");
    if (!this.rooms.has(code) && !this.makeRoom())
      return page.close(Refusal.Busy, "The server has too many rooms.");
    this.rooms.set(code, room);
    room[seat] = page;
    this.visits.set(room, (this.visits.get(room) ?? 0) + 1);
    tell(seat, { kind: "seated", seat: SEATS[seat] });
    if (isNew) tell(1 - seat, { kind: "joined" });

    let alive = true;
    // A page whose network has gone would otherwise keep its own seat against its return.
    const heartbeat = setInterval(() => {
      if (alive) page.ping();
      else page.terminate();
      alive = false;
    }, HEARTBEAT_MS);
    page.on("pong", () => (alive = true));

    let second = 0;
    let count = 0;
    page.on("message", (data, binary) => {
      if (Date.now() - second >= 1000) [second, count] = [Date.now(), 0];
      if (++count > RELAY_LIMITS.messagesASecond) page.close(Refusal.TooFast, "Too many messages.");
      else room[1 - seat]?.send(data, { binary });
    });
    page.on("close", (reason) => {
      clearInterval(heartbeat);
      room[seat] = undefined;
      tell(1 - seat, { kind: reason === LOST ? "bye" : "left" });
      const visits = this.visits.get(room);
      setTimeout(() => {
        if (this.visits.get(room) !== visits) return;
        if (reason === LOST) tell(1 - seat, { kind: "left" });
        if (!room.some(Boolean) && this.rooms.get(code) === room) this.rooms.delete(code);
      }, this.graceMs).unref();
    });
  }
}
