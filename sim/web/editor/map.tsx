// The editor's canvas, drawn on by pointer or by keyboard.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Level, Spot } from "../../../firmware/formats/level/format";
import { cellsBetween } from "./draft";
import { CELL, paintMap, type Faults } from "./paint-map";

const ARROWS: Record<string, Spot | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

interface Props {
  level: Level;
  faults: Faults;
  /** Gets the cells of a stroke so far as it has just gone, and whether it begins here. */
  draw: (cells: Spot[], begins: boolean, erasing: boolean) => void;
}

export function LevelMap({ level, faults, draw }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cursor = useSignal<Spot>({ x: 0, y: 0 });
  /** What is drawn while Shift stays down is one stroke. */
  const isInLine = useRef(false);
  const showsCursor = useSignal(false);
  const [columns, rows] = [level.rows[0].length, level.rows.length];
  const marked = showsCursor.value ? cursor.value : undefined;
  useLayoutEffect(() => paintMap(canvas.current!, level, faults, marked));

  function stroke(event: PointerEvent, begins: boolean): void {
    const map = canvas.current!;
    if (begins) map.setPointerCapture(event.pointerId);
    if (!map.hasPointerCapture(event.pointerId)) return;
    const box = map.getBoundingClientRect();
    const size = (box.width / map.width) * CELL;
    const [from, to] = [
      cursor.value,
      {
        x: Math.floor((event.clientX - box.left) / size),
        y: Math.floor((event.clientY - box.top) / size),
      },
    ];
    cursor.value = to;
    draw(begins ? [to] : cellsBetween(from, to), begins, event.buttons === 2);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const erasing = event.key === "Delete" || event.key === "Backspace";
    if (!step && !erasing && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const clamp = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
    const { x, y } = cursor.value;
    cursor.value = { x: clamp(x + (step?.x ?? 0), columns), y: clamp(y + (step?.y ?? 0), rows) };
    showsCursor.value = true;
    if (!step || event.shiftKey) draw([cursor.value], !step || !isInLine.current, erasing);
    isInLine.current = !!step && event.shiftKey;
  }

  // The frame keeps its size whatever the map's, so nothing below it moves.
  return (
    <div id="map-frame">
      <canvas
        id="map"
        ref={canvas}
        style={{ "--shape": columns / rows }}
        tabIndex={0}
        role="application"
        aria-label="The map"
        aria-describedby="map-help"
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={(event) => stroke(event, true)}
        onPointerMove={(event) => stroke(event, false)}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Shift" && (isInLine.current = false)}
        onFocus={(event) => (showsCursor.value = event.currentTarget.matches(":focus-visible"))}
        onBlur={() => (showsCursor.value = false)}
      />
    </div>
  );
}
