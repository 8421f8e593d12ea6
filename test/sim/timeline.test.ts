import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseReplay } from "../../firmware/formats/replay/format";
import { VirtualBoard } from "../../sim/board/board";
import { express } from "../../sim/board/intents";
import { LiveTimeline } from "../../sim/timeline/live";
import { ReplayTimeline } from "../../sim/timeline/replayed";
import { blankLevel, Draft, drawn } from "../../sim/web/editor/draft";
import { builtFiles, targetOf } from "../support/built";

const firmware = (id) => ({ target: targetOf(id), files: builtFiles(id) });
const look = ({ boards: [board] }) => [board.adder.state(), board.lcd.shown.join()];

test("rewinding shows what was there, both ways, and playing on drops the old future", () => {
  const timeline = new LiveTimeline((clock) => {
    const board = new VirtualBoard(targetOf("pixljs"), { clock, files: builtFiles("pixljs") });
    board.open();
    return [board];
  });
  const moments = ["select", "right", "down", "left", "select"].map((intent) => {
    timeline.act(([board]) => express(board, intent));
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
