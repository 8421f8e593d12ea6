// The configured board, the file for the Web IDE, and a friend's daily game.
import { expect } from "vitest";
import { bundle } from "../../firmware/flasher/bundle";
import {
  atBothWidths,
  browserTest,
  chooseRows,
  downloaded,
  reload,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";
import { buildOf } from "../support/built";
import { DIYS } from "../support/wirings";

const bench = useBrowser(true, undefined, { diy: DIYS.oled });
const both = atBothWidths(bench);
const choose = (page, name) => page.locator("#boards").getByText(name).click();

both("the configured board comes first, and its own buttons play it", async (open) => {
  const page = await open();
  expect(await page.getAttribute(".handheld", "data-board")).toBe("diy");
  await chooseRows(page, "Classic");
  await page.getByLabel("select", { exact: true }).click();
  await waitForText(page, "#game", "classic, ready");
  await page.getByLabel("up", { exact: true }).click();
  await waitForText(page, "#game", "over");
  await choose(page, "Bangle.js 3");
  await page.getByLabel("BTN2").click();
  await page.getByLabel("BTN2").click();
  await waitForText(page, "#game", "quest, ready");
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

browserTest("the Install tab gives the bundle of the board that is showing", async () => {
  const page = await bench.open();
  await choose(page, "Pixl.js");
  await showTab(page, "Install");
  expect(String(await downloaded(page, "#install-bundle"))).toBe(bundle(buildOf("pixljs")));
});

browserTest(
  "a daily game's link lets a friend play that game, and it is their daily too",
  async () => {
    const prepare = (page) => page.clock.setSystemTime(new Date(2026, 11, 26, 23, 50));
    const page = await bench.open({ prepare });
    await choose(page, "Bangle.js 2");
    const first = await page.evaluate(`adder.start("daily"), adder.state()`);
    await page.evaluate(`adder.turn("up")`);
    await waitForText(page, "#game", "over");
    await showTab(page, "Replays");
    await page.click("#replay-share");

    const friend = await bench.open({ prepare });
    await choose(friend, "Bangle.js 2");
    await friend.goto(await page.inputValue("#replay-link"));
    await waitForText(friend, "#replay-about", "the daily game of 2026-12-26");
    await friend.click("#scene-action");
    await waitForText(friend, "#scene-title", "Today's game");
    expect(await friend.evaluate("adder.state()")).toEqual(first);
    await friend.evaluate(`adder.turn("up")`);
    await waitForText(friend, "#game", "over");
    await friend.goto(friend.url().split("#")[0]);
    await reload(friend);
    await choose(friend, "Bangle.js 2");
    expect(await friend.evaluate("adder.progress().streak")).toBe(1);
  },
);
