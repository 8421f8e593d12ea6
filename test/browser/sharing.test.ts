// Levels and replays, between the editor, the board and a link.
import { expect } from "vitest";
import { parseReplay } from "../../firmware/formats/replay/format";
import { runReplay } from "../../firmware/formats/replay/run";
import {
  atBothWidths,
  downloaded,
  drawLine,
  finishGame,
  importLevel,
  keys,
  levelNames,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";

const both = atBothWidths(useBrowser());
const ARENA = "name: Pit\n\n...>......\n..........\n....#.....\n..........\n......<...\n";
/** Its only food can lie only in the snake's way. */
const CORRIDOR = "name: Lane\ngoal: 2\nlength: 1\n\n>.......\n";
const saved = async (page) => parseReplay(await downloaded(page, "#replay-save"));

async function playOut(page) {
  await page.waitForFunction(`{
    const { screen, snakes } = adder.state();
    if (screen === "ready") adder.turn(snakes[0].direction);
    screen === "over";
  }`);
  await page.waitForTimeout(300);
}

both("a new level is on the board at once, and an arena is tried as a duel", async (open) => {
  const page = await open();
  await showTab(page, "Levels");
  expect(await page.isDisabled("#level-duel")).toBe(true);
  await importLevel(page, ARENA);
  await waitForText(page, "#notice", "Opened");
  expect(await page.evaluate(`adder.start("maze", { level: 13 }), adder.state().width`)).toBe(10);
  await page.click("#level-duel");
  await waitForText(page, "#game", "duel, ready");
  expect(await page.evaluate("adder.state()")).toMatchObject({
    snakes: [{ head: [3, 0] }, { head: [6, 4] }],
  });
});

both("a trial sets no record, and its replay outlives an edit of its level", async (open) => {
  const page = await open();
  await showTab(page, "Levels");
  await importLevel(page, CORRIDOR);
  await waitForText(page, "#notice", "Opened");
  await page.click("#level-play");
  await playOut(page);
  const { score, best } = await page.evaluate("adder.state()");
  expect([score > 0, best]).toEqual([true, 0]);
  await page.click("#scene-leave");
  await drawLine(page, [2, 0]);
  await showTab(page, "Replays");
  const replay = await saved(page);
  expect(() => runReplay(replay)).not.toThrow();
  expect(replay.result.score).toBe(score);
});

both("the last game is the last one played, whatever was opened or begun since", async (open) => {
  const page = await open();
  const score = await finishGame(page);
  await page.evaluate(`adder.start("wrap")`);
  await showTab(page, "Replays");
  await page.click("#replay-share");
  await page.waitForSelector("#replay-link");
  await page.setInputFiles("#replay-open-file", "test/fixtures/replays/maze.json");
  await page.waitForSelector("[data-board=banglejs1]");
  expect(await page.isVisible("#replay-link")).toBe(false);

  await page.click("#replay-watch");
  await page.waitForSelector("[data-board=banglejs2]");
  expect(await saved(page)).toMatchObject({ mode: "classic", result: { score } });
  await page.setInputFiles("#replay-open-file", "test/fixtures/replays/maze.json");
  await page.waitForSelector("[data-board=banglejs1]");
  await page.click("#scene-leave");
  await page.waitForSelector("[data-board=banglejs2]");
});

both("a level's link that is cut short is refused, and a released one opens", async (open) => {
  const page = await open();
  await showTab(page, "Levels");
  await page.click("#level-share");
  const link = await page.inputValue("#level-link");
  // Three rows of twenty cells and their line ends are 84 characters.
  await page.goto(link.slice(0, -84));
  await waitForText(page, "#notice.error", "damaged or cut short");
  await page.goto(`${link.split("#")[0]}#level=${Buffer.from(ARENA).toString("base64url")}`);
  await waitForText(page, "#notice", 'Opened "Pit"');
  expect(await levelNames(page)).toEqual(["My level", "Pit"]);
});

both("a narrow map fits the window, and a change of size moves nothing below it", async (open) => {
  const page = await open();
  await showTab(page, "Levels");
  const placeOfShare = () =>
    page.$eval("#level-share", (button) => button.getBoundingClientRect().y + scrollY);
  const before = await placeOfShare();
  await page.fill("#level-columns", "4");
  await page.fill("#level-rows", "24");
  const { height } = await page.locator("#map").boundingBox();
  expect([height < page.viewportSize().height, await placeOfShare()]).toEqual([true, before]);
  await keys(page, "Tab");
  await page.click("#level-share");
  await page.waitForSelector("#level-link");
});
