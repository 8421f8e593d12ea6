// Two browsers in one room, as they come, go and play again.
import { expect } from "vitest";
import { serve } from "../../sim/server/server";
import {
  atBothWidths,
  browserTest,
  chooseBoard,
  chooseRows,
  importLevel,
  keys,
  reload,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";

const bench = useBrowser();
const both = atBothWidths(bench);
const everyoneSees = (pages, text) =>
  Promise.all(pages.map((page) => waitForText(page, "#game", text, 120_000)));

async function meet(open) {
  const host = await open();
  await showTab(host, "Duel");
  await host.click("#host");
  const guest = await open({ url: await host.inputValue("#room-link") });
  await everyoneSees([host, guest], "duel, playing");
  return [host, guest];
}

both("a room is joined by its link, on screen, and again after a reload", async (open) => {
  const [host, guest] = await meet(open);
  for (const page of [host, guest]) {
    const { y, height } = await page.locator(".lcd").boundingBox();
    expect([y >= 0, y + height <= page.viewportSize().height]).toEqual([true, true]);
  }
  const link = guest.url();
  await guest.goto("about:blank");
  await waitForText(host, "#notice", "Your friend has left", 3000);
  await guest.goto(link);
  await everyoneSees([host, guest], "duel, playing");
  await reload(host);
  await everyoneSees([host, guest], "duel, playing");
});

both("a match is played out and again, and a game of one's own leaves the room", async (open) => {
  const pages = [await open(), await open()];
  const [host, guest] = pages;
  await chooseBoard(guest, "Pixl.js");
  for (const page of pages) await showTab(page, "Duel");
  await guest.fill("#room", "ZZZZZ");
  await guest.click("#join");
  await waitForText(guest, "#notice", "no room with that code");
  await host.click("#host");
  await waitForText(host, "#scene-title", "Room");
  await guest.fill("#room", (await host.inputValue("#room")).toLowerCase());
  await guest.click("#join");
  await everyoneSees(pages, "duel, playing");
  // Its nearest wall is on its right.
  await guest.evaluate(`window.losing = setInterval(() => adder.turn("right"), 200)`);
  await everyoneSees(pages, "duel, over");
  await guest.evaluate("clearInterval(losing)");
  const [won, lost] = await Promise.all(pages.map((page) => page.evaluate("adder.state()")));
  expect([won.tick, won.score >= 30, lost.score < 10]).toEqual([lost.tick, true, true]);

  // A result ignores the presses of its first moments.
  await host.waitForTimeout(1500);
  for (const page of pages) {
    await page.locator("#devices").focus();
    await keys(page, "Space");
  }
  await everyoneSees(pages, "duel, playing");
  await guest.evaluate(`adder.start("classic")`);
  await waitForText(guest, "#notice", "you have left the room");
  await waitForText(host, "#notice", "Your friend has left");
  expect(await guest.isVisible("#scene")).toBe(false);
});

both("a host's Join keeps the room, and with no server there is no code", async (open) => {
  const server = await serve(bench.site, { port: 0 });
  const url = `http://localhost:${server.port}/`;
  const [host, late] = [await open({ url }), await open({ url })];
  for (const page of [host, late]) await showTab(page, "Duel");
  await host.click("#host");
  const link = await host.inputValue("#room-link");
  await host.click("#join");
  await waitForText(host, "#notice", "in that room already");
  await waitForText(await open({ url: link }), "#game", "duel, playing");

  server.close();
  await late.click("#host");
  await waitForText(late, "#notice", "Cannot open a room: the simulator's server is not running");
  expect(await late.inputValue("#room")).toBe("");
});

browserTest(
  "a room outlasts its host's reload, spares an unfinished game, and sends the host's own arena along",
  async () => {
    const host = await bench.open();
    await importLevel(
      host,
      `name: Pit\n\n>${".".repeat(23)}\n${`${".".repeat(24)}\n`.repeat(10)}${".".repeat(23)}<`,
    );
    await waitForText(host, "#notice", "Pit");
    await host.locator("#devices").focus();
    await chooseRows(host, "Duel", "Arena", "Pit");
    await host.evaluate(`adder.start("classic", { speed: 0 }), adder.turn("down")`);
    await showTab(host, "Duel");
    await host.click("#host");
    const url = await host.inputValue("#room-link");
    await reload(host);
    await waitForText(host, "#scene-title", "Room");

    const guest = await bench.open();
    await chooseBoard(guest, "Pixl.js");
    await guest.goto(`${url}).`);
    await waitForText(guest, "#notice", "Pixl.js has no link, so you play on Bangle.js 1");
    await everyoneSees([host, guest], /duel, playing, tick [1-9]/);
    expect(await guest.evaluate("adder.state()")).toMatchObject({ width: 24, height: 12 });
    await host.click("#scene-leave");
    expect(await host.evaluate(`adder.resume("classic"), adder.state().tick`)).toBe(1);
  },
);
