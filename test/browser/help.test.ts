// What the page tells a newcomer.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import {
  atBothWidths,
  begin,
  browserTest,
  chooseBoard,
  keys,
  useBrowser,
  waitForText,
} from "../support/browser";
import { BOT } from "../support/manual";

const bench = useBrowser();
const both = atBothWidths(bench);

both(
  "a touch screen gets its own help, and buttons that a finger can hit",
  async (open, isPhone) => {
    const page = await open();
    await waitForText(page, "#inspect", "A swipe up");
    expect(await page.isVisible("#touch-help")).toBe(true);
    for (const board of ["Bangle.js 1", "Bangle.js 2", "Pixl.js"]) {
      await chooseBoard(page, board);
      if (isPhone)
        expect((await page.locator("#step").boundingBox()).height).toBeGreaterThanOrEqual(44);
      for (const key of await page.locator(".key").all()) {
        const { x, width, height } = await key.boundingBox();
        expect(Math.min(width, height), board).toBeGreaterThanOrEqual(isPhone ? 44 : 24);
        expect([x >= 0, x + width <= page.viewportSize().width], board).toEqual([true, true]);
      }
    }
  },
);

both("two players on one keyboard are told their keys and their snakes", async (open) => {
  const page = await open();
  await page.evaluate(`adder.start("duel")`);
  await waitForText(page, "#game", "duel, ready");
  expect(await page.isVisible("#players")).toBe(false);
  await chooseBoard(page, "Pixl.js");
  await page.locator("#devices").focus();
  await begin(page, "Duel", "Two players");
  await waitForText(page, "#players", /Player 1 .* WASD\. Player 2 .* arrows/);
  await keys(page, "p", "w", "ArrowDown", ".");
  expect(await page.evaluate("adder.state().snakes")).toMatchObject([
    { direction: "up" },
    { direction: "down" },
  ]);
});

both("opened from the disk, it says why it does not start", async (open) => {
  const folder = mkdtempSync(join(tmpdir(), "adder-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of bench.site) writeFileSync(join(folder, name), contents);
  const page = await open();
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await waitForText(page, "#not-started", "will not run it from a file on the disk");
});

browserTest("without the emulator, its switch says how to get it", async () => {
  const page = await bench.open();
  await waitForText(page, "#real-help", /EspruinoWebIDE.*--emulator/s);
  expect(await page.isDisabled("#real")).toBe(true);
});

browserTest("the manual's bot clears a level from the browser's console", async () => {
  const page = await bench.open();
  await page.evaluate(BOT);
  await page.waitForFunction("adder.progress().level === 2");
  expect(await page.evaluate("adder.progress().lives")).toBe(3);
});
