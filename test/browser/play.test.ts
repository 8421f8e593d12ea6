import { PNG } from "pngjs";
import { expect, onTestFinished } from "vitest";
import { fromBase64, fromBinary, toBase64, toBinary } from "../../firmware/formats/bytes";
import {
  begin,
  browserTest,
  chooseBoard,
  chooseRows,
  downloaded,
  keys,
  screenOf,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";

const bench = useBrowser();
const tickOf = async (page) => +/tick (\d+)/.exec(await page.textContent("#game"))[1];

browserTest.each([
  ["Bangle.js 1", 240, 240],
  ["Bangle.js 2", 176, 176],
  ["Pixl.js", 128, 64],
  ["Console", 832, 624],
])(
  "%s is shown at its own resolution, and played by keyboard to the end",
  async (name, width, height) => {
    const page = await bench.open();
    await chooseBoard(page, name);
    expect(await page.$eval(".lcd", (canvas) => [canvas.width, canvas.height])).toEqual([
      width,
      height,
    ]);
    await begin(page, "Classic");
    await waitForText(page, "#game", "classic, ready");
    await keys(page, "ArrowUp");
    await waitForText(page, "#game", "classic, over, tick 7");
  },
);

browserTest("the frame's button and a swipe play it, on a phone's width", async () => {
  const page = await bench.open({ viewport: { width: 360, height: 740 }, hasTouch: true });
  await chooseRows(page, "Classic");
  await page.getByLabel("BTN1").tap();
  await waitForText(page, "#game", "ready");
  const box = await page.locator(".lcd").boundingBox();
  await page.mouse.move(box.x + 150, box.y + 100);
  await page.mouse.down();
  await page.mouse.move(box.x + 50, box.y + 100, { steps: 4 });
  await page.mouse.up();
  await waitForText(page, "#game", "over, tick 7");
  for (const tab of ["Inspect", "Progress", "Replays", "Levels", "Duel", "Install"]) {
    await showTab(page, tab);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

browserTest("time stops, steps and rewinds, with the counts of each frame", async () => {
  const page = await bench.open();
  await page.getByLabel("Light up written pixels").check();
  await page.locator("#devices").focus();
  await begin(page, "Classic");
  await keys(page, "p", "d", ".", ".", ".", ".");
  await waitForText(page, "#game", "tick 4");
  expect(await page.locator(".writes").isVisible()).toBe(true);
  const before = await screenOf(page);
  await keys(page, "s");
  await expect.poll(() => screenOf(page)).not.toEqual(before);
  const [screen, position] = [await screenOf(page), await page.inputValue("#position")];
  await keys(page, ".", ".");
  await waitForText(page, "#game", "tick 6");
  expect(await page.textContent("#counts")).toMatch(/^[1-9]\d+ pixels, \d+ draw calls$/);
  await page.locator("#position").fill(position);
  expect([await tickOf(page), await screenOf(page)]).toEqual([4, screen]);
});

browserTest(
  "a game outlives a reload until the saves are reset, and locking pauses it",
  async () => {
    const page = await bench.open();
    await begin(page, "Wrap");
    await keys(page, "d");
    await waitForText(page, "#game", "wrap, playing");
    await page.getByLabel("Locked").check();
    await waitForText(page, "#game", "paused");
    await page.reload();
    await waitForText(page, "#game", "menu");
    await keys(page, "Space");
    await waitForText(page, "#game", "wrap, playing");
    await page.click("#reset");
    await waitForText(page, "#game", "menu");
    await page.locator("#devices").focus();
    await keys(page, "Space", "Space");
    await waitForText(page, "#game", "quest, ready");
  },
);

browserTest("a gamepad plays, and a crash is heard and seen", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.pad = { buttons: [], axes: [0, 0] };
      navigator.getGamepads = () => [null, window.pad];
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.heard = true);
    });
  const page = await bench.open({ prepare });
  await chooseRows(page, "Classic");
  await page.evaluate(() => (window.pad.buttons = [{ pressed: true }]));
  await waitForText(page, "#game", "ready");
  await page.evaluate(() => (window.pad.axes = [-1, 0]));
  await page.waitForFunction(() => window.heard && document.querySelector(".buzzing"));
  await waitForText(page, "#game", "over, tick 7");
});

browserTest("it saves a PNG and a GIF", async () => {
  const page = await bench.open();
  expect(PNG.sync.read(await downloaded(page, "#png"))).toMatchObject({ width: 352, height: 352 });
  await page.click("#gif");
  await page.locator("#devices").focus();
  await begin(page, "Classic");
  await keys(page, "w");
  await waitForText(page, "#game", "over");
  const frames = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(data), type: "image/gif" });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...(await downloaded(page, "#gif"))],
  );
  expect(frames).toBeGreaterThan(4);
});

browserTest("the last game is replayed, scrubbed and shared by link", async () => {
  const page = await bench.open();
  await begin(page, "Classic");
  await keys(page, "a");
  await waitForText(page, "#game", "over");
  const result = await page.textContent("#game");
  await showTab(page, "Replays");
  await page.click("#replay-watch");
  await page.locator("#position").fill("3");
  await waitForText(page, "#game", "playing, tick 3");
  await page.click("#replay-share");
  const other = await bench.open({ url: await page.inputValue("#replay-link") });
  await waitForText(other, "#game", result);
  await other.setInputFiles("#replay-open-file", {
    name: "bad.json",
    mimeType: "text/plain",
    buffer: Buffer.from("{}"),
  });
  await waitForText(other, "#notice", "Cannot open bad.json: this is not an Adder replay.");
});

browserTest(
  "a new build reloads the page, and an error in it is shown with its TypeScript location",
  async () => {
    // This runs after the page has closed. Closing one that is reloading can hang.
    onTestFinished(() => bench.server.publish(bench.site));
    const page = await bench.open();
    const manifest = JSON.parse(bench.site.get("manifest.json"));
    const { files } = manifest.boards.find(({ target }) => target.id === "banglejs2");
    files["adder.cold"] = toBase64(
      fromBinary(
        toBinary(fromBase64(files["adder.cold"])).replaceAll(".drawImage(", ".drawImagX("),
      ),
    );
    // The page may not be listening yet, so the news is repeated.
    const timer = setInterval(
      () =>
        bench.server.publish(new Map([...bench.site, ["manifest.json", JSON.stringify(manifest)]])),
      2000,
    );
    await page
      .waitForRequest((request) => request.isNavigationRequest())
      .finally(() => clearInterval(timer));
    await waitForText(
      page,
      "#fault",
      /drawImagX is not a function.*firmware\/drivers\/pixels\.ts:\d+:\d+/s,
    );
  },
);
