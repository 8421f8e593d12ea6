import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { crc32 } from "../../../firmware/formats/crc";
import { parseReplay } from "../../../firmware/formats/replay/format";
import { SAVE_NAMES } from "../../../firmware/formats/storage";
import { VirtualBoard } from "../../../sim/board/board";
import { express } from "../../../sim/board/intents";
import { seededRandom } from "../../../sim/board/random";
import { LiveTimeline } from "../../../sim/timeline/live";
import { ReplayTimeline } from "../../../sim/timeline/replayed";
import { blankLevel, Draft, drawn, resized } from "../../../sim/web/editor/draft";
import { builtFiles, targetOf } from "../../support/built";

const firmware = (id) => ({ target: targetOf(id), files: builtFiles(id) });
const look = ({ boards: [board] }) => [board.adder.state(), board.lcd.shown.join()];

test("rewinding shows what was there, both ways, and playing on drops the old future", () => {
  const timeline = new LiveTimeline((clock) => {
    const board = new VirtualBoard(targetOf("pixljs"), { clock, files: builtFiles("pixljs") });
    board.open();
    return [board];
  });
  const moments = ["start", "right", "down", "left", "select"].map((intent) => {
    timeline.act(([board]) =>
      intent === "start" ? board.adder.start("classic") : express(board, intent),
    );
    timeline.advance(500);
    return [timeline.position - 1, look(timeline)];
  });
  for (const [at, seen] of [3, 1, 2, 4, 1].map((i) => moments[i])) {
    timeline.seek(at);
    expect(look(timeline)).toEqual(seen);
  }
  for (let tick = 0; tick < 3; tick++) timeline.step();
  expect([look(timeline)[0].snakes[0].head, timeline.length]).toEqual([[10, 5], timeline.position]);
});

function livePlay(id, made = { boards: 0 }) {
  return new LiveTimeline((clock) => {
    const board = new VirtualBoard(targetOf(id), { clock, files: builtFiles(id), byFrame: true });
    made.boards++;
    board.open();
    return [board];
  });
}

test.each(["banglejs2", "pixljs"])(
  "%s: under random play, a rewind to any moment shows what was there, from a checkpoint",
  (id) => {
    const made = { boards: 0 };
    const timeline = livePlay(id, made);
    const random = seededRandom(7);
    const pick = (all) => all[Math.floor(random() * all.length)];
    const seen = () => {
      const [{ adder, lcd, storage }] = timeline.boards;
      const saves = SAVE_NAMES.map((name) => String(storage.read(name)));
      return [adder?.state(), crc32(new Uint8Array(lcd.shown.buffer)), saves];
    };
    let moments = [];
    for (let step = 0; step < 400; step++) {
      const intent = pick(["up", "down", "left", "right", "select"]);
      timeline.act(([board]) => (board.adder ? express(board, intent) : board.open()));
      timeline.advance(pick([50, 300, 2000]));
      moments.push([timeline.position, seen()]);
      timeline.advance(1);
      if (step % 10) continue;
      const [at, was] = pick(moments.slice(-60));
      timeline.seek(at);
      expect(seen(), `step ${step}`).toEqual(was);
      // Now and then play goes on from there.
      if (step % 70) timeline.seek(timeline.length);
      else moments = moments.filter(([time]) => time < at);
    }
    expect([timeline.length > 60_000, made.boards]).toEqual([true, 1]);
  },
);

test("after an hour, going back plays at most twenty seconds again", () => {
  const timeline = livePlay("pixljs");
  timeline.act(
    ([board]) => (board.adder.start("wrap", { seed: 1, speed: 1 }), board.adder.turn("right")),
  );
  let ticks = 0;
  timeline.act(([board]) => board.adder.onTick(() => (ticks++, board.adder.turn("right"))));
  timeline.advance(3_600_000);
  const perSecond = ticks / 3600;
  ticks = 0;
  timeline.seek(timeline.length - 1000);
  expect([ticks > 0, ticks <= 20 * perSecond]).toEqual([true, true]);
});

test("a replay can be scrubbed", () => {
  const replay = parseReplay(readFileSync("test/fixtures/replays/maze.json"));
  const timeline = new ReplayTimeline(replay, firmware("pixljs"));
  timeline.seek(100);
  const seen = look(timeline);
  timeline.seek(1e9);
  expect(look(timeline)[0]).toMatchObject(replay.result);
  timeline.seek(100);
  expect(look(timeline)).toEqual(seen);
});

test("a stroke is one undo, and a portal's third end moves its second", () => {
  const draft = new Draft(blankLevel());
  for (const x of [0, 1, 2]) draft.change(drawn(draft.level, { x, y: 0 }, "1"), x > 0);
  expect(draft.level.rows[0].slice(0, 3)).toBe("1.1");
  draft.undo();
  expect([draft.level, draft.canUndo]).toEqual([blankLevel(), false]);
  draft.redo();
  expect(draft.level.rows[0].slice(0, 3)).toBe("1.1");
});

test("growing a map does not bring back what has been drawn again", () => {
  const cut = resized({ ...blankLevel(), rows: ["1>..1#H"] }, 4, 1);
  const again = drawn(drawn(cut, { x: 3, y: 0 }, "1"), { x: 2, y: 0 }, "H");
  expect([cut, again].map((level) => resized(level, 7, 1).rows[0])).toEqual(["1>..1#H", "1>H1.#."]);
});
