// The screen as it is built, before its picture is turned.

const IS_ON_ITS_SIDE = wiring.quarters % 2 === 1;

export const GLASS_WIDTH = IS_ON_ITS_SIDE ? wiring.height : wiring.width;
export const GLASS_HEIGHT = IS_ON_ITS_SIDE ? wiring.width : wiring.height;

/** Where a pixel of the picture lies on the glass. */
export function glassX(x: number, y: number): number {
  const along = IS_ON_ITS_SIDE ? y : x;
  return wiring.quarters === 1 || wiring.quarters === 2 ? GLASS_WIDTH - 1 - along : along;
}

export function glassY(x: number, y: number): number {
  const along = IS_ON_ITS_SIDE ? x : y;
  return wiring.quarters >= 2 ? GLASS_HEIGHT - 1 - along : along;
}
