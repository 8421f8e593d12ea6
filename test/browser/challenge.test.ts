// A friend's game, tried and answered.
import { expect } from "vitest";
import { toFragment } from "../../firmware/formats/share";
import { botGame } from "../support/bots";
import {
  atBothWidths,
  browserTest,
  chooseBoard,
  finishGame,
  keys,
  reload,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";

const bench = useBrowser();
const both = atBothWidths(bench);
const linkOf = (replay) =>
  `http://localhost:${bench.server.port}/${toFragment({ kind: "replay", text: JSON.stringify(replay) })}`;
const crash = `for (let n = 0; n < 40 && adder.state().screen !== "over"; n++) adder.turn("up")`;

both(
  "it is played on the friend's board at no cost, is judged, repeats and is answered",
  async (open) => {
    const replay = botGame("banglejs1", "classic", 40, { speed: 0, seed: 7 }, true);
    const page = await open();
    await chooseBoard(page, "Pixl.js");
    await finishGame(page);
    await page.evaluate(`adder.start("wrap", { speed: 0 }), adder.turn("down"), adder.pause()`);
    const before = await page.evaluate(`localStorage["adder.saves.pixljs"]`);

    // A chat program has added to the link.
    await page.goto(`${linkOf(replay)}).`);
    await waitForText(page, "#pause", "Pause");
    await page.getByText("Play this game").click();
    await reload(page);
    await waitForText(page, "#scene-title", `The same game, to beat ${replay.result.score}`);
    const first = await page.evaluate("adder.state()");
    expect([await page.getAttribute(".handheld", "data-board"), first.record]).toEqual([
      "pixljs",
      replay.result.score,
    ]);
    await page.evaluate(crash);
    await waitForText(page, "#scene-title", `Your friend won by ${replay.result.score}: 0 to`);
    await page.click("#scene-action");
    const answer = await page.inputValue("#scene-link");
    await page.waitForTimeout(900);
    await page.locator("#devices").focus();
    await keys(page, "Space");
    await waitForText(page, "#scene-title", "The same game");
    expect(await page.evaluate("adder.state()")).toEqual(first);
    await page.click("#scene-leave");
    expect(await page.evaluate(`localStorage["adder.saves.pixljs"]`)).toBe(before);

    const sender = await open({ url: answer });
    await waitForText(sender, "#replay-about", "classic: score 0");
    await waitForText(sender, "#pause", "Run");
    await sender.click("#pause");
    await waitForText(sender, "#game", "playing");
  },
);

browserTest("a challenge of Maze goes on past the levels that the sender came to", async () => {
  const page = await bench.open({ url: linkOf(botGame("banglejs2", "maze", 5, { speed: 0 })) });
  await page.getByText("Play this game").click();
  await page.evaluate(`adder.start("maze", { level: 12 })`);
  await showTab(page, "Progress");
  await waitForText(page, "#simulated-progress", "Nothing has been won");
});
