// Screenshots and GIFs of the first screen.
import { GifRecorder } from "../pictures/gif";
import { enlarge, type Picture } from "../pictures/picture";
import { byId, download, make, onClick, say } from "./dom";
import type { Stage } from "./stage";

const MAX_FRAMES = 1500;
/** Small screens are enlarged to about this width. */
const WIDTH = 480;

function pictureOf(canvas: HTMLCanvasElement): Picture {
  const { width, height, data } = canvas
    .getContext("2d")!
    .getImageData(0, 0, canvas.width, canvas.height);
  // The console's smoothed letters have more shades than a GIF does, so its low bits are dropped.
  const mask = width > WIDTH ? 0xffe0e0e0 : 0xffffffff;
  const pixels = new Uint32Array(data.buffer).map((colour) => colour & mask);
  return enlarge({ width, height, pixels }, Math.max(Math.floor(WIDTH / width), 1));
}

export function setUpCapture(stage: Stage): void {
  const canvas = () => stage.handhelds[0].canvas;
  const name = () => `adder-${stage.timeline.boards[0].target.id}`;
  let recorder: GifRecorder | undefined;

  onClick("png", "take a screenshot", () => {
    const { width, height, pixels } = pictureOf(canvas());
    const copy = make("canvas", { width, height });
    copy
      .getContext("2d")!
      .putImageData(
        new ImageData(new Uint8ClampedArray(pixels.slice().buffer), width, height),
        0,
        0,
      );
    copy.toBlob((blob) => download(`${name()}.png`, blob!));
  });

  const addFrame = () => {
    recorder?.add(pictureOf(canvas()), performance.now());
    if (recorder?.frames !== MAX_FRAMES) return;
    stop();
    say(`The recording stopped at its limit of ${MAX_FRAMES} frames.`);
  };
  const stop = () => {
    if (recorder) download(`${name()}.gif`, recorder.finish(performance.now()));
    recorder = undefined;
    byId("gif").textContent = "Record GIF";
  };
  onClick("gif", "record", () => {
    if (recorder) return stop();
    recorder = new GifRecorder();
    byId("gif").textContent = "Stop and save";
    addFrame();
  });
  stage.addEventListener("drawn", addFrame);
  // The next screen may be another size.
  stage.addEventListener("scene", stop);
}
