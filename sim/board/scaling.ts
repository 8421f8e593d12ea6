// Where the firmware takes each pixel of an enlarged image from.

/** The cosine of 0, on firmware that works it out by a series. Pixl.js's and the Pico's do. */
const ROUGH_ONE = 0.99995;

/**
 * For each pixel along one side: which of the image's it shows. A Bangle.js repeats each pixel if the
 * scale is whole. Otherwise the firmware steps through the image from its middle, in 256ths.
 */
export function sourcePixels(length: number, scale: number, isBangle: boolean): number[] {
  const cosine = isBangle ? 1 : ROUGH_ONE;
  const shown = Math.floor(0.5 + scale * length * cosine);
  const isRepeated = scale === 1 || (isBangle && Number.isInteger(scale));
  const step = Math.floor((256 * cosine) / scale);
  const first = 128 * length - Math.floor((1 + step * shown) / 2);
  return Array.from({ length: shown }, (_, at) =>
    isRepeated ? Math.floor(at / scale) : (first + step * at) >> 8,
  );
}
