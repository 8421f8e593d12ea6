// A linked duel between two boards on this page.
import { Air } from "../../board/air";
import { enterLobby } from "../../board/intents";
import { seededRandom } from "../../board/random";
import { LiveTimeline } from "../../timeline/live";
import { byId, input, onClick } from "../dom";
import type { Workshop } from "../workshop";

export function setUpPair(workshop: Workshop, ownBoard: () => string): void {
  const { stage } = workshop;
  let air: Air | undefined;

  /** The settings are inputs like any other, so that a rewind meets them again. */
  function tune(): void {
    const [delay, loss, inRange] = [
      input("delay").valueAsNumber,
      input("loss").valueAsNumber,
      input("in-range").checked,
    ];
    byId("delay-value").textContent = `${delay} ms`;
    byId("loss-value").textContent = `${loss}%`;
    if (stage.timeline.boards.length > 1)
      stage.timeline.act(() =>
        Object.assign(air!, { delay, loss: loss / 100 }).setInRange(inRange),
      );
  }

  for (const id of ["delay", "loss", "in-range"]) byId(id).addEventListener("input", tune);
  onClick("pair", "start the duel", () => {
    workshop.choose(ownBoard());
    stage.show(() => {
      const makers = [ownBoard(), input("second-board").value].map((id, side) =>
        workshop.boardMaker(workshop.firmware(id), workshop.savesOf(id), side),
      );
      const timeline = new LiveTimeline((clock) => {
        air = new Air(clock, seededRandom(1));
        return makers.map((makeBoard, side) => makeBoard({ clock, antenna: air!.ends[side] }));
      });
      timeline.act((boards) => boards.forEach((board, side) => enterLobby(board, side > 0)));
      return { timeline, title: "Linked duel: WASD and Space, against the arrows and Enter" };
    });
    tune();
  });
}
