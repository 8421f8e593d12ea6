import { stripVTControlCharacters } from "node:util";
import { firmwareFor } from "../../firmware/build/cache";
import { hasFrames, traceWith } from "../../firmware/compiler/trace";
import { readConfig } from "../../firmware/disk/config-file";
import { UserError } from "../../firmware/formats/errors";
import { textOf } from "../../firmware/formats/text";
import { withChoice } from "../../firmware/targets/contents";
import { forEachBoard, loadTarget } from "../../firmware/targets/load";
import type { Target } from "../../firmware/targets/target";

const MOST_BYTES = 1024 * 1024;

async function readInput(): Promise<string> {
  if (process.stdin.isTTY) console.error("Paste the trace, then press Ctrl-D.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_BYTES)
      throw new UserError(`The input is larger than the limit of ${MOST_BYTES / 1024} kB.`);
    chunks.push(chunk);
  }
  return stripVTControlCharacters(textOf(Buffer.concat(chunks)));
}

export async function trace(flags: { board?: string; config?: string }): Promise<void> {
  const config = readConfig(flags.config);
  const name = flags.board ?? config.board;
  const named = name === undefined ? undefined : await loadTarget(name, config);
  const input = await readInput();
  if (!hasFrames(input))
    throw new UserError(
      'The input holds no stack trace: no line is like "at f (adder.app.js:1:99)".',
    );

  const attempt = async (target: Target) =>
    traceWith(await firmwareFor(withChoice(target, config)), input);
  const { done, faults } = named
    ? { done: [await attempt(named)], faults: [] }
    : await forEachBoard(attempt, config);
  if (!done.length) throw new UserError(faults.join("\n"));
  const [best, next] = done.sort((a, b) => a.misfits - b.misfits || b.placed - a.placed);
  if (best.misfits || !best.placed)
    throw new UserError(
      `The trace does not fit this source's build for ${named?.name ?? "any board"}. ` +
        "Use the source and the config that the device was flashed with.",
    );
  if (next && !next.misfits && next.placed === best.placed && next.text !== best.text)
    throw new UserError("The trace fits more than one board. Name the board with --board.");
  console.log(best.text.trimEnd());
}
