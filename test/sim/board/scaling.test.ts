import { expect, test } from "vitest";
import { sourcePixels } from "../../../sim/board/scaling";
import { buildOf, HANDHELDS } from "../../support/built";
import { driven } from "../../support/diy";
import { openVirtual } from "../../support/virtual";

const repeated = (length, times) =>
  Array.from({ length: length * times }, (_, at) => Math.floor(at / times));

test("a Pixl.js doubles an image a pixel off, and a Bangle.js exactly", () => {
  expect(sourcePixels(20, 2, true)).toEqual(repeated(20, 2));
  expect(sourcePixels(20, 2, false).slice(20, 25)).toEqual([10, 10, 10, 11, 11]);
});

test.each([...HANDHELDS, ...(await driven("oled", "nokia"))])(
  "%s: the game enlarges every image exactly",
  (board) => {
    const device = openVirtual(board);
    const { isBangle = false } = buildOf(board).target.display;
    const lcd = device.board.breadboard?.lcd ?? device.board.lcd;
    const drawn = new Set();
    const draw = lcd.drawImage.bind(lcd);
    lcd.drawImage = (image, x, y, options) => (
      drawn.add(`${image.width} ${options.scale ?? 1}`),
      draw(image, x, y, options)
    );
    device.menu("down");
    for (const big of [0, 1]) device.start("classic", { big });
    device.launch();
    expect(drawn.size).toBeGreaterThan(1);
    for (const [width, scale] of [...drawn].map((pair) => pair.split(" ").map(Number)))
      expect(sourcePixels(width, scale, isBangle)).toEqual(repeated(width, Math.round(scale)));
  },
);
