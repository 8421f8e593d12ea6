import { expect, test } from "vitest";
import { tourScreens } from "../../pictures/tour";
import { openVirtual } from "../../support/virtual";

test("on Bangle.js 3, every word and every tile lies inside the round glass", () => {
  const device = openVirtual("banglejs3");
  const { lcd } = device.board;
  const radius = device.target.display.width / 2;
  const outside = [];
  let count = 0;
  function note(what, left, top, width, height) {
    // A card that is sliding out of the list is cut off at its edge.
    const ys = [top, top + height].map((y) => Math.max(Math.min(y, lcd.clip.y2 + 1), lcd.clip.y1));
    const far = (ends) => Math.max(...ends.map((end) => Math.abs(end - radius)));
    if (Math.hypot(far([left, left + width]), far(ys)) > radius) outside.push(what);
    count++;
  }
  const { drawImage, drawString } = lcd;
  lcd.drawImage = (image, x, y, options) => {
    const scale = options.scale ?? 1;
    note(`a picture at ${x}, ${y}`, x, y, image.width * scale, image.height * scale);
    drawImage.call(lcd, image, x, y, options);
  };
  lcd.drawString = (text, x, y, solid) => {
    // The scenery is text too, with a line for each row of cells.
    const lines = text.replace(/\n$/, "").split("\n");
    note(text, x, y, lcd.stringWidth(lines[0]), lines.length * lcd.font.height);
    drawString.call(lcd, text, x, y, solid);
  };
  tourScreens(device, () => {});
  expect([outside, count > 1000]).toEqual([[], true]);
});
