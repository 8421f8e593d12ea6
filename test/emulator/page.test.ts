// The real interpreter, in the simulator's page.
import { expect, test } from "vitest";
import { fromBase64, fromBinary, toBase64, toBinary } from "../../firmware/formats/bytes";
import { chooseRows, express } from "../../sim/board/intents";
import { EmulatedBoard } from "../../sim/emulator/board";
import {
  begin,
  chooseBoard,
  HAS_BROWSER,
  keys,
  reload,
  useBrowser,
  waitForText,
} from "../support/browser";
import { builtFiles, targetOf } from "../support/built";
import { setDay } from "../support/daily";
import { EMULATOR, SOURCE } from "../support/emulator-folder";
import { BOT } from "../support/manual";
import { emulatorTest } from "../support/scenario";
import { openVirtual } from "../support/virtual";

const bench = useBrowser(!!EMULATOR, EMULATOR);
const pageTest = test.skipIf(!EMULATOR || !HAS_BROWSER);
const SLOW = 120_000;

async function openReal(board = "Bangle.js 2") {
  const page = await bench.open();
  await chooseBoard(page, board);
  await page.check("#real");
  await page.waitForSelector("#meters", { timeout: SLOW });
  await page.locator("#devices").focus();
  return page;
}

pageTest.each(["Bangle.js 1", "Bangle.js 2", "Pixl.js", "Console"])(
  "%s plays by keyboard, with its figures showing",
  async (board) => {
    const page = await openReal(board);
    await begin(page, "Classic");
    await waitForText(page, "#game", "classic, ready");
    await keys(page, "ArrowUp");
    await waitForText(page, "#game", "classic, over, tick 7");
    await waitForText(page, "#meter-ram", /[1-9]\d+ of \d+ blocks/);
    await waitForText(page, "#meter-stack", /[1-9]\d+( of \d+)? bytes/);
    await waitForText(page, "#meter-time", /\d+( of \d+)? ms/);
    expect(await page.locator("#meter-time g").count()).toBeGreaterThan(7);
  },
);

pageTest("the manual's bot clears a level, and what it unlocks is saved", async () => {
  const page = await openReal();
  await page.evaluate(BOT);
  await page.waitForFunction("adder.progress().level === 2", null, { timeout: SLOW });
  await reload(page);
  await keys(page, "Space");
  await waitForText(page, "#game", "maze");
});

pageTest("at the device's pace, a slow frame is held back for its estimated time", async () => {
  const page = await openReal();
  const screen = () => page.$eval(".lcd", (canvas) => canvas.toDataURL());
  await page.click("#pause");
  const menu = await screen();
  await page.check("#paced");
  await page.evaluate(`adder.start("classic")`);
  await waitForText(page, "#game", "ready");
  expect(await screen()).toBe(menu);
  await page.click("#pause");
  await expect.poll(screen, { timeout: SLOW }).not.toBe(menu);
});

emulatorTest("it has the page's date, and so the page's daily game", async () => {
  const day = 20_805;
  const [target, files] = [targetOf("banglejs2"), builtFiles("banglejs2")];
  const board = await EmulatedBoard.start(SOURCE, target, files, (day + 0.5) * 86_400);
  board.open();
  board.adder.start("daily", {});
  const virtual = openVirtual("banglejs2");
  setDay(virtual, day);
  virtual.ask('adder.start("daily")');
  expect(board.adder.state()).toEqual(virtual.state());
});

for (const id of ["banglejs1", "banglejs2", "banglejs3", "pixljs", "console"])
  emulatorTest(`${id}: a key has done its work before the next, with no time between`, async () => {
    const board = await EmulatedBoard.start(SOURCE, targetOf(id), builtFiles(id), 0);
    board.open();
    chooseRows(board, "More games");
    expect(board.adder.menu().rows).toContain("Duel");
    express(board, "back");
    expect(board.adder.menu().rows).toContain("More games");
  });

pageTest("an error shows its place in the TypeScript", async () => {
  const manifest = JSON.parse(bench.site.get("manifest.json"));
  const { files } = manifest.boards.find(({ target }) => target.id === "banglejs2");
  const { "adder.cold": cold } = files;
  files["adder.cold"] = toBase64(
    fromBinary(toBinary(fromBase64(cold)).replace("adder.art", "adder.arz")),
  );
  bench.server.publish(new Map([...bench.site, ["manifest.json", JSON.stringify(manifest)]]));
  const page = await openReal().finally(() => bench.server.publish(bench.site, false));
  await waitForText(page, "#fault", /firmware threw.*at openArt \(firmware\/drivers\/art\.ts:\d+/s);
});
