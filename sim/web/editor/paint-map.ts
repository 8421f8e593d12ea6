import { PORTALS, STARTS, type Level, type Spot } from "../../../firmware/formats/level/format";

export const CELL = 28;
const COLOURS = {
  floor: "#101a16",
  line: "#22332b",
  wall: "#b9764f",
  tile: "#d8e2dc",
  lost: "#5a2a2a",
  blind: "#ffb347",
  start: "#7ee06b",
  cursor: "#ffffff",
};
const PORTAL_COLOURS = ["#45d9ec", "#ffd836", "#f767ec"];

const PIECES: Record<string, { colour: string; mark: string } | undefined> = {
  F: { colour: "#ff6b5e", mark: "F" },
  H: { colour: "#8fb8ff", mark: "H" },
  S: { colour: "#d68bff", mark: "S" },
  "~": { colour: "#8a8f7a", mark: "~" },
  _: { colour: "#e6c84f", mark: "_" },
  "=": { colour: "#e6c84f", mark: "=" },
};

function lookOf(letter: string): { colour: string; mark?: string } {
  if (STARTS.includes(letter))
    return { colour: COLOURS.start, mark: "▲▶▼◀"[STARTS.indexOf(letter)] };
  if (PORTALS.includes(letter))
    return { colour: PORTAL_COLOURS[PORTALS.indexOf(letter)], mark: letter };
  if (PIECES[letter]) return PIECES[letter];
  if (letter === ".") return { colour: COLOURS.floor };
  return letter === "#" ? { colour: COLOURS.wall } : { colour: COLOURS.tile, mark: letter };
}

/** The floor that cannot be reached, and the floor that gets no food. */
export interface Faults {
  lost: Spot[];
  blind: Spot[];
}

export function paintMap(
  canvas: HTMLCanvasElement,
  { rows }: Level,
  { lost, blind }: Faults,
  cursor?: Spot,
): void {
  Object.assign(canvas, { width: rows[0].length * CELL, height: rows.length * CELL });
  const context = canvas.getContext("2d")!;
  const boxOf = ({ x, y }: Spot) => [x * CELL + 1, y * CELL + 1, CELL - 1, CELL - 1] as const;
  function fill(colour: string, spot: Spot): void {
    context.fillStyle = colour;
    context.fillRect(...boxOf(spot));
  }
  context.fillStyle = COLOURS.line;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, {
    font: `bold ${CELL - 8}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
    strokeStyle: COLOURS.cursor,
    lineWidth: 2,
  });
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      const { colour, mark } = lookOf(letter);
      fill(colour, { x, y });
      context.fillStyle = COLOURS.floor;
      if (mark) context.fillText(mark, (x + 0.5) * CELL, (y + 0.55) * CELL);
    }),
  );
  for (const spot of lost) fill(COLOURS.lost, spot);
  context.fillStyle = COLOURS.blind;
  for (const { x, y } of blind)
    if (rows[y][x] === ".") context.fillText("!", (x + 0.5) * CELL, (y + 0.55) * CELL);
  if (cursor) context.strokeRect(...boxOf(cursor));
}
