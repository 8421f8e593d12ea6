import type { Picture } from "../../sim/pictures/picture";

/** Pictures in rows of `columns`, each centred in a cell as large as the largest. */
export function sheet(pictures: Picture[], columns: number, gap = 12, background = 0): Picture {
  const cellWidth = Math.max(...pictures.map((picture) => picture.width)) + gap;
  const cellHeight = Math.max(...pictures.map((picture) => picture.height)) + gap;
  const width = cellWidth * columns;
  const height = cellHeight * Math.ceil(pictures.length / columns);
  const pixels = new Uint32Array(width * height).fill(background);
  pictures.forEach((picture, index) => {
    const left = (index % columns) * cellWidth + ((cellWidth - picture.width) >> 1);
    const top = Math.floor(index / columns) * cellHeight + ((cellHeight - picture.height) >> 1);
    for (let y = 0; y < picture.height; y++)
      pixels.set(
        picture.pixels.subarray(y * picture.width, (y + 1) * picture.width),
        (top + y) * width + left,
      );
  });
  return { width, height, pixels };
}
