// Draws the paths of src/view/art/font.txt with a round pen.
import { readBlocks, type Picture } from "./sheet";

interface Point {
  x: number;
  y: number;
  /** The path curves past it, and not through it. */
  corner?: boolean;
}

/** Down the font's own grid. */
const BASELINE = 14;
const FOOT = 18;
/** How hard a corner pulls on its curve. At 0.71 the curve would be part of an ellipse. */
const PULL = 0.9;
const SAMPLES = 48;

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function curve(from: Point, corner: Point, to: Point): Point[] {
  return Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const t = step / SAMPLES;
    const [a, b, c] = [(1 - t) ** 2, 2 * PULL * t * (1 - t), t ** 2];
    const mix = (axis: "x" | "y") =>
      (a * from[axis] + b * corner[axis] + c * to[axis]) / (a + b + c);
    return { x: mix("x"), y: mix("y") };
  });
}

/** Points all along a stroke. Two corners in a row meet half way between them. */
function trace(points: Point[]): Point[] {
  return points.flatMap((point, index) => {
    const [before = point, after] = [points[index - 1], points[index + 1]];
    const end = (other: Point) => (other.corner ? between(point, other) : other);
    if (point.corner) return curve(end(before), point, end(after));
    return before.corner ? [] : curve(before, between(before, point), point);
  });
}

/** Every glyph, for lines of text that are `line` pixels apart. Each ends in the gap before the next. */
export function drawStrokeFont(line: number): Map<string, Picture> {
  const pen = line < 13 ? 1 : line < 20 ? 2 : 3;
  const capital = Math.round(line * 0.74);
  const unit = (capital - pen) / BASELINE;
  // The first row is blank. Every point is a whole pixel, so that stems are sharp and equally thick.
  const down = (y: number) =>
    y <= BASELINE
      ? 1 + Math.round(y * unit)
      : 1 + capital - pen + Math.round(((line - capital - 1) * (y - BASELINE)) / (FOOT - BASELINE));
  const pointOf = (word: string): Point => {
    const [x, y] = [...word.slice(-2)].map((digit) => parseInt(digit, 36));
    return { x: Math.round(x * unit), y: down(y), corner: word.startsWith("~") };
  };

  function draw(strokes: string): Picture {
    const path = strokes
      .split("|")
      .flatMap((stroke) => trace((stroke.match(/\S+/g) ?? []).map(pointOf)));
    const radius = pen / 2;
    const isNear = (offset: number) => Math.abs(offset) <= radius;
    const pathNear = Array.from({ length: line }, (_, y) =>
      path.filter((at) => isNear(y - at.y - (pen - 1) / 2)),
    );
    const isInked = (x: number, y: number) =>
      pathNear[y].some((at) => {
        const across = x - at.x - (pen - 1) / 2;
        return isNear(across) && Math.hypot(across, y - at.y - (pen - 1) / 2) <= radius;
      });
    const reach = path.length ? Math.round(Math.max(...path.map(({ x }) => x))) : 1;
    return Array.from({ length: line }, (_, y) =>
      Array.from({ length: reach + pen + Math.max(pen - 1, 1) }, (_, x) => +isInked(x, y)),
    );
  }

  const lines = readBlocks("font.txt").flat();
  return new Map(
    lines.map((text) => {
      const [name, ...strokes] = text.split(" ");
      return [name, draw(strokes.join(" "))];
    }),
  );
}
