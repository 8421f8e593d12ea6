// A press is answered first, and the rest follows in idle time. Whatever comes before that must not mind.
import { expect, test } from "vitest";
import { botGame } from "../../support/bots";
import { BOARDS, WATCHES } from "../../support/built";
import { cue } from "../../support/replays";
import { differing } from "../../support/scenario";
import { openVirtual } from "../../support/virtual";

/** Runs `action` as if the device had no idle time, and returns what gives it some. */
function withoutIdleTime(device, action) {
  const { clock } = device.board;
  const after = clock.after.bind(clock);
  const owed = [];
  clock.after = (delay, ...rest) => (delay ? after(delay, ...rest) : owed.push(rest));
  action();
  clock.after = after;
  expect(owed).not.toEqual([]);
  return () => (owed.forEach((rest) => after(0, ...rest)), device.run(0));
}

const CASES = {
  "a pause": (device) => device.pauseButton(),
  "a second turn": (device) => device.steer("left"),
  "the ticks that end the round": (device) => device.ticks(99),
  "leaving and coming back": (device) => device.launch(),
};

test.each(BOARDS.flatMap((board) => Object.keys(CASES).map((what) => [board, what])))(
  "%s: the screen is the same if %s comes straight after the first turn",
  (board, what) => {
    const [patient, hasty] = [openVirtual(board), openVirtual(board)];
    const play = (device) => {
      device.start("maze", { level: 12 });
      device.steer("down");
      CASES[what](device);
    };
    play(patient);
    withoutIdleTime(hasty, () => play(hasty))();
    expect([differing(patient.pixels(), hasty.pixels()), hasty.errors()]).toEqual([0, []]);
  },
);

test.each(["banglejs1", "pixljs", "console"])(
  "%s: the screen is the same if moves in a menu come straight after one another",
  (board) => {
    for (let moves = 1; moves <= 11; moves++) {
      const [patient, hasty] = [openVirtual(board), openVirtual(board)];
      const walk = (device) => device.menu(...new Array(moves).fill("down"));
      walk(patient);
      withoutIdleTime(hasty, () => walk(hasty))();
      expect(differing(patient.pixels(), hasty.pixels()), `${moves} moves`).toBe(0);
    }
  },
);

test.each(["banglejs1", "banglejs2"])(
  "%s: at top speed the score comes a tick after its food",
  (board) => {
    const scoresAfter = (speed, goOn) => {
      const device = openVirtual(board);
      const player = cue(device, botGame(board, "classic", 80, { speed }));
      const drawn = [];
      player.step();
      device.board.lcd.drawString = (text) => drawn.push(text);
      while (!device.state().score) player.step();
      goOn?.(device, player);
      return drawn.filter((text) => text === "Score 1").length;
    };
    expect([scoresAfter(6), scoresAfter(9), scoresAfter(9, (_, player) => player.step())]).toEqual([
      1, 0, 1,
    ]);
  },
);

test.each(WATCHES)("%s: a pause that the watch causes is painted whole at once", (board) => {
  const device = openVirtual(board);
  device.start("classic");
  device.turn("right");
  device.ticks(2);
  const finish = withoutIdleTime(device, () => device.board.bangle.emit("lock", true));
  const early = device.pixels();
  finish();
  expect([device.state().screen, differing(early, device.pixels())]).toEqual(["paused", 0]);
});

// These watches flip by themselves, but only once no timer is due.
test.each(["banglejs2", "banglejs3"])("%s: the pause shows before its save is written", (board) => {
  const device = openVirtual(board);
  const { lcd, storage, activity } = device.board;
  device.start("classic");
  device.turn("right");
  device.ticks(2);
  let flipped = 0;
  const unshown = new Set();
  lcd.flip = () => (flipped = activity.changes);
  storage.onStep = () => unshown.add(activity.changes - flipped);
  device.pauseButton();
  expect([...unshown]).toEqual([0]);
});

test.each(["banglejs2", "banglejs3"])("%s: a move that eats shows before its score", (board) => {
  const device = openVirtual(board);
  const player = cue(device, botGame(board, "classic", 80));
  const calls = [];
  player.step();
  device.board.lcd.drawImage = () => calls.push("tile");
  device.board.lcd.flip = () => calls.push("flip");
  device.board.lcd.drawString = () => calls.push("text");
  while (!device.state().score) player.step();
  expect(calls.slice(calls.indexOf("text") - 2).join(" ")).toMatch(/^tile flip text/);
});

test("console: a menu sends no blanks to lines that have nothing to rub out", () => {
  const device = openVirtual("console");
  device.leave();
  device.board.activity.clear();
  device.launch();
  const shown = device.pixels().filter((code) => code !== 32).length;
  expect(device.board.activity.pixels).toBeLessThan(3 * shown);
});
