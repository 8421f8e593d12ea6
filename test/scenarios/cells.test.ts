// Large cells, and the full grid.
import { expect } from "vitest";
import { SAVE_NAMES } from "../../firmware/formats/storage";
import { tileSize } from "../../src/view/fit";
import { HANDHELDS } from "../support/built";
import { adjust } from "../support/rows";
import { goodSave } from "../support/saves";
import { scenario } from "../support/scenario";

const LEAST_PIXELS = { banglejs1: 15, banglejs2: 11, banglejs3: 12, pixljs: 5 };
const sizeOf = (device) => [device.state().width, device.state().height];

scenario("a new player has large cells, until the setting says otherwise", HANDHELDS, (device) => {
  const { display, id } = device.target;
  device.menu("select");
  expect(sizeOf(device)).toEqual([display.bigColumns, display.bigRows]);
  expect(tileSize(display, ...sizeOf(device))).toBeGreaterThanOrEqual(LEAST_PIXELS[id]);
  adjust(device, { cells: 1 });
  device.choose("classic");
  expect(sizeOf(device)).toEqual([20, 20]);
});

scenario("`big` is for the open arenas, and is never assumed", HANDHELDS, (device) => {
  const { bigColumns, bigRows } = device.target.display;
  const size = (...game) => (device.start(...game), sizeOf(device));
  for (const mode of ["classic", "retro", "wrap", "timed", "duel"])
    expect(size(mode, { big: 1 }), mode).toEqual([bigColumns, bigRows]);
  expect(size("classic")).toEqual([20, 20]);
  for (const mode of ["maze", "hunt"]) expect(size(mode, { big: 1 }), mode).toEqual(size(mode));
});

scenario(
  "a released save keeps the full grid",
  HANDHELDS,
  (device) => {
    device.start("wrap");
    device.launch();
    device.choose("classic");
    expect(device.state()).toMatchObject({ screen: "ready", mode: "classic", width: 20 });
  },
  { [SAVE_NAMES[0]]: goodSave() },
);
