// Shows what the firmware throws, with its places in the TypeScript, and why a build failed.
import { signal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { locate } from "../../board/locate";
import type { Stage } from "./stage";

interface Fault {
  heading: string;
  detail: string;
}

export const buildFault = signal<Fault | undefined>(undefined);

/** The real interpreter prints a device's trace, which the server can read. The browser's is read here. */
async function placesOf({ stack = "" }: Error, board: string, isReal: boolean): Promise<string> {
  if (isReal) return (await fetch(`trace/${board}`, { method: "POST", body: stack })).text();
  return locate(stack, await (await fetch(`${board}.map.json`)).text()).join("\n");
}

export function Faults({ stage }: { stage: Stage }) {
  const failing = useComputed(
    () => (void stage.beat.value, stage.timeline.boards.find(({ errors }) => errors.length)),
  );
  const thrown = useSignal<Fault | undefined>(undefined);
  useSignalEffect(() => {
    const board = failing.value;
    // The first error is the cause, and the rest are usually its echoes.
    const error = board?.errors[0];
    const heading = `The firmware threw ${error?.name}: ${error?.message}`;
    thrown.value = error && { heading, detail: "" };
    if (!error) return;
    void placesOf(error, board.target.id, !!stage.scene.peek()!.frames)
      .catch(() => error.stack ?? "")
      .then((detail) => failing.peek() === board && (thrown.value = { heading, detail }));
  });
  const fault = thrown.value ?? buildFault.value;
  return (
    <div id="fault" role="alert" hidden={!fault}>
      <strong>{fault?.heading}</strong>
      <pre>{fault?.detail}</pre>
    </div>
  );
}
