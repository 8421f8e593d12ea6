// Records, counts, stars and the daily game, as a player meets them.
import { expect } from "vitest";
import { SAVE_SLOTS } from "../../firmware/formats/storage";
import { botGame } from "../support/bots";
import { having } from "../support/built";
import { playThrough } from "../support/replays";
import { goodSave, storedOn } from "../support/saves";
import { scenario } from "../support/scenario";
import { playToday, setDay } from "../support/daily";

function finish(device, ticks, choices) {
  const state = playThrough(device, botGame(device.target.id, "classic", ticks, choices, true));
  device.run(1000);
  return state;
}

const chased = (device, options) => (device.start("classic", options), device.state());

scenario(
  "each speed and arena has its own record, and the mode keeps its best",
  having("records"),
  (device) => {
    const stepped = finish(device, 120, { speed: 0 }).score;
    const fast = finish(device, 40, { speed: 9 }).score;
    expect(stepped).toBeGreaterThan(fast);
    device.launch();
    expect(
      [{ speed: 0 }, { speed: 9 }, { speed: 5 }, { speed: 9, big: 1 }].map((game) =>
        chased(device, game),
      ),
    ).toMatchObject([stepped, fast, 0, 0].map((record) => ({ record, best: stepped })));
  },
);

scenario(
  "games, foods and the longest snake are counted, but not a game that was given its length",
  having("records"),
  (device) => {
    const scores = [40, 80].map((ticks) => finish(device, ticks, {}).score);
    finish(device, 60, { length: 50 });
    const { notes } = storedOn(device);
    expect(["games", "foods", "longest"].map((key) => notes.get(`total:${key}`))).toEqual([
      2,
      scores[0] + scores[1],
      3 + scores[1],
    ]);
  },
);

scenario(
  "a released save's record stays as the mode's best, and its game goes on",
  having("records"),
  (device) => {
    expect(device.state()).toMatchObject({ screen: "menu", mode: "hunt" });
    expect(chased(device, {})).toMatchObject({ best: 7, record: 0 });
  },
  { [SAVE_SLOTS[0]]: goodSave() },
);

const DAY = 20_800;
const streakOf = (device, day) => (setDay(device, day), device.progress().streak);
/** Plays on each of some days after DAY, and gives the streak after each. */
const streaksAfter = (device, days) =>
  days.map((day) => (setDay(device, DAY + day), playToday(device, 0), device.progress().streak));

scenario(
  "the daily game keeps today's best and a streak, and sets no other record",
  having("daily"),
  (device) => {
    setDay(device, DAY);
    device.begin("daily");
    const { mode, food } = device.state();
    const best = playToday(device, 60);
    expect(playToday(device, 0)).toBeLessThan(best);
    expect(device.state()).toMatchObject({ record: best, best: 0 });
    device.menu("select");
    expect(device.state()).toMatchObject({ screen: "ready", mode, food });

    expect(streaksAfter(device, [0, 1, 2, 4])).toEqual([1, 2, 3, 1]);
  },
);

scenario(
  "a clock that is wrong, or set back, takes neither the streak nor the best",
  having("daily"),
  (device) => {
    const scores = [DAY - 1, DAY, 0, 47_000].map(
      (day) => (setDay(device, day), playToday(device, 60)),
    );
    setDay(device, DAY);
    device.ask('adder.start("daily",{})');
    expect(device.state().record).toBe(scores[1]);
    setDay(device, DAY + 1);
    playToday(device, 0);
    expect(streakOf(device, DAY + 1)).toBe(3);
  },
);

scenario("one game by a clock that is fast ends no streak", having("daily"), (device) => {
  expect(streaksAfter(device, [1, 2, 3, 5, 4, 5, 6])).toEqual([1, 2, 3, 1, 4, 5, 6]);
});

scenario("yesterday's unfinished daily game does not block today's", having("daily"), (device) => {
  setDay(device, DAY);
  device.ask('adder.start("daily")');
  device.turn("right");
  device.ticks();
  device.launch();
  setDay(device, DAY + 1);
  device.begin("daily");
  expect(device.state()).toMatchObject({ screen: "ready", mode: "wrap", tick: 0 });
  expect([streakOf(device, DAY + 1), streakOf(device, DAY + 2)]).toEqual([1, 0]);
  expect(() => device.ask('adder.start("daily",{speed:1})')).toThrow("the date decides");
});

scenario("Continue on the next day keeps the streak going", having("daily"), (device) => {
  streaksAfter(device, [0]);
  const modes = [0, 1].map((ticks) => {
    device.ask('adder.start("daily")');
    if (ticks) device.turn("right");
    device.ticks(ticks);
    device.launch();
    setDay(device, DAY + 1 + ticks);
    device.begin(0);
    device.turn("right");
    const { mode } = device.ticks(2);
    device.launch();
    return [mode, device.progress().streak];
  });
  // A game that was left on its ready screen gives way to today's. One that was begun goes on.
  expect(modes).toEqual([
    ["wrap", 2],
    ["wrap", 3],
  ]);
});

scenario("the day changes at the local midnight", having("daily"), (device) => {
  const modeAt = (hours, zone) => {
    device.setTime((DAY * 24 + hours) * 3600);
    device.ask(`(E.setTimeZone(${zone}),adder.start("daily"))`);
    return device.state().mode;
  };
  expect([modeAt(23, 0), modeAt(23, 2), modeAt(25, -2), modeAt(25, 0)]).toEqual([
    "classic",
    "wrap",
    "classic",
    "wrap",
  ]);
});
