import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Installer } from "../install/installer";
import { openBluetooth, openSerial } from "../install/wires";
import { Button, Select } from "../parts/controls";
import type { Workshop } from "../workshop";

const ASK = { id: "", name: "Ask the device" };
const WAYS = [
  { id: "bluetooth", label: "Install over Bluetooth", needs: "Web Bluetooth", open: openBluetooth },
  { id: "serial", label: "Install over serial", needs: "Web Serial", open: openSerial },
];

export function Install({ workshop }: { workshop: Workshop }) {
  const installer = useMemo(() => new Installer(workshop), []);
  const board = useSignal("");
  const targets = workshop.builds.value.map(({ target }) => target);
  const bundled =
    targets.find(({ id }) => id === (board.value || workshop.boardId.value)) ?? targets[0];
  const lacking = WAYS.filter(({ id }) => !(id in navigator));
  const question = installer.question.value;
  const { text, kind } = installer.status.value;
  return (
    <>
      <h2>Put Adder on your device</h2>
      <p>
        This installs the game with the levels from the editor, and checks every file. Saves on the
        device are kept, and it asks before it removes a level. Disconnect any phone from the device
        first.
      </p>
      <fieldset id="install-controls" aria-label="Install" disabled={installer.isBusy.value}>
        <div class="row">
          <Select id="install-board" options={[ASK, ...targets]} chosen={board}>
            Board
          </Select>
        </div>
        <div class="row">
          {WAYS.map((way, index) => (
            <Button
              key={way.id}
              id={`install-${way.id}`}
              main={!index}
              what="install"
              disabled={lacking.includes(way)}
              run={() => installer.run(way.open, board.value)}
            >
              {way.label}
            </Button>
          ))}
        </div>
      </fieldset>
      {lacking.length > 0 && (
        <p id="install-none" class="warning">
          This browser lacks {lacking.map(({ needs }) => needs).join(" and ")}. Use Chrome or Edge
          on a computer or on Android, with this page on localhost or HTTPS; or download the file
          below; or run <code>adder flash</code>.
        </p>
      )}
      <dl id="install-levels" class="keys">
        {Object.entries(installer.levels.value).map(([fate, names]) => [
          <dt>{fate}</dt>,
          <dd>{names.join(", ") || "no levels"}</dd>,
        ])}
      </dl>
      {installer.progress.value !== undefined && (
        <progress id="install-progress" aria-label="Upload" value={installer.progress.value} />
      )}
      <p id="install-status" role="status" class={kind}>
        {text}
      </p>
      {question && (
        <div id="install-ask" class="row">
          <Button id="install-go-on" main what="go on" run={() => question.answer(true)}>
            {question.yes}
          </Button>
          <Button id="install-stop" what="stop" run={() => question.answer(false)}>
            Stop
          </Button>
        </div>
      )}
      <h2>Or use the Web IDE</h2>
      <p>
        This one file installs the game on {bundled.name}, and checks every file. Open it in the
        Espruino Web IDE, and send it to the device's RAM. Its levels replace those on the device.
      </p>
      <div class="row">
        <Button
          id="install-bundle"
          what="download the file"
          run={() => installer.downloadBundle(bundled.id)}
        >
          Download adder-{bundled.id}.js
        </Button>
      </div>
    </>
  );
}
