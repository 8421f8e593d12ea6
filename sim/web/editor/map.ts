// The editor's canvas, drawn on by pointer or by keyboard.
import { PORTALS, STARTS, type Level, type Spot } from "../../../firmware/formats/level/format";
import { byId } from "../dom";
import { cellsBetween } from "./draft";

const CELL = 28;
const COLOURS = {
  floor: "#101a16",
  line: "#22332b",
  wall: "#b9764f",
  lost: "#5a2a2a",
  start: "#7ee06b",
  cursor: "#ffffff",
};
const PORTAL_COLOURS = ["#45d9ec", "#ffd836", "#f767ec"];
const ARROWS: Record<string, Spot | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export class LevelMap {
  private canvas = byId<HTMLCanvasElement>("map");
  private cursor: Spot = { x: 0, y: 0 };
  private shown?: { level: Level; lost: Spot[] };

  /** `draw` gets the cells of a stroke so far as it has just gone, and whether it begins here. */
  constructor(draw: (cells: Spot[], begins: boolean, erasing: boolean) => void) {
    const { canvas } = this;
    const spotAt = (event: PointerEvent): Spot => {
      const box = canvas.getBoundingClientRect();
      const size = (box.width / canvas.width) * CELL;
      return {
        x: Math.floor((event.clientX - box.left) / size),
        y: Math.floor((event.clientY - box.top) / size),
      };
    };
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      draw([(this.cursor = spotAt(event))], true, event.buttons === 2);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId))
        draw(cellsBetween(this.cursor, (this.cursor = spotAt(event))), false, event.buttons === 2);
    });
    canvas.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      const erasing = event.key === "Delete" || event.key === "Backspace";
      if (!step && !erasing && event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.moveCursor(step ?? { x: 0, y: 0 });
      if (!step || event.shiftKey) draw([this.cursor], true, erasing);
      this.paint();
    });
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => this.paint());
  }

  /** `lost` is the floor that cannot be reached. */
  show(level: Level, lost: Spot[]): void {
    this.shown = { level, lost };
    this.paint();
  }

  private moveCursor(step: Spot): void {
    const { rows } = this.shown!.level;
    const clamp = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
    this.cursor = {
      x: clamp(this.cursor.x + step.x, rows[0].length),
      y: clamp(this.cursor.y + step.y, rows.length),
    };
  }

  private paint(): void {
    const { level, lost } = this.shown!;
    Object.assign(this.canvas, {
      width: level.rows[0].length * CELL,
      height: level.rows.length * CELL,
    });
    const context = this.canvas.getContext("2d")!;
    const fill = (colour: string, { x, y }: Spot) => {
      context.fillStyle = colour;
      context.fillRect(x * CELL + 1, y * CELL + 1, CELL - 1, CELL - 1);
    };
    context.fillStyle = COLOURS.line;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    Object.assign(context, {
      font: `bold ${CELL - 8}px system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    level.rows.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        const mark = STARTS.includes(letter)
          ? "▲▶▼◀"[STARTS.indexOf(letter)]
          : PORTALS.includes(letter) && letter;
        fill(
          letter === "#"
            ? COLOURS.wall
            : mark
              ? (PORTAL_COLOURS[+letter - 1] ?? COLOURS.start)
              : COLOURS.floor,
          { x, y },
        );
        context.fillStyle = COLOURS.floor;
        if (mark) context.fillText(mark, (x + 0.5) * CELL, (y + 0.55) * CELL);
      }),
    );
    for (const spot of lost) fill(COLOURS.lost, spot);
    Object.assign(context, { strokeStyle: COLOURS.cursor, lineWidth: 2 });
    if (this.canvas.matches(":focus-visible"))
      context.strokeRect(this.cursor.x * CELL + 1, this.cursor.y * CELL + 1, CELL - 1, CELL - 1);
  }
}
