import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Companion } from "../install/companion";
import { ConnectedDevice } from "../install/device";
import { Dialogue } from "../install/dialogue";
import { Installer } from "../install/installer";
import { openBluetooth, openSerial } from "../install/wires";
import { Button, Select } from "../parts/controls";
import type { Workshop } from "../workshop";

const ASK = { id: "", name: "Ask the device" };
const WAYS = [
  { id: "bluetooth", label: "Bluetooth", needs: "Web Bluetooth", open: openBluetooth },
  { id: "serial", label: "serial", needs: "Web Serial", open: openSerial },
];

const JOBS = [
  { job: "install", verb: "Install" },
  { job: "check", verb: "Check" },
  { job: "connect", verb: "Connect" },
] as const;

export function Install({ workshop }: { workshop: Workshop }) {
  const dialogue = useMemo(() => new Dialogue(), []);
  const installer = useMemo(() => new Installer(workshop, dialogue), []);
  const companion = useMemo(() => new Companion(workshop, dialogue), []);
  const isConnected = !!companion.holdings.value;
  const board = useSignal("");
  const targets = workshop.builds.value.map(({ target }) => target);
  const bundled =
    targets.find(({ id }) => id === (board.value || workshop.boardId.value)) ?? targets[0];
  const lacking = WAYS.filter(({ id }) => !(id in navigator));
  const question = dialogue.question.value;
  const { text, kind } = dialogue.status.value;
  return (
    <>
      <h2>Put Adder on your device</h2>
      <p>
        This installs the game with the levels from the editor, and checks every file. Saves on the
        device are kept, and it asks before it removes a level. Disconnect any phone from the device
        first. Check tries the game that is on a device, changes no save, and gives a report to
        paste into a bug report. Connect shows what is on a device, backs it up, and copies its
        games, levels and progress.
      </p>
      <fieldset
        id="install-controls"
        aria-label="Install"
        hidden={isConnected}
        disabled={dialogue.isBusy.value}
      >
        <div class="row">
          <Select id="install-board" options={[ASK, ...targets]} chosen={board}>
            Board
          </Select>
        </div>
        {JOBS.map(({ job, verb }) => (
          <div class="row" key={job}>
            {WAYS.map((way, index) => (
              <Button
                key={way.id}
                id={`${job}-${way.id}`}
                main={!index && job === "install"}
                what={job}
                disabled={lacking.includes(way)}
                run={() =>
                  job === "connect"
                    ? companion.connect(way.open)
                    : installer.run(job, way.open, board.value)
                }
              >
                {verb} over {way.label}
              </Button>
            ))}
          </div>
        ))}
      </fieldset>
      {lacking.length > 0 && (
        <p id="install-none" class="warning">
          This browser lacks {lacking.map(({ needs }) => needs).join(" and ")}. Use Chrome or Edge
          on a computer or on Android, with this page on localhost or HTTPS; or download the file
          below; or run <code>adder flash</code>.
        </p>
      )}
      <dl id="install-levels" class="keys">
        {Object.entries(dialogue.levels.value).map(([fate, names]) => [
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
      {dialogue.findings.value && <pre id="check-report">{dialogue.findings.value}</pre>}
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
      {isConnected && (
        <ConnectedDevice
          workshop={workshop}
          companion={companion}
          isBusy={dialogue.isBusy.value}
          install={() =>
            installer.run("install", () => Promise.resolve(companion.release()!), board.value)
          }
        />
      )}
      <h2>Or use the Web IDE</h2>
      <p>
        This one file installs the game on {bundled.name}, and checks every file. Open it in the
        Espruino Web IDE, and send it to the device's RAM. The levels on the device are kept.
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
