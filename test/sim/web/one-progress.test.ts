// The page's own Workshop, as several tabs on one store, with no browser.
import { afterAll, expect, test, vi } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { progressIn } from "../../../firmware/formats/progress";
import { summarise } from "../../../firmware/formats/summary";
import { seededRandom } from "../../../sim/board/random";
import { chooseRows } from "../../../sim/board/intents";
import { encodeFiles } from "../../../sim/protocol/manifest";
import { buildOf } from "../../support/built";

const stored = new Map();
let listeners = [];
/** The keys whose changes the other tabs have yet to hear of. */
let unheard = [];
vi.stubGlobal("addEventListener", (_type, listener) => listeners.push(listener));
vi.stubGlobal("localStorage", {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => (stored.set(key, text), unheard.push(key)),
});
afterAll(() => (vi.unstubAllGlobals(), vi.useRealTimers()));
const { Workshop } = await import("../../../sim/web/workshop");
const { setSwitch } = await import("../../../sim/web/switches");

function deliver() {
  while (unheard.length) {
    const key = unheard.shift();
    for (const listener of [...listeners]) listener({ key });
  }
}

function freshBrowser() {
  stored.clear();
  [listeners, unheard] = [[], []];
  vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2026, 11, 26, 12) });
  setSwitch("sound", false);
}

function openTab(id) {
  const { target, files } = buildOf(id);
  const boards = [{ target, files: encodeFiles(files) }];
  const workshop = new Workshop({
    boards,
    faults: [],
    campaign: readCampaign(),
    own: [],
    served: false,
    emulator: false,
  });
  const { stage } = workshop;
  const board = () => stage.timeline.boards[0];
  const wait = (milliseconds) => {
    vi.advanceTimersByTime(milliseconds);
    stage.followCalendar();
    stage.timeline.advance(milliseconds);
    deliver();
  };
  const send = (input) => (stage.send(0, input), deliver());
  const state = () => board().adder.state();
  /** Heads for the food, a step at a time, until it has that score. */
  function eat(score) {
    while (state().score < score && state().screen !== "over") {
      const {
        food,
        snakes: [{ head, direction }],
      } = state();
      const wanted = [
        food[0] < head[0] && "left",
        food[0] > head[0] && "right",
        food[1] < head[1] && "up",
        food[1] > head[1] && "down",
      ];
      const { tick } = state();
      for (const way of [
        ...wanted.filter(Boolean),
        /up|down/.test(direction) ? (head[0] ? "left" : "right") : head[1] ? "up" : "down",
      ])
        if (state().tick === tick) send(({ adder }) => adder.turn(way));
      wait(50);
    }
  }
  function crash() {
    while (state().screen !== "over") {
      send(({ adder }) => adder.turn(adder.state().snakes[0].direction));
      wait(50);
    }
  }
  const start = (seed) => send(({ adder }) => adder.start("classic", { seed, speed: 0 }));
  const close = () => (
    stage.scene.value.close(true),
    stage.amend({ tenure: undefined }),
    deliver()
  );
  return {
    stage,
    board,
    wait,
    send,
    state,
    eat,
    crash,
    start,
    close,
    memory: workshop.memoryOf(id),
  };
}

const bestIn = (saves) => summarise(saves).modes.find(({ name }) => name === "Classic")?.best ?? 0;

test("one game, rewound past its death four times, counts once and keeps its best", () => {
  freshBrowser();
  const tab = openTab("banglejs2");
  tab.start(1);
  tab.eat(2);
  const moment = tab.stage.timeline.position;
  for (const score of [5, 2, 4, 3]) {
    tab.stage.seek(moment);
    tab.wait(50);
    tab.eat(score);
    tab.crash();
    expect(tab.state()).toMatchObject({ best: 5, record: 5 });
  }
  expect(summarise(tab.memory.saves)).toMatchObject({ games: 1, foods: tab.state().score });
});

test("a game that is paused in one tab is not lost to play in another, or to its closing", () => {
  freshBrowser();
  const [one, other] = [openTab("pixljs"), openTab("pixljs")];
  one.send(({ adder }) => (adder.start("maze", { speed: 0 }), adder.turn("right")));
  other.send((board) => chooseRows(board, "More games"));
  other.send((board) => chooseRows(board, "More games", "Classic"));
  expect([one.state().screen, other.board().adder.menu().title]).toEqual(["menu", "End Maze?"]);
  one.close();
  other.close();
  expect(openTab("pixljs").state()).toMatchObject({ mode: "maze", tick: 1 });
});

test("a tab that has slept through midnight plays the new day's game", () => {
  freshBrowser();
  const tab = openTab("banglejs2");
  const daily = () => (tab.send(({ adder }) => adder.start("daily")), tab.state().mode);
  const first = daily();
  tab.stage.rest();
  vi.advanceTimersByTime(86_400_000);
  expect(daily()).not.toBe(first);
});

test.each([1, 2, 3])(
  "seed %i: through plays, rewinds, tabs, sleeps and reloads, each tab shows what is stored",
  (seed) => {
    freshBrowser();
    const random = seededRandom(seed);
    const below = (bound) => Math.floor(random() * bound);
    const tabs = [openTab("banglejs2"), openTab("banglejs2")];
    let [best, begun, grace] = [0, 0, 1];
    for (let step = 0; step < 50; step++) {
      const nth = below(2);
      const tab = tabs[nth];
      const kind = below(7);
      // The first press in a tab only makes it the one that is played in.
      tab.send(({ adder }) => adder.pause());
      if (kind < 3) {
        tab.start(below(1000));
        tab.eat(1 + below(5));
        begun++;
        if (kind) {
          tab.crash();
          best = Math.max(best, tab.state().score);
        }
      } else if (kind === 3) {
        tab.stage.seek(below(tab.stage.timeline.length));
        tab.wait(50);
      } else if (kind === 4) {
        tab.send((board) => board.open());
        tab.send((board) => chooseRows(board, "Settings", "Grace"));
        grace = 1 - grace;
      } else if (kind === 5) vi.advanceTimersByTime(below(30) * 3_600_000);
      else {
        tab.close();
        tabs[nth] = openTab("banglejs2");
      }
      tabs[nth].wait(50);
      const { saves } = tabs[0].memory;
      for (const each of tabs)
        expect(progressIn(each.board().saves), `step ${step}`).toBe(progressIn(saves));
      expect(bestIn(saves)).toBeGreaterThanOrEqual(best);
      expect(summarise(saves).games).toBeLessThanOrEqual(begun);
      expect(progressIn(saves).includes("set:grace,0")).toBe(!grace);
      expect(tabs.flatMap((each) => each.board().errors)).toEqual([]);
    }
    expect(best).toBeGreaterThan(0);
  },
);
