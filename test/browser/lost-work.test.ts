// Nothing that a user has made or won is lost: not to another tab, a rewind or a reload.
import { expect } from "vitest";
import {
  atBothWidths,
  browserTest,
  chooseRows,
  drawLine,
  exported,
  finishGame,
  hide,
  importLevel,
  keys,
  levelNames,
  recordOf,
  reload,
  secondTab,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";

const bench = useBrowser();
const both = atBothWidths(bench);

both("levels made in two tabs are all kept, and a deleted one stays deleted", async (open) => {
  const a = await open();
  await showTab(a, "Levels");
  await a.fill("#level-name", "From A");
  const b = await secondTab(a);
  await showTab(b, "Levels");
  await importLevel(b, "name: From B\n\n>.......\n........");
  await waitForText(a, "#level-list", "From B");
  await a.selectOption("#level-list", { label: "From A" });
  await reload(b);
  expect(await levelNames(b)).toEqual(["From A", "From B"]);

  await showTab(b, "Levels");
  await b.selectOption("#level-list", { label: "From B" });
  await b.click("#level-delete");
  await drawLine(a, [4, 4]);
  await reload(b);
  expect(await levelNames(b)).toEqual(["From A"]);
});

both("a record from one tab and a paused game from another are both kept", async (open) => {
  const a = await open();
  const b = await secondTab(a);
  const score = await finishGame(a);
  await b.evaluate(`adder.start("wrap", { speed: 0 }); adder.turn("down"); adder.pause()`);
  await b.waitForTimeout(300);
  await reload(a);
  await keys(a, "Space");
  await waitForText(a, "#game", /wrap, \w+, tick 1/);
  expect([score > 0, await recordOf(a)]).toEqual([true, score]);
});

both("a record outlives a rewind, and hiding the page keeps the future", async (open) => {
  const page = await open();
  await page.waitForTimeout(300);
  const score = await finishGame(page);
  await page.locator("#position").fill("100");
  await waitForText(page, "#game", "menu");
  const length = await page.getAttribute("#position", "max");
  await hide(page);
  await page.waitForTimeout(100);
  expect(await page.getAttribute("#position", "max")).toBe(length);
  await reload(page);
  expect(await recordOf(page)).toBe(score);
});

both("what is typed counts at once, and no change of size loses a wall", async (open) => {
  const page = await open();
  await showTab(page, "Levels");
  await page.fill("#level-name", "Typed");
  await page.fill("#level-goal", "9");
  await page.fill("#level-rows", "12");
  await drawLine(page, [19, 11]);
  const level = await exported(page);
  expect([level.name, level.goal, level.rows.length, level.rows[11][19]]).toEqual([
    "Typed",
    9,
    12,
    "#",
  ]);
  await page.fill("#level-columns", "");
  await keys(page, "Tab");
  expect(await page.inputValue("#level-columns")).toBe("20");
  await page.fill("#level-columns", "8");
  await page.fill("#level-rows", "5");
  await reload(page);
  await showTab(page, "Levels");
  await page.fill("#level-columns", "20");
  await page.fill("#level-rows", "12");
  expect(await exported(page)).toEqual(level);
});

both("with storage full, an import says that it will not last", async (open) => {
  const page = await open();
  await page.evaluate(`
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
      try { localStorage.setItem(n++, "x".repeat(size)); } catch { size /= 2; }
    }`);
  await importLevel(page, "name: Homeless\n\n>.......\n........");
  await waitForText(page, "#notice.error", 'cannot store "Homeless"');
  expect(await levelNames(page)).toContain("Homeless");
});

both("a setting that is left open is stored on hiding, and so are the switches", async (open) => {
  const page = await open();
  await page.getByLabel("Sound").uncheck();
  await page.getByLabel("Dark watch theme").check();
  await page.locator("#devices").focus();
  await chooseRows(page, "Settings", "Speed", "0");
  await hide(page);
  const other = await secondTab(page);
  expect([
    await other.evaluate(`adder.start("classic"), adder.turn("right"), adder.state().tick`),
    await other.isChecked("#sound"),
    await other.isChecked("#dark"),
  ]).toEqual([1, false, true]);
});

browserTest("what the released page stored opens whole", async () => {
  const level = { name: "Old", goal: 3, length: 2, wrap: true, rows: ["..>..#", "......"] };
  const stored = { levels: { current: 1, levels: [{ ...level, name: "Older" }, level] } };
  const page = await bench.open();
  await page.evaluate((all) => {
    for (const [name, value] of Object.entries(all))
      localStorage.setItem(`adder.${name}`, JSON.stringify({ version: 1, value }));
  }, stored);
  await reload(page);
  await showTab(page, "Levels");
  expect([await levelNames(page), await exported(page)]).toMatchObject([["Older", "Old"], level]);
});
