import { useMemo } from "preact/hooks";
import { grafted } from "../../../firmware/formats/progress";
import { contentsOf } from "../../../firmware/formats/saves";
import type { Target } from "../../../firmware/targets/target";
import { chooseRows } from "../../board/intents";
import { probeControls } from "../../board/probe";
import type { Workshop } from "../workshop";

const KEYS: [keys: string[], does: string][] = [
  [["↑", "←", "↓", "→"], "steer, as do WASD, a gamepad, and the device itself"],
  [["Space"], "selects and pauses"],
  [["⌫"], "goes back"],
  [["Z"], "takes a puzzle's move back"],
  [["1", "2", "3", "4"], "are the device's buttons"],
  [["X"], "leaves the game"],
  [[",", "P", "."], "rewind, stop and step time"],
  [["Esc"], "gives the keys back to the game"],
];

function DeviceControls({ workshop, target }: { workshop: Workshop; target: Target }) {
  const memory = workshop.memoryOf(target.id);
  const stamp = memory.stamp.value;
  const chosen = useMemo(
    () => memory.readable(contentsOf)?.notes.get("set:controls"),
    [stamp, target.id],
  );
  const controls = useMemo(() => {
    const saves = memory.readable((files) => grafted({}, files, (tag) => tag === "set:controls"));
    const files = { ...workshop.firmware(target.id, []).files, ...saves };
    return probeControls(target, files, (board) => chooseRows(board, "Settings"));
  }, [chosen, target.id]);
  return (
    <table id="touch-help">
      <thead>
        <tr>
          <th>On {target.name}</th>
          <th>in a menu</th>
          <th>in play</th>
        </tr>
      </thead>
      <tbody>
        {controls.map(({ name, inMenu, inPlay }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{inMenu}</td>
            <td>{inPlay}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help({ workshop, target }: { workshop: Workshop; target: Target }) {
  return (
    <>
      <h2>Play</h2>
      {target.buttons.length ? (
        <DeviceControls workshop={workshop} target={target} />
      ) : (
        <p id="touch-help">
          The keys under the screen steer, and move in a menu. Space chooses and pauses.
        </p>
      )}
      <dl class="keys">
        {KEYS.map(([keys, does]) => [
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>,
          <dd>{does}</dd>,
        ])}
      </dl>
    </>
  );
}
