// The left half of the page: the devices, and all that concerns the moment that they are at.
import { useComputed } from "@preact/signals";
import { Button } from "../parts/controls";
import { LinkField } from "../parts/links";
import type { Workshop } from "../workshop";
import { Faults } from "./faults";
import { Handheld } from "./handheld";
import { Meters } from "./meters";
import { Transport } from "./transport";

/** How the two snakes of one board differ, by its colours. */
const SNAKES = {
  text: ["the 0", "the @"],
  mono: ["the solid snake", "the hollow one"],
  colour: ["the green snake", "the other"],
};

/** Brings the devices into view, and gives them the keys. */
export function turnToDevices(): void {
  document.getElementById("stage")!.scrollIntoView({ block: "nearest" });
  document.getElementById("devices")!.focus({ preventScroll: true });
}

export function StageView({ workshop }: { workshop: Workshop }) {
  const { stage } = workshop;
  const { title, action, link, timeline } = stage.scene.value!;
  const isShared =
    useComputed(() => stage.status.value.players > 1).value && timeline.unit === "ms";
  const { colours } = timeline.boards[0].target.display;
  const [first, second] = SNAKES[colours === "text" || colours === "mono" ? colours : "colour"];
  return (
    <section id="stage" aria-label="The device">
      <p id="scene" hidden={!title}>
        <span id="scene-title" class="grow">
          {title}
        </span>
        {action && (
          <Button id="scene-action" what={action.label.toLowerCase()} run={action.run}>
            {action.label}
          </Button>
        )}
        <Button id="scene-leave" what="go back" run={() => workshop.play()}>
          Back to the game
        </Button>
        {link && <LinkField id="scene-link" label="Link to your answer" link={link} />}
      </p>
      <div
        id="devices"
        tabIndex={0}
        role="application"
        aria-label="Play here with the arrows or WASD, and Space"
      >
        {timeline.boards.map(({ target }, index) => (
          <Handheld key={target.id + index} stage={stage} index={index} />
        ))}
      </div>
      {isShared && (
        <p id="players" class="help">
          Player 1 steers {first} with WASD. Player 2 steers {second} with the arrows.
        </p>
      )}
      <Faults stage={stage} />
      <Transport stage={stage} />
      <Meters stage={stage} />
    </section>
  );
}
