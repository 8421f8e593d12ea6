// A level as each board shows it, drawn by that board's own build.
import { useEffect, useRef } from "preact/hooks";
import type { Level } from "../../../firmware/formats/level/format";
import { modesOf } from "../../../firmware/targets/contents";
import { fits } from "../../../firmware/targets/level-fit";
import type { Target } from "../../../firmware/targets/target";
import { VirtualBoard } from "../../board/board";
import { paintScreen } from "../stage/screen";
import type { Workshop } from "../workshop";
import { modeFor, optionsFor } from "./trial";

/** A preview runs a build, so it waits for a pause in the drawing. */
const PREVIEW_MS = 150;

function Preview({
  workshop,
  target,
  level,
}: {
  workshop: Workshop;
  target: Target;
  level: Level;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      const { files } = workshop.firmware(target.id, [level]);
      const board = new VirtualBoard(target, { files });
      board.open();
      const mode = modeFor(level);
      board.guard(() => board.adder!.start(mode, { ...optionsFor(level, mode, files), seed: 1 }));
      paintScreen(canvas.current!, board);
    }, PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [target, level]);
  return <canvas ref={canvas} role="img" aria-label={`The level on ${target.name}`} />;
}

export function Previews({ workshop, level }: { workshop: Workshop; level?: Level }) {
  function whyNot(target: Target): string | undefined {
    if (!level) return "–";
    if (!modesOf(target).includes(modeFor(level))) return `Built without ${modeFor(level)}`;
    return fits(level, target) ? undefined : "Too large";
  }
  return (
    <div id="previews">
      {workshop.builds.value.map(({ target }) => (
        <figure key={target.id}>
          {whyNot(target) ? (
            <div class="none">{whyNot(target)}</div>
          ) : (
            <Preview workshop={workshop} target={target} level={level!} />
          )}
          <figcaption>{target.name}</figcaption>
        </figure>
      ))}
    </div>
  );
}
