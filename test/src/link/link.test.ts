// Two built programs, joined by the virtual radio.
import { expect, test } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { crc32 } from "../../../firmware/formats/crc";
import { packLevels } from "../../../firmware/formats/level/pack";
import { replayFromSaves } from "../../../firmware/formats/replay/record";
import { runReplay } from "../../../firmware/formats/replay/run";
import { Air } from "../../../sim/board/air";
import { Clock } from "../../../sim/board/clock";
import { enterLobby, express } from "../../../sim/board/intents";
import { seededRandom } from "../../../sim/board/random";
import { PacketWord } from "../../../src/link/packet";
import { having, LINKED_PIXL } from "../../support/built";
import { carelessTurn, shared } from "../../support/matches";
import { openVirtual } from "../../support/virtual";

function pair({
  seed = 1,
  boards = [LINKED_PIXL, LINKED_PIXL],
  guestFiles = {},
  prepare = (_host, _guest) => {},
} = {}) {
  const clock = new Clock();
  const random = seededRandom(seed);
  const air = new Air(clock, random);
  const sides = boards.map((id, side) =>
    openVirtual(id, { clock, seed, antenna: air.ends[side], files: side ? guestFiles : {} }),
  );
  const words = sides.map(({ board: { lcd } }) => {
    const written = [];
    const draw = lcd.drawString.bind(lcd);
    lcd.drawString = (text, ...rest) => (written.push(text), draw(text, ...rest));
    return written;
  });
  prepare(...sides);
  sides.forEach((device, side) => enterLobby(device.board, side > 0));
  const states = () => sides.map((device) => device.state());
  return {
    clock,
    random,
    air,
    sides,
    words,
    states,
    screens: () => states().map((state) => state.screen),
  };
}

/** Plays to the end, checking each tick that either side shows against what the other showed for it. */
function playOut({ clock, random, sides, states, screens }, meddle = () => {}) {
  const seen = new Map();
  for (let steps = 0, now = states(); now.some(({ screen }) => screen !== "over"); steps++) {
    if (steps > 50_000) throw new Error(`The match never ended: ${screens()}`);
    meddle();
    now.forEach((state, side) => {
      if (state.screen !== "playing") return;
      if (random() < 0.15) sides[side].board.adder.turn(carelessTurn(state, side, random));
      // Between two rounds the tick stands still while the arena changes.
      const key = `${state.tick} ${state.snakes.map((snake) => snake.alive)}`;
      if (!seen.has(key)) seen.set(key, shared(state));
      if (seen.get(key) !== shared(state))
        throw new Error(`The sides disagree at tick ${state.tick}`);
    });
    clock.run(120);
    now = states();
  }
  const [host, guest] = states();
  expect(shared(host)).toBe(shared(guest));
  expect(sides[0].progress().wins).toEqual(sides[1].progress().wins);
  expect([host.outcome, guest.outcome].map((outcome) => outcome === "won")).toEqual(
    sides[0].progress().wins.map((wins) => wins === 3),
  );
  expect(sides.flatMap((device) => device.errors())).toEqual([]);
}

/** Changes a word of a packet, and mends its checksum. */
function forged(data, word, change) {
  const words = new Uint16Array(Uint8Array.from(data).buffer);
  words[word] = change(words[word]);
  words[PacketWord.Check] = crc32(new Uint8Array(words.buffer, 0, 2 * PacketWord.Check));
  return [...new Uint8Array(words.buffer)];
}

test("1,000 matches with delay, loss and lost links all end, with both sides agreed", () => {
  let outages = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const link = pair({
      seed,
      prepare: (...sides) => sides.forEach((side) => side.stopPainting()),
    });
    const { air, random, clock } = link;
    Object.assign(air, { delay: Math.round(random() * 300), loss: random() * 0.3 });
    playOut(link, () => {
      if (random() > 0.003) return;
      outages++;
      air.setInRange(false);
      clock.after(random() * 8000, () => air.setInRange(true));
    });
  }
  expect(outages).toBeGreaterThan(500);
}, 600_000);

test.each(
  [...having("link"), LINKED_PIXL].map((host, i, all) => [host, all[(i + 1) % all.length]]),
)("%s hosts %s on a level, in packets of 20 bytes, and both can replay it", (...boards) => {
  const link = pair({
    boards,
    prepare: (host) => (host.choose("duel", "arena", 2), host.launch()),
  });
  const sizes = new Set();
  link.air.tamper = (data) => (sizes.add(data.length), data);
  playOut(link);
  link.clock.run(5000);
  expect([sizes, link.sides.map((device) => [device.progress().level, device.timers()])]).toEqual([
    new Set([20]),
    [
      [2, 0],
      [2, 0],
    ],
  ]);
  for (const device of link.sides) {
    const replay = replayFromSaves(
      device.target.id,
      Object.fromEntries(device.board.storage.files),
    );
    expect(runReplay(replay)).toMatchObject({
      score: device.state().score,
      outcome: device.state().outcome,
    });
  }
});

// A friend may have an older release, so a change to these bytes needs a new version of the protocol.
test("a match sends the very packets of protocol 1", () => {
  const link = pair({
    prepare(host) {
      host.choose("duel", "arena", 2);
      host.launch();
      host.ask("Math.random = function () { return 0.5; }");
    },
  });
  const sent = [];
  Object.assign(link.air, { delay: 200, loss: 0.2, tamper: (data) => (sent.push(data), data) });
  playOut(link);
  expect([sent.length, crc32(Uint8Array.from(sent.flat()))]).toEqual([284, 4130416086]);
});

test("a lost link stalls both sides with a notice, and the match goes on when it returns", () => {
  const link = pair();
  link.clock.run(4000);
  link.air.setInRange(false);
  link.clock.run(500);
  const ticks = link.states().map((state) => state.tick);
  link.clock.run(20_000);
  expect([link.screens(), link.states().map((state) => state.tick)]).toEqual([
    ["paused", "paused"],
    ticks,
  ]);
  for (const words of link.words) expect(words).toContain("LINK LOST, OR");
  link.air.setInRange(true);
  playOut(link);
});

test("one side's pause holds the other", () => {
  const link = pair();
  link.clock.run(4000);
  link.sides[1].pauseButton();
  link.clock.run(10_000);
  expect(link.screens()).toEqual(["paused", "paused"]);
  link.sides[1].pauseButton();
  playOut(link);
});

test.each([
  ["another version", (data) => [2, ...data.slice(1)], "OTHER VERSION"],
  ["a flipped bit", (data) => data.with(11, data[11] ^ 1), "GARBLED SIGNAL"],
  ["a short packet", (data) => data.slice(0, 7), "GARBLED SIGNAL"],
  ["code", () => [...Buffer.from("\x01\x01;reset();\n")], "GARBLED SIGNAL"],
  [
    "a turn that was not made",
    (data) =>
      [0, 1, 2, 3].reduce((bytes, slot) => forged(bytes, PacketWord.Inputs + slot, () => 2), data),
    "GAMES DIFFER",
  ],
  [
    "a frame from the future",
    (data) => forged(data, PacketWord.Frame, (frame) => frame + 9),
    "GAMES DIFFER",
  ],
])("%s ends the match on both sides with a message", (_name, spoil, message) => {
  const link = pair();
  link.clock.run(4000);
  link.air.tamper = (data, from) => (from ? spoil(data) : data);
  link.clock.run(3000);
  for (const words of link.words) expect(words).toContain(message);
  expect([link.screens(), link.sides.map((device) => device.timers())]).toEqual([
    ["menu", "menu"],
    [0, 0],
  ]);
});

test("a level that differs between the two is found before the first move", () => {
  const link = pair({
    guestFiles: { "adder.levels": packLevels(readCampaign().reverse()) },
    prepare: (host) => (host.choose("duel", "arena", 1), host.launch()),
  });
  link.clock.run(5000);
  for (const words of link.words) expect(words).toContain("GAMES DIFFER");
  expect(link.states().map((state) => state.tick)).toEqual([0, 0]);
});

test("random packets, checksummed or not, cause no error", () => {
  for (let seed = 0; seed < 150; seed++) {
    const link = pair({ seed });
    const below = (bound) => Math.floor(link.random() * bound);
    link.clock.run(below(4000));
    link.air.tamper = (data) =>
      [
        data,
        Array.from({ length: below(21) }, () => below(256)),
        forged(data, below(9), () => below(2 ** below(17))),
      ][below(3)];
    link.clock.run(5000);
    expect(link.sides.flatMap((device) => device.errors())).toEqual([]);
  }
});

test("hosting closes the console's UART, and leaving puts the radio back as it was", () => {
  const found = { BLE_SVC_D: { 0x180f: {} }, BLE_SVC_O: { uart: true, hid: [1] } };
  const link = pair({ prepare: (host) => Object.assign(host.board.radio.hidden, found) });
  const { radio } = link.sides[0].board;
  link.clock.run(4000);
  expect([radio.hidden.BLE_SVC_O.uart, radio.interval]).toEqual([false, 20]);
  link.sides[0].pauseButton();
  link.sides[0].choose(1);
  link.clock.run(1000);
  expect([radio.hidden, radio.interval]).toEqual([found, "auto"]);
  expect(link.words[1]).toContain("YOUR FRIEND LEFT");
  expect(link.words[0].slice(-20)).not.toContain("CONTINUE");
});

test("a host that has a phone connected and a whitelist waits for the phone to go, and then plays", () => {
  const link = pair({
    prepare: ({ board: { radio } }) => (radio.connectPhone(), (radio.hasWhitelist = true)),
  });
  playOut(link);
  const [host] = link.sides;
  host.run(1000);
  host.choose(1);
  host.run(1000);
  expect(host.board.radio).toMatchObject({
    hasUart: true,
    interval: "auto",
    ignoreWhitelist: undefined,
  });
  expect(host.errors()).toEqual([]);
});

test.each([0, 10, 100, 4000])(
  "a host that gives up after %i ms, twice over, can be flashed again",
  (wait) => {
    const host = openVirtual(LINKED_PIXL);
    const { board } = host;
    board.radio.connectPhone();
    for (let tries = 0; tries < 2; tries++) {
      enterLobby(board, false);
      board.clock.run(wait);
      express(board, "select");
      for (let row = 0; row < "duel"; row++) express(board, "up");
    }
    host.run(1000);
    expect([board.radio.hasUart, board.radio.interval, host.errors()]).toEqual([true, "auto", []]);
    expect(host.state()).toMatchObject({ screen: "menu", snakes: [] });
  },
);

test.each([0, 1])(
  "after a match, both choose Rematch, side %i first, and play another",
  (first) => {
    const link = pair();
    playOut(link);
    for (const side of [first, 1 - first]) {
      link.clock.run(3000);
      link.sides[side].menu("select");
    }
    link.clock.run(3000);
    expect([link.screens(), link.sides[0].progress().wins]).toEqual([
      ["playing", "playing"],
      [0, 0],
    ]);
    playOut(link);
  },
);

// Such a friend has only the menu.
test.each([0, 1])("side %i's Rematch meets a friend who hosts or joins afresh", (side) => {
  const link = pair();
  playOut(link);
  link.clock.run(3000);
  link.sides[side].menu("select");
  link.sides[1 - side].launch();
  enterLobby(link.sides[1 - side].board, !side);
  link.clock.run(6000);
  expect(link.screens()).toEqual(["playing", "playing"]);
  playOut(link);
});
