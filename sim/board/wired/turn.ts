// Between a picture and the glass that it is turned on.
import type { Corners } from "../lcd";

interface Size {
  width: number;
  height: number;
}

export const turnedSize = ({ width, height }: Size, quarters: number): Size =>
  quarters % 2 ? { width: height, height: width } : { width, height };

/** Where a point of something of that size comes to lie, once that has been turned clockwise. */
export function turned(x: number, y: number, { width, height }: Size, quarters: number): number[] {
  if (quarters === 1) return [height - 1 - y, x];
  if (quarters === 2) return [width - 1 - x, height - 1 - y];
  return quarters ? [y, width - 1 - x] : [x, y];
}

export function turnedBox({ x1, y1, x2, y2 }: Corners, size: Size, quarters: number): Corners {
  const [[xa, ya], [xb, yb]] = [turned(x1, y1, size, quarters), turned(x2, y2, size, quarters)];
  return { x1: Math.min(xa, xb), y1: Math.min(ya, yb), x2: Math.max(xa, xb), y2: Math.max(ya, yb) };
}
