// Help, and the switches of the page and of the watch's surroundings.
import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pinsOf } from "../../../firmware/formats/diy";
import { drawWiring } from "../../pictures/wiring";
import { say } from "../notice";
import { Button, Check, Slider } from "../parts/controls";
import type { Stage } from "../stage/stage";
import { setSwitch, switches } from "../switches";
import type { Workshop } from "../workshop";
import { Capture } from "./capture";
import { Help } from "./help";

/** The rate of the real accelerometer. */
const ACCEL_MS = 80;

function Tilt({ stage }: { stage: Stage }) {
  const across = useSignal(0);
  const along = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => {
      const [x, y] = [-across.value, -along.value];
      if (!stage.paused.value && stage.timeline.boards[0].sensesTilt)
        stage.send(0, (watch) => watch.tilt(x, y));
    }, ACCEL_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <fieldset id="tilt" class="row" aria-label="Tilt, for the Tilt controls">
      <Slider
        id="tilt-x"
        range={[-0.5, 0.5, 0.25]}
        value={across.value}
        set={(x) => (across.value = x)}
      >
        Tilt ↔
      </Slider>
      <Slider
        id="tilt-y"
        range={[-0.5, 0.5, 0.25]}
        value={along.value}
        set={(y) => (along.value = y)}
      >
        ↕
      </Slider>
      <Button id="level-out" what="level the watch" run={() => (across.value = along.value = 0)}>
        Level
      </Button>
    </fieldset>
  );
}

function Interpreter({ workshop }: { workshop: Workshop }) {
  const { emulator } = workshop.manifest.value;
  const interpreter = workshop.interpreter.value;
  function choose(isReal: boolean): void {
    workshop.interpreter.value = isReal ? "starting" : "browser";
    workshop.play();
  }
  return (
    <>
      <h2>The real interpreter</h2>
      <div class="row">
        <Check id="real" checked={interpreter !== "browser"} disabled={!emulator} set={choose}>
          Run on Espruino's own firmware
        </Check>
        <Check
          id="paced"
          checked={switches.value.paced}
          disabled={interpreter === "browser"}
          set={(on) => setSwitch("paced", on)}
        >
          At the device's pace
        </Check>
      </div>
      <p id="real-help" class="help" role="status">
        {!emulator ? (
          <>
            To use it, download the <code>emu</code> folder of github.com/espruino/EspruinoWebIDE,
            and run <code>adder simulator --emulator FOLDER</code>.
          </>
        ) : interpreter === "starting" ? (
          "Starting the firmware…"
        ) : (
          "It shows the estimated time, RAM and stack of each frame. It has no sound, and cannot be rewound."
        )}
      </p>
    </>
  );
}

export function Inspect({ workshop }: { workshop: Workshop }) {
  const { stage } = workshop;
  const { timeline, frames } = stage.scene.value!;
  const [{ target }] = timeline.boards;
  const { sound, overlay, dark = !!target.darkTheme } = switches.value;
  const isLocked = useComputed(() => !!stage.status.value.locked[0]).value;

  /** A watch's theme changes in its own settings, so the game is left and started again. */
  function setTheme(isDark: boolean): void {
    setSwitch("dark", isDark);
    workshop.play();
  }

  function setLocked(locked: boolean): void {
    stage.send(0, (board) => board.setLocked(locked));
    stage.refresh();
  }

  function reset(): void {
    if (!confirm(`Erase the records, settings and saved game of the simulated ${target.name}?`))
      return;
    const memory = workshop.memoryOf(target.id);
    workshop.play(() => (memory.claim(), memory.erase()));
    say(`The saves of ${target.name} are erased.`);
  }

  return (
    <>
      <Help workshop={workshop} target={target} />
      <h2>Look and listen</h2>
      <div class="row">
        <Check
          id="overlay"
          checked={overlay}
          disabled={!!frames}
          set={(on) => setSwitch("overlay", on)}
        >
          Light up written pixels
        </Check>
        <Check id="sound" checked={sound} set={(on) => setSwitch("sound", on)}>
          Sound
        </Check>
      </div>
      <Capture stage={stage} />
      <Interpreter workshop={workshop} />
      <h2>The device</h2>
      <fieldset id="watch" class="row" aria-label="Watch" disabled={target.start !== "launcher"}>
        <Check id="dark" checked={dark} disabled={!!frames} set={setTheme}>
          Dark watch theme
        </Check>
        <Check id="locked" checked={isLocked} set={setLocked}>
          Locked
        </Check>
      </fieldset>
      {target.wiring && (
        <img
          id="wiring"
          alt={`The wiring: ${pinsOf(target.wiring)
            .map(([key, pin]) => `${key} to ${pin}`)
            .join(", ")}`}
          src={`data:image/svg+xml,${encodeURIComponent(drawWiring(target.wiring))}`}
        />
      )}
      {target.tilts && <Tilt stage={stage} />}
      <div class="row">
        <Button id="reset" what="reset the saves" run={reset}>
          Reset saves
        </Button>
      </div>
    </>
  );
}
