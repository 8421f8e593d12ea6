// Screenshots and GIFs of the first screen.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { Handset } from "../../board/handset";
import { GifRecorder } from "../../pictures/gif";
import { enlarge, type Picture } from "../../pictures/picture";
import { download } from "../files";
import { say } from "../notice";
import { Button } from "../parts/controls";
import { paintScreen } from "../stage/screen";
import type { Stage } from "../stage/stage";

const MAX_FRAMES = 1500;
/** Small screens are enlarged to about this width. */
const WIDTH = 480;

function pictureOf(board: Handset): Picture {
  const canvas = document.createElement("canvas");
  paintScreen(canvas, board);
  const { width, height, data } = canvas
    .getContext("2d")!
    .getImageData(0, 0, canvas.width, canvas.height);
  // The console's smoothed letters have more shades than a GIF does, so its low bits are dropped.
  const mask = width > WIDTH ? 0xffe0e0e0 : 0xffffffff;
  const pixels = new Uint32Array(data.buffer).map((colour) => colour & mask);
  return enlarge({ width, height, pixels }, Math.max(Math.floor(WIDTH / width), 1));
}

function savePng(board: Handset): void {
  const { width, height, pixels } = pictureOf(board);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels.slice().buffer), width, height);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  canvas.toBlob((blob) => download(`adder-${board.target.id}.png`, blob!));
}

export function Capture({ stage }: { stage: Stage }) {
  const recording = useSignal<{ gif: GifRecorder; id: string; pictures?: number } | undefined>(
    undefined,
  );

  function stop(): void {
    const { gif, id } = recording.peek()!;
    download(`adder-${id}.gif`, gif.finish(performance.now()));
    recording.value = undefined;
  }

  useSignalEffect(() => {
    const take = recording.value;
    if (!take) return;
    void stage.beat.value;
    const [board] = stage.timeline.boards;
    // Another board's screen is another size.
    if (board.target.id !== take.id) return stop();
    if (board.pictures !== take.pictures) take.gif.add(pictureOf(board), performance.now());
    take.pictures = board.pictures;
    if (take.gif.frames < MAX_FRAMES) return;
    stop();
    say(`The recording stopped at its limit of ${MAX_FRAMES} frames.`);
  });

  const start = () =>
    (recording.value = { gif: new GifRecorder(), id: stage.timeline.boards[0].target.id });
  return (
    <div class="row">
      <Button id="png" what="take a screenshot" run={() => savePng(stage.timeline.boards[0])}>
        Save PNG
      </Button>
      <Button id="gif" what="record" run={recording.value ? stop : start}>
        {recording.value ? "Stop and save" : "Record GIF"}
      </Button>
    </div>
  );
}
