// What a board gives the game.
import type { Adder } from "../adder";
import type { Surface } from "../view/surface";
import type { KeyMap } from "./keys";

export interface Controls {
  /** Lines for the ready screen. The first says how to steer. */
  hint: string[];
  keys: KeyMap;
  /** The second player's, when two share the board. */
  second?: KeyMap;
  tilt?: boolean;
  /** It matters where a finger comes down. */
  taps?: boolean;
  /** The length of a press matters in play too. */
  timed?: boolean;
  /** Two buttons, as a bit each, that are an input of their own when pressed together. */
  chord?: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Listeners {
  /** `input` indexes a key map. A tap also gives its place on the screen. */
  press: (input: number, at?: Point) => void;
  /** A finger has moved this far down the screen. Returns whether a list has followed it. */
  pull: (distance: number) => boolean;
  /** The screen locked, went dark or was covered. */
  sleep: () => void;
  /** It is lit again. */
  wake: () => void;
  /** Other code has been using the screen. */
  repaint: () => void;
  /** The app is being left. */
  leave: () => void;
}

/** Storage. A file is text of one character a byte, which stays in flash however it is cut. */
export interface Disk {
  /** "" if there is no such file. */
  read: (name: string) => string;
  /** Writes a piece of a file of that `size`. One at 0 makes the file afresh, and throws if there is no room. */
  write: (name: string, piece: string | Uint8Array, at: number, size: number) => void;
  erase: (name: string) => void;
  /** The same bytes, in place. */
  bufferOf: (text: string) => ArrayBuffer;
  crc: (bytes: string | Uint8Array) => number;
}

export interface System extends Disk {
  /** Calls `action` every `period` milliseconds. The handle is never 0. */
  every: (action: () => void, period: number) => number;
  /** The same, once. */
  after: (action: () => void, delay: number) => number;
  /** Calls `action` once, from the top of the stack, when the work in hand is done. */
  soon: (action: () => void) => void;
  cancel: (handle: number) => void;
  /** In seconds. */
  now: () => number;
  /** The days from the start of 1970 to the local date. */
  today: () => number;
  publish: (adder: Adder) => void;
}

/** A link to one other device. Packets may be lost or late, and it mends itself if it can. */
export interface Radio {
  /** Says who gets each packet that comes while it is open. */
  listen: (receive: (packet: Uint8Array) => void) => void;
  open: (joining: boolean) => void;
  send: (packet: Uint8Array) => void;
  close: () => void;
}

export interface Board {
  screen: Surface;
  /** Shows what was drawn, where that does not happen by itself. */
  flush?: () => void;
  /** Shows it now, where that happens by itself but only once no timer is due. */
  show?: () => void;
  /** Is told where each tile is about to go, so that it can show changes that lie far apart one by one. */
  beforeTile?: (x: number, y: number) => void;
  system: System;
  /** Gets Storage and the screen ready, where the firmware has not, and then calls `start`. */
  prepare?: (start: () => void) => void;
  /** Is told of each save while the game goes on. It may start the game afresh. */
  saved?: () => void;
  /** Takes over the board's inputs. */
  open: (listeners: Listeners) => void;
  /** Whether its owner prefers a dark screen. */
  dark: () => boolean;
  menuKeys: KeyMap;
  /** For the choices of a pause or a result, which lie side by side, if they differ from a menu's. */
  choiceKeys?: KeyMap;
  /** The ways to steer that the settings offer. The default comes first. */
  controls: (Controls & { name: string })[];
  /** The controls for two players on this one board, if it has enough. */
  pair?: Controls;
  /** A game is on: stay lit for `seconds` after each input (0: for ever). With no arguments, it is off. */
  attend?: (controls?: Controls, seconds?: number) => void;
  /** On a watch: the time of day. */
  time?: () => string;
  /** Whether its owner wants no sound or buzz just now. */
  quiet?: () => boolean;
  beep?: (milliseconds: number, hertz: number) => void;
  buzz?: (milliseconds: number) => void;
  light?: (on: boolean) => void;
  radio?: Radio;
  exit?: () => void;
}
