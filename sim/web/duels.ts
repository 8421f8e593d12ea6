// Linked duels: two boards on this page, or one here and one on another.
import { UserError } from "../../firmware/tools/errors";
import { Air } from "../board/air";
import { seededRandom } from "../board/random";
import { enterLobby } from "../intents";
import { ROOM_CODE, ROOM_LETTERS } from "../rooms";
import { LiveTimeline } from "../timeline";
import { byId, input, make, onClick, say } from "./dom";
import { RelayAntenna } from "./relay-antenna";
import type { Workshop } from "./workshop";

export function setUpDuels(workshop: Workshop): void {
  const radios = workshop.builds
    .map(({ target }) => target)
    .filter((target) => target.models.length);
  const ownBoard = () => (radios.find(({ id }) => id === workshop.boardId) ?? radios[0]).id;
  byId("second-board").append(...radios.map(({ id, name }) => make("option", { value: id }, name)));
  input("second-board").value = radios.at(-1)!.id;
  setUpPair(workshop, ownBoard);
  setUpRooms(workshop, ownBoard);
}

function setUpPair(workshop: Workshop, ownBoard: () => string): void {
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

function setUpRooms(workshop: Workshop, ownBoard: () => string): void {
  const { stage } = workshop;

  function enter(room: string, seat: "host" | "guest"): void {
    workshop.choose(ownBoard());
    say("");
    stage.show(() => {
      const antenna = new RelayAntenna(room, seat, (reason) => {
        workshop.play();
        say(reason, true);
      });
      const scene = workshop.playScene({ antenna });
      scene.timeline.act(([board]) => enterLobby(board, seat === "guest"));
      return {
        ...scene,
        title: `Room ${room}`,
        shared: true,
        close: () => (scene.close!(), antenna.close()),
      };
    });
  }

  byId<HTMLFieldSetElement>("rooms").disabled = !workshop.manifest.served;
  byId("no-rooms").hidden = workshop.manifest.served;
  onClick("host", "open a room", () => {
    const letters = Array.from(
      crypto.getRandomValues(new Uint32Array(5)),
      (value) => ROOM_LETTERS[value % ROOM_LETTERS.length],
    );
    enter((input("room").value = letters.join("")), "host");
  });
  onClick("join", "join", () => {
    const room = input("room").value.trim().toUpperCase();
    if (!ROOM_CODE.test(room)) throw new UserError("a room's code is five letters");
    enter(room, "guest");
  });
  byId("room").addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (byId("join").click(), byId("devices").focus()),
  );
}
