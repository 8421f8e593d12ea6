// A linked duel between a board here and one on another page.
import { signal } from "@preact/signals";
import { UserError } from "../../../firmware/formats/errors";
import { isPuzzle, LIMITS } from "../../../firmware/formats/level/format";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { fits } from "../../../firmware/targets/level-fit";
import type { State } from "../../../src/adder";
import type { VirtualBoard } from "../../board/board";
import { enterLobby } from "../../board/intents";
import { ROOM_CODE, ROOM_LETTERS } from "../../protocol/room-codes";
import { attempt, notice, say } from "../notice";
import { turnToDevices } from "../stage/view";
import type { Workshop } from "../workshop";
import { arenaParts, lendArena } from "./arena";
import { chooseRadio } from "./radios";
import { RelayAntenna } from "./relay-antenna";

/** The code of the room that this page is in. */
export const currentRoom = signal("");

/** While it is in the address, a reload joins the room again. */
export const roomFragment = (code: string): string => `#room=${code}`;

const NEWS = {
  joined: "",
  left: "Your friend has left the room. A new match starts when someone joins.",
  lost: "The server has gone. The match goes on if it comes back.",
  back: "",
};

function setRoom(code: string): void {
  currentRoom.value = code;
  history.replaceState(
    null,
    "",
    location.pathname + location.search + (code && roomFragment(code)),
  );
}

/** The scene that is showing stays until the relay has given this page a seat. */
async function enter(workshop: Workshop, code: string, wanted: "host" | "any"): Promise<void> {
  if (!workshop.manifest.value.served) throw new UserError("rooms need Adder's own server");
  const note = chooseRadio(workshop);
  const antenna = await RelayAntenna.enter(code, wanted);
  const { stage } = workshop;
  let screen: State["screen"] | undefined;

  const restart = () =>
    stage.send(0, (board) => (board.open(), enterLobby(board, antenna.seat === "guest")));
  antenna.onNews = (news) => {
    if (NEWS[news] || Object.values(NEWS).includes(notice.value.text))
      say(NEWS[news], news === "lost");
    // A result stays up after the friend has gone.
    if (news === "joined" || (news === "left" && screen !== "over")) restart();
  };

  const boardHere = () => stage.timeline.boards[0] as VirtualBoard;
  let [arena, isLent] = ["", false];
  antenna.beforeAccepting = () => arenaParts(boardHere()).forEach((part) => antenna.transmit(part));
  antenna.onArena = ({ nth, text, isLast }) => {
    const file = (arena + text).slice(0, LIMITS.bytes);
    arena = isLast ? "" : file;
    if (!isLast) return;
    void attempt("play in the host's arena", () => {
      const level = parseLevel(file);
      if (isPuzzle(level) || !fits(level, boardHere().target))
        throw new UserError(`it does not fit ${boardHere().target.name}`);
      if (!lendArena(boardHere(), level, nth)) return;
      isLent = true;
      restart();
    });
  };

  /** A linked duel has no ready screen. Any other game is not the room's. */
  function watch(state: State | undefined): void {
    const isOwnGame =
      state && state.screen !== "menu" && (state.screen === "ready" || state.mode !== "duel");
    if (state?.screen === "playing" && screen === "menu") turnToDevices();
    screen = state?.screen;
    if (!isOwnGame) return;
    leave();
    if (isLent) workshop.play();
    else stage.amend({ title: undefined, action: undefined, shared: false, watch: undefined });
    say("This game is on your own board, so you have left the room.");
  }

  function leave(): void {
    antenna.close();
    if (currentRoom.value === code) setRoom("");
  }

  say(note);
  stage.show(() => {
    const { timeline, tenure, close } = workshop.playScene({ antenna });
    const again = () => (antenna.transmit({ kind: "joined" }), restart());
    return {
      timeline,
      tenure,
      title: `Room ${code}`,
      action: { label: "Start again", run: again },
      shared: true,
      watch,
      close: (isPageClosing) => (close!(), isPageClosing ? antenna.close() : leave()),
    };
  });
  setRoom(code);
  restart();
  if (wanted === "any") turnToDevices();
}

export function openRoom(workshop: Workshop): Promise<void> {
  const letters = Array.from(
    crypto.getRandomValues(new Uint32Array(5)),
    (value) => ROOM_LETTERS[value % ROOM_LETTERS.length],
  );
  return enter(workshop, letters.join(""), "host");
}

export async function joinRoom(workshop: Workshop, typed: string): Promise<void> {
  const code = typed.trim().toUpperCase();
  if (!ROOM_CODE.test(code)) throw new UserError("a room's code is five letters");
  if (code === currentRoom.value)
    return say("You are in that room already. Its code and its link are for your friend.");
  await enter(workshop, code, "any");
}
