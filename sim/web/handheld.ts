// A drawn device: its case, its buttons and its screen.
import type { Target } from "../../firmware/targets/target";
import type { VirtualBoard } from "../board/board";
import { express, type Intent } from "../board/intents";
import { make } from "./dom";
import { paintScreen, paintWrites } from "./screen";

type Send = (input: (board: VirtualBoard) => void) => void;

const KEYPAD = { left: "←", up: "↑", down: "↓", right: "→", select: "Space" };

export class Handheld {
  readonly element: HTMLElement;
  readonly canvas = make("canvas", { className: "lcd", role: "img" });
  private writes = make("canvas", { className: "writes" });
  private cover = make(
    "button",
    { className: "cover", hidden: true },
    "Adder is closed. Start it again",
  );
  private lock = make("span", { className: "lock", hidden: true }, "Locked");

  constructor(
    private target: Target,
    private send: Send,
  ) {
    const { width, height, colours } = target.display;
    const glass = make(
      "div",
      { className: "glass" },
      this.canvas,
      this.writes,
      this.lock,
      this.cover,
    );
    const shape =
      colours === "text" ? "terminal" : target.start === "launcher" ? "watch" : "circuit";
    const label = make("span", { className: "maker" }, target.name);
    const body = make(
      "div",
      { className: "case" },
      glass,
      label,
      ...target.buttons.map((_, i) => this.makeButton(i + 1)),
    );
    this.element = make("div", { className: `handheld ${shape}` }, body);
    this.element.dataset.board = target.id;
    // Twice or three times the size, so that every pixel is the same size where there is room.
    this.element.style.setProperty(
      "--width",
      `${colours === "text" ? 560 : width * Math.max(1.5, Math.floor(400 / width))}px`,
    );
    this.canvas.ariaLabel = `The screen of ${target.name}, ${width} by ${height}`;
    this.cover.addEventListener("click", () => send((board) => board.open()));
    if (target.touch) this.watchFinger();
    if (!target.buttons.length) body.append(this.makeKeypad());
  }

  paint(board: VirtualBoard, showWrites: boolean): void {
    paintScreen(this.canvas, board);
    this.writes.hidden = !showWrites;
    if (showWrites) paintWrites(this.writes, board);
  }

  /** What can change without a pixel being written. */
  showState(board: VirtualBoard): void {
    this.cover.hidden = !!board.adder;
    this.lock.hidden = !board.bangle?.locked;
    this.element.dataset.screen = board.adder?.state().screen ?? "closed";
  }

  buzz(milliseconds: number): void {
    this.element.classList.add("buzzing");
    setTimeout(() => this.element.classList.remove("buzzing"), Math.max(milliseconds, 150));
  }

  light(on: boolean): void {
    this.element.classList.toggle("backlit", on);
  }

  private makeButton(index: number): HTMLElement {
    const { side, at } = this.target.buttons[index - 1];
    const button = make(
      "button",
      { className: `key ${side}`, ariaLabel: `BTN${index}` },
      String(index),
    );
    const set = (down: boolean) => this.send((board) => board.button(index, down));
    button.style.top = `${at * 100}%`;
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      set(true);
    });
    button.addEventListener("lostpointercapture", () => set(false));
    // A click with no pointer behind it came from the keyboard.
    button.addEventListener("click", (event) => event.detail || [true, false].forEach(set));
    return button;
  }

  /** A board that is played from a keyboard gets a few keys, for a phone. */
  private makeKeypad(): HTMLElement {
    const keys = Object.entries(KEYPAD).map(([intent, face]) => {
      const key = make("button", { ariaLabel: intent }, face);
      key.addEventListener("click", () => this.send((board) => express(board, intent as Intent)));
      return key;
    });
    return make("div", { className: "keypad" }, ...keys);
  }

  private watchFinger(): void {
    const { canvas } = this;
    const report = (event: PointerEvent, down: boolean) => {
      const box = canvas.getBoundingClientRect();
      const x = Math.floor(((event.clientX - box.left) / box.width) * canvas.width);
      const y = Math.floor(((event.clientY - box.top) / box.height) * canvas.height);
      this.send((board) => board.finger(x, y, down));
    };
    canvas.classList.add("touch");
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      report(event, true);
    });
    canvas.addEventListener(
      "pointermove",
      (event) => canvas.hasPointerCapture(event.pointerId) && report(event, true),
    );
    for (const type of ["pointerup", "pointercancel"] as const)
      canvas.addEventListener(
        type,
        (event) => canvas.hasPointerCapture(event.pointerId) && report(event, false),
      );
  }
}
