// The page, connected to a device.
import { expect } from "vitest";
import { readCampaign } from "../../firmware/disk/level-files";
import { parseBackup } from "../../firmware/formats/backup";
import { parseLevel } from "../../firmware/formats/level/parse";
import { summarise } from "../../firmware/formats/summary";
import { withLevels } from "../../firmware/targets/firmware";
import { botGame } from "../support/bots";
import {
  atBothWidths,
  browserTest,
  downloaded,
  levelNames,
  recordOf,
  showTab,
  useBrowser,
  waitForText,
} from "../support/browser";
import { buildOf } from "../support/built";
import { playToday, setDay } from "../support/daily";
import { virtualPeer } from "../support/loopback";
import { clearOwn, playThrough } from "../support/replays";
import { plugIn } from "../support/stand-ins";
import { openVirtual } from "../support/virtual";

const bench = useBrowser();
const both = atBothWidths(bench);
const OWN = ["name: Yard\n>...<", "name: Riddle\n>FH"].map((text) => parseLevel(text));

async function connect(open, { board }) {
  const page = await open({ prepare: (it) => plugIn(it, virtualPeer(board)) });
  await showTab(page, "Install");
  await page.click("#connect-bluetooth");
  await waitForText(page, "#install-status", "Connected");
  return page;
}

both(
  "it shows a device's progress, games and levels, and moves the progress either way",
  async (open, isPhone) => {
    const { files } = withLevels(buildOf("banglejs2"), readCampaign(), OWN);
    const device = openVirtual("banglejs2", { files });
    const { score } = playThrough(device, botGame("banglejs2", "classic", 60, {}, true));
    clearOwn(device, "puzzle", 1, {});
    setDay(device, Math.floor(Date.now() / 86_400_000) - 1);
    playToday(device, 200);
    const page = await connect(open, device);
    await waitForText(page, "#device-about", "Adder for Bangle.js 2, the same build");
    await waitForText(
      page,
      "#device-progress",
      new RegExp(`Classic20 x 206${score}.*Puzzle1.*Best streak: 1`),
    );
    expect(await page.locator("#device-progress .calendar [class^=medal]").count()).toBe(1);
    expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
    if (process.env.ADDER_SHOTS)
      await page.screenshot({
        path: `${process.env.ADDER_SHOTS}/device-${isPhone}.png`,
        fullPage: true,
      });

    const backup = await downloaded(page, "#device-backup");
    expect(summarise(parseBackup(backup))).toEqual(summarise(device.board.saves));
    await page.click("#device-to-page");
    await page.click("#install-go-on");
    await waitForText(page, "#install-status", "has the device's progress");
    expect(await recordOf(page)).toBe(score);

    await page.click("#device-game-classic");
    await waitForText(page, "#replay-about", `classic: score ${score}`);
    await showTab(page, "Install");
    await page.click("#device-levels");
    expect(await levelNames(page)).toEqual(["My level", "Yard", "Riddle"]);

    await showTab(page, "Install");
    await page.check("#device-saves");
    await page.click("#device-uninstall");
    await waitForText(page, "#install-status", `Classic (best ${score})`);
    await page.click("#install-go-on");
    await waitForText(page, "#device-about", "not installed");
    expect(device.board.storage.list()).toEqual([]);
    await page.click("#device-from-page");
    await page.click("#install-go-on");
    await waitForText(page, "#install-status", "verified");
    expect(summarise(device.board.saves).modes[0].best).toBe(score);
  },
);

browserTest(
  "it says that a device has another build, restores only when told, and updates it",
  async () => {
    const device = openVirtual("pixljs");
    playThrough(device, botGame("pixljs", "classic", 60, {}, true));
    device.leave();
    device.write("adder.art", Uint8Array.of(1));
    const page = await connect(bench.open, device);
    await waitForText(page, "#device-about", "another build");
    const buffer = await downloaded(page, "#device-backup");
    await waitForText(page, "#install-status", "downloading");
    await page.setInputFiles("#device-restore-file", {
      name: "b.json",
      mimeType: "text/plain",
      buffer,
    });
    await waitForText(page, "#install-status", "That replaces its settings, Classic");
    await page.click("#install-stop");
    await waitForText(page, "#install-status", "Nothing was written");
    await page.getByRole("button", { name: "Update" }).click();
    await waitForText(page, "#install-status", "Verified");
    await page.click("#install-bundle");
    expect([
      await page.textContent("#install-status"),
      await page.locator("#install-levels dd").count(),
    ]).toEqual(["", 0]);
  },
);
