import { expect } from "vitest";
import {
  browserTest,
  drawLine,
  exported,
  importLevel,
  keys,
  levelNames,
  secondTab,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";

const bench = useBrowser();

async function openEditor() {
  const page = await bench.open();
  await showTab(page, "Levels");
  return page;
}

browserTest("a level is drawn, undone, redone, played, kept and shared", async () => {
  const page = await openEditor();
  await drawLine(page, [5, 0], [5, 6]);
  await page.click("#undo");
  expect((await exported(page)).rows.join("")).not.toContain("#");
  await page.click("#redo");
  await page.fill("#level-name", "<img src=x onerror=alert(1)> 蛇");
  await page.locator("#level-name").blur();
  const level = await exported(page);
  expect(level.rows.map((row) => row[5]).join("")).toBe("#######.......");
  await page.waitForFunction(() => document.querySelectorAll("#previews canvas").length === 5);

  await page.click("#level-play");
  await keys(page, "p", "d", ".", ".", ".", ".", ".");
  // Two moves, a grace tick and the wall; then the round is over, and the tick stands.
  await waitForText(page, "#game", /maze, \w+, tick 4/);
  expect(await page.textContent("#scene-title")).toContain(level.name);

  await page.reload();
  await showTab(page, "Levels");
  await page.click("#level-share");
  const other = await bench.open({ url: await page.inputValue("#level-link") });
  expect([await exported(page), await exported(other)]).toEqual([level, level]);
});

browserTest(
  "it warns of lost floor and of boards too small, and refuses a bad file without losing work",
  async () => {
    const page = await openEditor();
    await drawLine(page, [18, 0], [18, 13]);
    await waitForText(page, "#level-notes", "14 floor cells cannot be reached");
    await page.fill("#level-rows", "25");
    await page.locator("#level-rows").blur();
    await waitForText(page, "#level-notes", "too large for Pixl.js");
    await page.setInputFiles("#level-import-file", {
      name: "bad.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(">.\n.x"),
    });
    await waitForText(page, "#notice", "line 2, column 2");
    expect((await exported(page)).rows).toHaveLength(25);
    await page.getByText("Portal 1").click();
    await drawLine(page, [3, 4]);
    await waitForText(page, "#level-notes", "Row 5, column 4: portal 1 has no other end");
  },
);

browserTest("it can be worked by keyboard alone", async () => {
  const page = await bench.open();
  await page.getByRole("tab", { name: "Inspect" }).focus();
  await keys(page, "ArrowRight", "ArrowRight", "ArrowRight");
  for (
    let tabs = 0;
    tabs < 20 && (await page.evaluate(() => document.activeElement.id)) !== "map";
    tabs++
  )
    await keys(page, "Tab");
  await keys(page, "Space", "Shift+ArrowRight", "Shift+ArrowRight", "Control+z");
  expect((await exported(page)).rows[0].slice(0, 3)).toBe("##.");
});

browserTest("a puzzle is judged as it is drawn, and its solution can be played", async () => {
  const page = await openEditor();
  await page.click("#puzzle-new");
  await waitForText(page, "#verdict", "solvable in 5 moves");
  await page.click("#level-solve");
  await waitForText(page, "#game", "puzzle, over, tick 5");
  expect((await exported(page)).solution).toBe("RRRDD");
  await drawLine(page, [3, 0], [3, 3]);
  await waitForText(page, "#verdict", "unsolvable");
  // It has too many positions to see, and the page goes on answering meanwhile.
  const apples = "F".repeat(11);
  await importLevel(page, [`>${apples}`, ...Array(7).fill(`F${apples}`), `${apples}H`].join("\n"));
  await waitForText(page, "#verdict", "Thinking");
  await page.fill("#level-name", "Orchard");
  await waitForText(page, "#verdict", "unknown", 40_000);
});

browserTest(
  "Undo brings back a deleted level, takes a line at once, and leaves another tab's work alone",
  async () => {
    const page = await openEditor();
    for (const row of [">....", ">....."]) await importLevel(page, `name: Twin\n${row}`);
    await waitForText(page, "#level-list", "Twin (2)");
    await page.click("#level-delete");
    await page.click("#undo");
    expect(await levelNames(page)).toEqual(["My level", "Twin", "Twin (2)"]);

    await page.locator("#map").focus();
    await page.keyboard.down("Shift");
    await keys(page, "ArrowRight", "ArrowRight", "ArrowRight");
    await page.keyboard.up("Shift");
    await waitForText(page, "#level-notes", "can reach no floor");
    await page.locator("#undo").focus();
    await keys(page, "Enter");
    expect(await page.evaluate("document.activeElement.id")).toBe("undo");
    expect((await exported(page)).rows).toEqual([">....."]);
    await waitForText(page, "#level-notes", "will not fit in 6 cells");
    await page.fill("#level-goal", "999");
    await waitForText(page, "#level-fields", "From 1 to 255");

    const other = await secondTab(page);
    await showTab(other, "Levels");
    await drawLine(other, [3, 0], [5, 0]);
    await page.locator("#map").focus();
    await keys(page, "Control+z");
    expect((await exported(page)).rows).toEqual([">..###"]);
    await other.click("#level-delete");
    await waitForText(page, "#notice", "deleted in another tab");
    await importLevel(page, ">#..\n....\n....");
    await waitForText(page, "#level-notes", "faces a wall");
  },
);
