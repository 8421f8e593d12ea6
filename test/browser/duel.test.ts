import { expect } from "vitest";
import {
  browserTest,
  chooseBoard,
  keys,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";

const bench = useBrowser();

/** Turns towards the nearest wall again and again until the match is lost. */
async function lose(page, key) {
  await page.locator("#devices").focus();
  while (!(await page.textContent("#game")).includes("over")) {
    await keys(page, key);
    await page.waitForTimeout(200);
  }
}

browserTest("two pages finish a match through the server", async () => {
  const [host, guest] = [await bench.open(), await bench.open()];
  await chooseBoard(guest, "Pixl.js");
  for (const page of [host, guest]) await showTab(page, "Duel");
  await guest.fill("#room", "ZZZZZ");
  await guest.click("#join");
  await waitForText(guest, "#notice", "no room with that code");
  await host.click("#host");
  await guest.fill("#room", (await host.inputValue("#room")).toLowerCase());
  await guest.click("#join");
  await lose(guest, "ArrowRight");
  await waitForText(host, "#game", "duel, over");
  const [won, lost] = await Promise.all(
    [host, guest].map(async (page) =>
      /tick (\d+), score (\d+)/.exec(await page.textContent("#game")),
    ),
  );
  expect([won[1], +won[2] >= 30, +lost[2] < 10]).toEqual([lost[1], true, true]);
});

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
  ).toEqual(["banglejs2", "pixljs"]);
});
