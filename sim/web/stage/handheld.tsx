// A drawn device: its case, its buttons and its screen.
import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Button } from "../../../firmware/targets/target";
import type { Handset } from "../../board/handset";
import { express, type Intent } from "../../board/intents";
import { switches } from "../switches";
import { paintScreen, paintWrites } from "./screen";
import type { Stage } from "./stage";

interface Props {
  stage: Stage;
  index: number;
}

type Send = (input: (board: Handset) => void) => void;

const KEYPAD = { left: "←", up: "↑", down: "↓", right: "→", select: "Space" };
const capture = ({ currentTarget, pointerId }: PointerEvent) =>
  (currentTarget as Element).setPointerCapture(pointerId);

const FACES = { left: "←", up: "↑", down: "↓", right: "→", select: "OK" };

function Key({ number, side, at, role, send }: Button & { number: number; send: Send }) {
  const set = (down: boolean) => send((board) => board.button(number, down));
  return (
    <button
      class={`key ${side}`}
      style={{ top: `${at * 100}%` }}
      aria-label={role ?? `BTN${number}`}
      onPointerDown={(event) => (capture(event), set(true))}
      onLostPointerCapture={() => set(false)}
      // A click with no pointer behind it came from the keyboard.
      onClick={(event) => event.detail || [true, false].forEach(set)}
    >
      {role ? FACES[role] : number}
    </button>
  );
}

/** A board that is played from a keyboard gets a few keys, for a phone. */
function Keypad({ send }: { send: Send }) {
  return (
    <div class="keypad">
      {Object.entries(KEYPAD).map(([intent, face]) => (
        <button
          key={intent}
          aria-label={intent}
          onClick={() => send((board) => express(board, intent as Intent))}
        >
          {face}
        </button>
      ))}
    </div>
  );
}

function Screen({ stage, index }: Props) {
  const { name, display, touch } = stage.timeline.boards[index].target;
  const screen = useRef<HTMLCanvasElement>(null);
  const writes = useRef<HTMLCanvasElement>(null);
  const painted = useRef<unknown[]>([]);
  useSignalEffect(() => {
    void stage.beat.value;
    const board = stage.timeline.boards[index];
    const { overlay } = switches.value;
    const now = [board, board?.pictures, stage.jumps.value, overlay];
    if (!board || now.every((part, at) => part === painted.current[at])) return;
    painted.current = now;
    paintScreen(screen.current!, board);
    if (overlay) paintWrites(writes.current!, board);
  });

  function report(event: PointerEvent, down: boolean): void {
    const canvas = screen.current!;
    if (!touch || !canvas.hasPointerCapture(event.pointerId)) return;
    const box = canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * canvas.width);
    const y = Math.floor(((event.clientY - box.top) / box.height) * canvas.height);
    stage.send(index, (board) => board.finger(x, y, down));
  }
  return (
    <>
      <canvas
        ref={screen}
        class={touch ? "lcd touch" : "lcd"}
        role="img"
        aria-label={`The screen of ${name}, ${display.width} by ${display.height}`}
        onPointerDown={(event) => (capture(event), report(event, true))}
        onPointerMove={(event) => report(event, true)}
        onPointerUp={(event) => report(event, false)}
        onPointerCancel={(event) => report(event, false)}
      />
      <canvas ref={writes} class="writes" hidden={!switches.value.overlay} />
    </>
  );
}

export function Handheld({ stage, index }: Props) {
  const { id, name, display, start, buttons, wiring } =
    stage.scene.value!.timeline.boards[index].target;
  const { screens, locked, lit } = stage.status.value;
  const send: Send = (input) => stage.send(index, input);
  const shape =
    display.colours === "text" ? "terminal" : start === "launcher" ? "watch" : "circuit";
  const classes = [
    "handheld",
    shape,
    display.margin && "round",
    wiring && "wired",
    stage.buzzing.value[index] && "buzzing",
    lit[index] && "backlit",
  ];
  // Twice or three times the size, so that every pixel is the same size where there is room.
  const width =
    shape === "terminal" ? 560 : display.width * Math.max(1.5, Math.floor(400 / display.width));
  return (
    <div
      class={classes.filter(Boolean).join(" ")}
      style={{ "--width": `${width}px` }}
      data-board={id}
      data-screen={screens[index]}
    >
      <div class="case">
        <div class="glass">
          <Screen stage={stage} index={index} />
          {locked[index] && <span class="lock">Locked</span>}
          {screens[index] === "closed" && (
            <button class="cover" onClick={() => send((board) => board.open())}>
              Adder is closed. Start it again
            </button>
          )}
        </div>
        <span class="maker">{name}</span>
        {buttons.map((button, place) => (
          <Key key={place} number={place + 1} {...button} send={send} />
        ))}
        {!buttons.length && <Keypad send={send} />}
      </div>
    </div>
  );
}
