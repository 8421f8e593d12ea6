import { expect } from "vitest";
import { browserTest, showTab, useBrowser } from "../support/browser";

const bench = useBrowser();

browserTest("two handhelds side by side stall out of range, and go on when back", async () => {
  const page = await bench.open();
  const both = (screen) =>
    page.waitForFunction(
      (wanted) => document.querySelectorAll(`[data-screen=${wanted}]`).length === 2,
      screen,
    );
  await showTab(page, "Duel");
  await page.click("#pair");
  await both("playing");
  await page.getByLabel("In range").uncheck();
  await both("paused");
  await page.getByLabel("In range").check();
  await both("playing");
  expect(
    await page.locator(".handheld").evaluateAll((all) => all.map((one) => one.dataset.board)),
  ).toEqual(["banglejs2", "banglejs2"]);
});
