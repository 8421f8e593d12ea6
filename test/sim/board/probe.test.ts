import { expect, test } from "vitest";
import { chooseRows, express } from "../../../sim/board/intents";
import { probeControls } from "../../../sim/board/probe";
import { BOARDS, builtFiles, targetOf } from "../../support/built";
import { openVirtual } from "../../support/virtual";

const helpFor = (id) =>
  probeControls(targetOf(id), builtFiles(id), (board) => chooseRows(board, "Settings")).map(
    (control) => Object.values(control).join("|"),
  );

test("the help says what each board's own controls do", () => {
  expect(helpFor("pixljs")).toEqual([
    "Button 1|moves up|",
    "Button 2|goes back|pauses",
    "Button 3|chooses|turns right",
    "Button 4|moves down|turns left",
  ]);
  expect(helpFor("banglejs2")).toContain("Button 1, held|moves down|pauses");
  expect(helpFor("banglejs3")).toEqual(
    expect.arrayContaining(["Button 4|goes back|pauses", "A swipe right|goes back|steers right"]),
  );
});

test.each(BOARDS)("%s: the keyboard goes back, and moves along a pause's choices", (id) => {
  const device = openVirtual(id);
  const keys = (...intents) =>
    intents.forEach((intent) => (express(device.board, intent), device.run(100)));
  for (const back of ["left", "back"]) {
    device.choose("settings");
    keys(back);
    expect(device.page().title).toBe("");
  }
  device.start("wrap");
  keys("back");
  expect(device.state().screen).toBe("menu");
  device.start("wrap");
  keys("up", "select", "right", "select");
  expect(device.page()?.title).toBe("");
});
