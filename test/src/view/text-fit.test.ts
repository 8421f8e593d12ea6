// None of the game's own words is too long for its place, on any board.
import { expect, test } from "vitest";
import { carriedLevels, featuresOf, modesOf } from "../../../firmware/targets/contents";
import { readCampaigns } from "../../../firmware/disk/level-files";
import { CUT_MARK } from "../../../src/view/surface";
import { tourScreens } from "../../pictures/tour";
import { BOARDS } from "../../support/built";
import { setDay } from "../../support/daily";
import { driven } from "../../support/diy";
import { edited, releasedFiles } from "../../support/saves";
import { openVirtual } from "../../support/virtual";

const WIRED = await driven("oled", "strip", "nokia");
const CAMPAIGNS = readCampaigns();

/** Every line that the board has cut short from now on. */
function cutLines({ board }) {
  const cut = new Set();
  const { lcd } = board;
  const note = (text) =>
    text.split(/\W\[[\d;]+H/).forEach((line) => /[a-z] ?\.\.(?!\.)/i.test(line) && cut.add(line));
  if (lcd) {
    const draw = lcd.drawString.bind(lcd);
    lcd.drawString = (text, ...rest) => (
      text.endsWith(CUT_MARK) && cut.add(text),
      draw(text, ...rest)
    );
  } else board.onOutput = note;
  return cut;
}

/** Selects every row of every page that can be reached without starting a game. */
function crawl(device, path = []) {
  const open = () => (
    device.launch(),
    path.forEach((row) => device.choose(row - device.page().selected))
  );
  open();
  const { rows, title } = device.page();
  rows.forEach(() => device.menu("down"));
  rows.forEach((label, row) => {
    if (/^(Exit|Back|Continue|Play|Give it up)$|friend/.test(label)) return;
    open();
    device.choose(row - device.page().selected);
    const below = device.page();
    const isBelow =
      below && below.title !== title && (below.title === label || label === "More games");
    if (isBelow && path.length < 2) crawl(device, [...path, row]);
    else if (isBelow) below.rows.forEach(() => device.menu("down"));
  });
}

const VETERAN = edited(releasedFiles("second-release/player"), ({ notes }) => {
  for (const mode of ["classic", "retro", "wrap", "maze", "timed", "hunt", "duel", "quest"])
    notes.set(`best:${mode}`, 9999).set(`reached:${mode}`, 12);
});

test.each([...BOARDS, ...WIRED])("%s: no page of the menus cuts its words", (board) => {
  const device = openVirtual(board, { files: VETERAN });
  const cut = cutLines(device);
  crawl(device);
  expect([...cut, ...device.errors()]).toEqual([]);
});

test.each([...BOARDS, ...WIRED])("%s: no screen of a game cuts its words", (board) => {
  const device = openVirtual(board);
  const cut = cutLines(device);
  for (const mode of modesOf(device.target))
    for (
      let level = carriedLevels(mode, CAMPAIGNS[mode] ?? [0], device.target).length;
      level;
      level--
    ) {
      device.start(mode, CAMPAIGNS[mode] ? { level } : {});
      device.turn("up");
      device.pauseButton();
      device.menu("select");
      device.run(8000);
    }
  for (let day = 0; day < 5 && featuresOf(device.target).includes("daily"); day++) {
    setDay(device, 20_800 + day);
    device.ask('adder.start("daily")');
    device.turn("up");
    device.run(8000);
  }
  device.launch();
  if (BOARDS.includes(board)) tourScreens(device, () => {});
  expect([...cut, ...device.errors()]).toEqual([]);
});

test("a line that is too long is seen to be cut", () => {
  const files = edited({}, ({ notes }) => notes.set("best:classic", 4_000_000_000));
  const device = openVirtual("banglejs1", { files });
  const cut = cutLines(device);
  device.choose("more games");
  expect(cut.size).toBe(1);
});
