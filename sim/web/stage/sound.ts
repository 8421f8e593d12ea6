import { switches } from "../switches";

const VOLUME = 0.04;
let context: AudioContext | undefined;
/** A watch queues its beeps, and so does this. */
let freeAt = 0;

export function beep(milliseconds: number, hertz: number): void {
  if (!switches.value.sound) return;
  context ??= new AudioContext();
  const oscillator = new OscillatorNode(context, { type: "square", frequency: hertz });
  oscillator.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  const start = Math.max(context.currentTime, freeAt);
  freeAt = start + milliseconds / 1000;
  oscillator.start(start);
  oscillator.stop(freeAt);
}
