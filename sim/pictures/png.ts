import { PNG } from "pngjs";
import { drawIcon, ICON_SIZE } from "../../firmware/build/art/icon";
import { shade } from "../board/shades";
import type { Picture } from "./picture";

export function toPng({ width, height, pixels }: Picture): Buffer {
  const png = new PNG({ width, height });
  png.data = Buffer.from(pixels.buffer);
  return PNG.sync.write(png);
}

export function iconPng(): Buffer {
  const { palette, picture } = drawIcon("16-bit");
  const pixels = Uint32Array.from(picture.flat(), (ink) =>
    shade({ colours: "16-bit" }, palette[ink]),
  );
  return toPng({ width: ICON_SIZE, height: ICON_SIZE, pixels });
}
