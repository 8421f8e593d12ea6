import { useMemo } from "preact/hooks";
import { ProgressView } from "../parts/progress";
import type { Workshop } from "../workshop";

export function Progress({ workshop }: { workshop: Workshop }) {
  const id = workshop.boardId.value;
  const memory = workshop.memoryOf(id);
  const stamp = memory.stamp.value;
  const saves = useMemo(() => memory.seen, [id, stamp]);
  return (
    <>
      <h2>On the simulated {workshop.firmware(id, []).target.name}</h2>
      <ProgressView id="simulated-progress" saves={saves} />
      <p class="help">
        To see a real device's, or to move progress either way, connect it on the Install tab.
      </p>
    </>
  );
}
