// A linked duel between two boards on this page.
import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Files } from "../../../firmware/formats/storage";
import { Air } from "../../board/air";
import { enterLobby } from "../../board/intents";
import { seededRandom } from "../../board/random";
import { LiveTimeline } from "../../timeline/live";
import { say } from "../notice";
import { Button, Check, Select, Slider } from "../parts/controls";
import { turnToDevices } from "../stage/view";
import type { Workshop } from "../workshop";
import { chooseRadio, radiosOf } from "./radios";

export function Pair({ workshop }: { workshop: Workshop }) {
  const { stage } = workshop;
  const radios = radiosOf(workshop);
  const second = useSignal(radios.at(-1)?.id ?? "");
  const link = useSignal({ delay: 20, loss: 0, inRange: true });
  const air = useRef<Air | undefined>(undefined);

  // A rewind takes the radio's settings back too.
  useSignalEffect(() => {
    void stage.jumps.value;
    if (!air.current || stage.timeline.boards.length < 2) return;
    const { delay, loss, inRange } = air.current;
    link.value = { delay, loss: Math.round(100 * loss), inRange };
  });

  /** The settings are inputs like any other, so that a rewind meets them again. */
  function tune(change: Partial<typeof link.value> = {}): void {
    const { delay, loss, inRange } = (link.value = { ...link.value, ...change });
    if (stage.timeline.boards.length > 1)
      stage.timeline.act(() =>
        Object.assign(air.current!, { delay, loss: loss / 100 }).setInRange(inRange),
      );
  }

  function start(): void {
    say(chooseRadio(workshop));
    stage.show(() => {
      const makers = [workshop.boardId.value, second.value].map((id, index) => {
        const firmware = workshop.firmware(id);
        const onSave = (saves: Files) => void (index || workshop.keepGame(firmware, saves));
        return workshop.boardMaker(firmware, { index, onSave });
      });
      const timeline = new LiveTimeline((clock) => {
        const { ends } = (air.current = new Air(clock, seededRandom(1)));
        return makers.map((makeBoard, side) => makeBoard({ clock, antenna: ends[side] }));
      });
      timeline.act((boards) => boards.forEach((board, side) => enterLobby(board, side > 0)));
      return {
        timeline,
        title:
          "Linked duel. The first board takes WASD and Space, and the second the arrows and Enter.",
        action: { label: "Start again", run: start },
      };
    });
    tune();
    turnToDevices();
  }

  return (
    <>
      <h2>Two handhelds, side by side</h2>
      <p>Both run the firmware's Bluetooth code, over a virtual radio.</p>
      <div class="row">
        <Select id="second-board" options={radios} chosen={second}>
          Against
        </Select>
        <Button id="pair" main what="start the duel" run={start}>
          Link them
        </Button>
      </div>
      <div class="row">
        <Slider
          id="delay"
          range={[0, 600, 10]}
          unit=" ms"
          value={link.value.delay}
          set={(delay) => tune({ delay })}
        >
          Delay
        </Slider>
        <Slider
          id="loss"
          range={[0, 80, 5]}
          unit="%"
          value={link.value.loss}
          set={(loss) => tune({ loss })}
        >
          Loss
        </Slider>
        <Check id="in-range" checked={link.value.inRange} set={(inRange) => tune({ inRange })}>
          In range
        </Check>
      </div>
    </>
  );
}
