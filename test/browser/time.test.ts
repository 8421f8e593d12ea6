import { expect } from "vitest";
import {
  atBothWidths,
  chooseBoard,
  keys,
  screenOf,
  useBrowser,
  waitForText,
} from "../support/browser";

const both = atBothWidths(useBrowser());

both("going back in an old game plays only its last seconds again", async (open) => {
  const page = await open();
  await chooseBoard(page, "Pixl.js");
  await page.click("#pause");
  await page.evaluate(`{
    adder.start("wrap", { seed: 1, speed: 1 });
    adder.turn("right");
    for (let tick = 0; tick < 1000; tick++) {
      if (tick % 50 === 49) adder.turn("right");
      document.getElementById("step").click();
    }
    // Each flip of the virtual screen is one call of this.
    const { set } = Uint32Array.prototype;
    window.flips = 0;
    Uint32Array.prototype.set = function (...args) { flips++; return set.apply(this, args); };
  }`);
  await waitForText(page, "#game", "tick 1000");
  await page.click("#back");
  await waitForText(page, "#game", /tick 99\d/);
  const flips = await page.evaluate("flips");
  expect([flips > 0, flips < 200]).toEqual([true, true]);
});

both("a rewind lets go of a button, and counts only its own frame", async (open) => {
  const page = await open();
  await keys(page, "p");
  await page.evaluate(`adder.start("wrap", { seed: 1 }), adder.turn("right")`);
  await keys(page, ".", ".", ".");
  await waitForText(page, "#game", "tick 3");
  const [counts, screen, position] = [
    await page.textContent("#counts"),
    await screenOf(page),
    await page.inputValue("#position"),
  ];
  await keys(page, ".");
  await page.keyboard.down("1");
  await keys(page, ".");
  const held = +(await page.inputValue("#position")) - 1;
  await page.keyboard.up("1");
  await keys(page, ".");
  await page.locator("#position").fill(position);
  expect([await page.textContent("#counts"), await screenOf(page)]).toEqual([counts, screen]);

  await page.locator("#position").fill(String(held));
  await page.locator("#devices").focus();
  await keys(page, ".", ".", ".", ".", ".");
  expect(await page.getAttribute(".handheld", "data-screen")).not.toBe("closed");
});

both("the arrows steer after the speed of time is chosen", async (open) => {
  const page = await open();
  await page.evaluate(`adder.start("wrap")`);
  await page.focus("#rate");
  await page.selectOption("#rate", "0.5");
  await keys(page, "ArrowDown");
  await page.waitForFunction(`adder.state().snakes[0].direction === "down"`);
  expect(await page.inputValue("#rate")).toBe("0.5");
});
