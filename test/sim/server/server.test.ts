import { once } from "node:events";
import { get } from "node:http";
import { afterEach, beforeEach, expect, test } from "vitest";
import WebSocket from "ws";
import { Refusal } from "../../../sim/protocol/room-codes";
import { RELAY_LIMITS } from "../../../sim/server/relay";
import { serve } from "../../../sim/server/server";

let server;
beforeEach(
  async () => void (server = await serve(new Map([["index.html", "hello"]]), { port: 0 })),
);
afterEach(() => server.close());

const status = (path, headers = {}) =>
  new Promise((done) =>
    get({ host: "127.0.0.1", port: server.port, path, headers }, (response) =>
      done(response.resume().statusCode),
    ),
  );
const knock = (room, seat, options?) =>
  new WebSocket(`ws://127.0.0.1:${server.port}/relay?room=${room}&seat=${seat}`, options);
const closeCode = async (socket) => (await once(socket, "close"))[0];

async function enter(room, seat) {
  const socket = knock(room, seat);
  await once(socket, "message");
  return socket;
}

const heard = async (socket) => JSON.parse((await once(socket, "message"))[0]);

test("it serves the simulator's files and no others, to its own name only", async () => {
  expect(
    await Promise.all(
      ["/", "/package.json", "/../package.json", "/%2e%2e/LICENSE"].map((path) => status(path)),
    ),
  ).toEqual([200, 404, 404, 404]);
  expect(await status("/", { host: "elsewhere.example" })).toBe(403);
  await expect(
    once(knock("AAAAA", "host", { origin: "http://elsewhere.example" }), "open"),
  ).rejects.toThrow();
});

test("a room joins two pages and no third, and tells one when the other goes", async () => {
  expect(await closeCode(knock("AAAAA", "guest"))).toBe(Refusal.NoRoom);
  const [host, guest] = [await enter("AAAAA", "host"), await enter("AAAAA", "guest")];
  expect(await closeCode(knock("AAAAA", "guest"))).toBe(Refusal.Taken);
  guest.send("hi");
  expect(String((await once(host, "message"))[0])).toBe("hi");
  guest.close();
  expect(await heard(host)).toEqual({ kind: "left" });
});

test("a newcomer takes the free seat and is announced, and one who is cut off has not left", async () => {
  const host = await enter("AAAAA", "host");
  const guest = knock("AAAAA", "any");
  expect(await Promise.all([heard(guest), heard(host)])).toEqual([
    { kind: "seated", seat: "guest" },
    { kind: "joined" },
  ]);
  host.terminate();
  expect(await heard(guest)).toEqual({ kind: "bye" });
  expect(await heard(knock("AAAAA", "any"))).toEqual({ kind: "seated", seat: "host" });
});

test("an empty room waits for its host's reload, and a friend who stays cut off has left", async () => {
  await server.close();
  server = await serve(new Map(), { port: 0, graceMs: 300 });
  const alone = await enter("AAAAA", "host");
  alone.close();
  await closeCode(alone);
  const guest = await enter("AAAAA", "guest");
  const host = await enter("AAAAA", "host");
  guest.terminate();
  expect([await heard(host), await heard(host)]).toEqual([{ kind: "bye" }, { kind: "left" }]);
});

test("until the first build is done, the address says so and refreshes", async () => {
  await server.close();
  server = await serve(new Map(), { port: 0 });
  const response = await fetch(`http://127.0.0.1:${server.port}/`);
  expect([response.status, response.headers.get("refresh")]).toEqual([503, "1"]);
  expect(await response.text()).toMatch(/being built/);
});

test("the size of messages, their rate and the number of rooms are limited", async () => {
  const large = await enter("LARGE", "host");
  large.send("x".repeat(RELAY_LIMITS.messageBytes + 1));
  expect(await closeCode(large)).toBe(1009);
  const quick = await enter("QUICK", "host");
  for (let i = 0; i < 3 * RELAY_LIMITS.messagesASecond; i++) quick.send("x");
  expect(await closeCode(quick)).toBe(Refusal.TooFast);
  const code = (n) => "AAA" + String.fromCharCode(65 + (n >> 4), 65 + (n & 15));
  for (let room = 0; room < RELAY_LIMITS.rooms; room++) await enter(code(room), "host");
  expect(await closeCode(knock("EXTRA", "host"))).toBe(Refusal.Busy);
});
