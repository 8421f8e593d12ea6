import { expect } from "vitest";
import { sizeOf } from "../../firmware/formats/storage";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import {
  atBothWidths,
  browserTest,
  downloaded,
  drawLine,
  importLevel,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";
import { builtFiles } from "../support/built";
import { blankBoard, virtualPeer } from "../support/loopback";
import { plugIn } from "../support/stand-ins";

const bench = useBrowser();
const both = atBothWidths(bench);
const openWith = (board, facts?) =>
  bench.open({ prepare: (page) => plugIn(page, virtualPeer(board), facts) });

browserTest("it installs over Bluetooth with the editor's level, and lets go", async () => {
  const board = blankBoard("banglejs2");
  const page = await openWith(board);
  await showTab(page, "Levels");
  await drawLine(page, [3, 2]);
  await showTab(page, "Install");
  await page.click("#install-bluetooth");
  await waitForText(
    page,
    "#install-status",
    `Verified ${Object.keys(builtFiles("banglejs2")).length} files`,
    120_000,
  );
  await page.waitForFunction("!linkOpen");
  const writes = await page.evaluate<number[]>("writes");
  expect(writes.length).toBeLessThan((1.1 * sizeOf(builtFiles("banglejs2"))) / 128);

  await page.click("#check-bluetooth");
  await waitForText(page, "#install-status", "All is well");
  expect(await page.textContent("#check-report")).toMatch(/BANGLEJS2[^]*A tick: \d+ ms/);
  board.open();
  board.adder.start("maze", { level: 13 });
  expect(board.adder.state().snakes[0].head).toEqual([2, 2]);
});

browserTest.each(["Puck.js 1a2b", "MDBT42Q 1a2b"])("%s is offered", async (name) => {
  const page = await openWith(blankBoard("console"), { name });
  await showTab(page, "Install");
  await page.click("#check-bluetooth");
  await waitForText(page, "#install-status", "Adder is not installed");
});

browserTest("it finds an ESP32's rate, and goes on after an error of the line", async () => {
  const board = blankBoard("console", "ESP32");
  const page = await openWith(board, { baud: 115200 });
  await showTab(page, "Install");
  await page.selectOption("#install-board", "console");
  await page.click("#install-serial");
  await waitForText(page, "#install-status", "Verified");
  expect(Object.fromEntries(board.storage.files)).toMatchObject(builtFiles("console"));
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

both("it lists what becomes of each level, and removes none unasked", async (open) => {
  const board = blankBoard("pixljs");
  for (const [name, bytes] of Object.entries(builtFiles("pixljs")))
    board.storage.write(name, bytes);
  const prepare = (page) => plugIn(page, virtualPeer(board));
  const listed = (page) => page.locator("#install-levels dd").allTextContents();
  const page = await open({ prepare });
  for (const name of ["One", "Two"]) {
    await importLevel(page, `name: ${name}\n\n...>....\n........`);
    await waitForText(page, "#notice", name);
  }
  await showTab(page, "Install");
  await page.click("#install-serial");
  await waitForText(page, "#install-status.done", "Verified", 120_000);
  expect(await listed(page)).toEqual(["One, Two", "no levels", "no levels", "no levels"]);
  const installed = String(board.storage.read(LEVELS_NAME));

  await showTab(page, "Levels");
  await page.getByText("Portal 1").click();
  await drawLine(page, [6, 1]);
  await showTab(page, "Install");
  await page.click("#install-serial");
  await waitForText(page, "#install-status.warning", "Nothing has been written yet");
  expect(await listed(page)).toEqual([
    "no levels",
    "One",
    "Two",
    expect.stringMatching(/^Two .*portal/),
  ]);
  await page.click("#install-stop");
  await page.waitForFunction("!linkOpen");
  expect(await listed(page)).toEqual([]);
  await page.close();

  const empty = await open({ prepare });
  await showTab(empty, "Install");
  await empty.click("#install-serial");
  await empty.waitForSelector("#install-ask");
  expect((await listed(empty))[2]).toBe("One, Two");
  expect(String(board.storage.read(LEVELS_NAME))).toBe(installed);
});

both("Cancel is no error, and the browser's errors are put in plain words", async (open) => {
  const page = await open({ prepare: (it) => plugIn(it, virtualPeer(blankBoard("pixljs"))) });
  await showTab(page, "Install");
  for (const [name, selector, text] of [
    ["NotFoundError", "#install-status:not(.error)", "No device was chosen"],
    ["NetworkError", "#install-status.error", "Bring it closer"],
  ]) {
    await page.evaluate(
      `void (navigator.bluetooth.requestDevice = () => Promise.reject(new DOMException("raw", "${name}")))`,
    );
    await page.click("#install-bluetooth");
    await waitForText(page, selector, text);
  }
});
