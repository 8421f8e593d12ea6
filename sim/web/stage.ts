// The boards on show, and the loop that moves their time and paints them.
import type { VirtualBoard } from "../board/board";
import { express, type Intent } from "../board/intents";
import type { Timeline } from "../timeline/timeline";
import { byId, input } from "./dom";
import { Handheld } from "./handheld";

export interface Scene {
  timeline: Timeline;
  /** What is showing, if it is not ordinary play. */
  title?: string;
  /** Time cannot be stopped or turned back, because another page shares it. */
  shared?: boolean;
  /** Called when the scene gives way to another, or the page closes. */
  close?: () => void;
}

/** After a hidden tab or a stall, time goes on from where it stood. */
const LONGEST_FRAME_MS = 100;

export class Stage extends EventTarget {
  scene!: Scene;
  handhelds: Handheld[] = [];
  paused = false;
  rate = 1;
  /** Of the first board's latest frame that drew anything. */
  counts = { pixels: 0, calls: 0 };

  get timeline(): Timeline {
    return this.scene.timeline;
  }

  /** The old scene closes before the new one is made, so that the new one sees what it saved. */
  show(create: () => Scene): void {
    this.scene?.close?.();
    this.scene = create();
    this.paused = false;
    this.handhelds = this.timeline.boards.map(
      (board, index) => new Handheld(board.target, (action) => this.send(index, action)),
    );
    byId("devices").replaceChildren(...this.handhelds.map((handheld) => handheld.element));
    this.dispatchEvent(new Event("scene"));
    this.paint(true);
  }

  send(index: number, action: (board: VirtualBoard) => void): void {
    this.timeline.act((boards) => action(boards[index]));
  }

  /** With two boards, each player has one. */
  express(intent: Intent, player: number): void {
    if (this.timeline.boards.length > 1) this.send(player, (board) => express(board, intent));
    else this.send(0, (board) => express(board, intent, player));
  }

  /** Fires "drawn" when the first screen has changed, and "frame" always. */
  paint(all = false): void {
    this.timeline.boards.forEach((board, index) => {
      const { pixels, calls } = board.activity;
      this.handhelds[index].showState(board);
      if (!pixels && !all) return;
      this.handhelds[index].paint(board, input("overlay").checked);
      board.activity.clear();
      if (index) return;
      if (pixels) this.counts = { pixels, calls };
      this.dispatchEvent(new Event("drawn"));
    });
    this.dispatchEvent(new Event("frame"));
  }

  run(): void {
    let last = performance.now();
    const frame = (now: number) => {
      requestAnimationFrame(frame);
      const elapsed = Math.max(0, Math.min(now - last, LONGEST_FRAME_MS));
      last = now;
      // Whole milliseconds add up exactly, so a rewind meets every timer and input in the same order.
      if (this.scene.shared || !this.paused)
        this.timeline.advance(Math.round(elapsed * (this.scene.shared ? 1 : this.rate)));
      this.paint();
    };
    requestAnimationFrame(frame);
  }
}
