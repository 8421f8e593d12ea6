import { expect } from "vitest";
import {
  browserTest,
  downloaded,
  drawLine,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";
import { blankBoard, virtualPeer } from "../support/loopback";
import { plugIn } from "../support/stand-ins";

const bench = useBrowser();
const openWith = (board) => bench.open({ prepare: (page) => plugIn(page, virtualPeer(board)) });

browserTest("it installs over Bluetooth with the editor's level, and lets go", async () => {
  const board = blankBoard("banglejs2");
  const page = await openWith(board);
  await showTab(page, "Levels");
  await drawLine(page, [3, 2]);
  await showTab(page, "Install");
  await page.click("#install-bluetooth");
  await waitForText(page, "#install-status", "Verified 12 files", 120_000);
  await page.waitForFunction("!linkOpen");
  board.open();
  board.adder.start("maze", { level: 13 });
  expect(board.adder.state().snakes[0].head).toEqual([2, 2]);
});

browserTest(
  "over serial it refuses the wrong board, and replaces no boot program without a copy",
  async () => {
    const board = blankBoard("pixljs");
    board.storage.write(".bootcde", "1+1");
    const page = await openWith(board);
    await showTab(page, "Install");
    await page.selectOption("#install-board", "banglejs1");
    await page.click("#install-serial");
    await waitForText(page, "#install-status", "Wrong board");
    await page.selectOption("#install-board", "");
    expect(String(await downloaded(page, "#install-serial"))).toBe("1+1");
    expect(board.storage.list()).toEqual([".bootcde"]);
    await page.click("#install-go-on");
    await waitForText(page, "#install-status", "Adder now starts at power-on", 120_000);
    expect(board.adder.state().screen).toBe("menu");
  },
);

browserTest("a browser with neither is told what to use", async () => {
  const page = await bench.open({
    prepare: (it) =>
      it.addInitScript("delete Navigator.prototype.serial; delete Navigator.prototype.bluetooth"),
  });
  await showTab(page, "Install");
  await waitForText(
    page,
    "#install-none",
    /lacks Web Bluetooth and Web Serial\.\s+Use Chrome or Edge/,
  );
  expect(await page.isDisabled("#install-serial")).toBe(true);
});
