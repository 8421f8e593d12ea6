// A linked duel between a board here and one on another page.
import { UserError } from "../../../firmware/formats/errors";
import { enterLobby } from "../../board/intents";
import { ROOM_CODE, ROOM_LETTERS } from "../../protocol/room-codes";
import { byId, input, onClick, say } from "../dom";
import type { Workshop } from "../workshop";
import { RelayAntenna } from "./relay-antenna";

export function setUpRooms(workshop: Workshop, ownBoard: () => string): void {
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
