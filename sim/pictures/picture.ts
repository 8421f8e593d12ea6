export interface Picture {
  width: number;
  height: number;
  /** Colours as ImageData holds them. */
  pixels: Uint32Array;
}

export function enlarge({ width, height, pixels }: Picture, scale: number): Picture {
  const wide = width * scale;
  const large = new Uint32Array(wide * height * scale);
  for (let i = 0; i < large.length; i++)
    large[i] = pixels[Math.floor(i / wide / scale) * width + Math.floor((i % wide) / scale)];
  return { width: wide, height: height * scale, pixels: large };
}
