import { fromFragment } from "../../firmware/formats/share";
import type { Manifest } from "../protocol/manifest";
import { setUpCapture } from "./capture";
import { attempt, byId, make, onClick, say } from "./dom";
import { setUpDuels } from "./duels/duels";
import { Editor } from "./editor/editor";
import { showFault, watchFaults } from "./faults";
import { watchGamepads } from "./gamepads";
import { setUpInstall } from "./install/install";
import { watchKeyboard } from "./keyboard";
import { setUpReplays } from "./replays";
import { setUpSwitches } from "./switches";
import { setUpTabs, showTab } from "./tabs";
import { setUpTransport } from "./transport";
import { Workshop } from "./workshop";

function setUpBoardChoice(workshop: Workshop): void {
  for (const { target } of workshop.builds) {
    const radio = make("input", { type: "radio", name: "board", value: target.id });
    radio.addEventListener("change", () => {
      workshop.choose(target.id);
      workshop.play();
    });
    workshop.stage.addEventListener(
      "scene",
      () => (radio.checked = target.id === workshop.boardId),
    );
    byId("boards").append(make("label", {}, radio, make("span", {}, target.name)));
  }
}

function followBuilds(): void {
  const events = new EventSource("events");
  events.addEventListener("built", () => location.reload());
  events.addEventListener("failed", ({ data }) =>
    showFault("The build failed", JSON.parse(data as string) as string),
  );
}

async function start(): Promise<void> {
  const workshop = new Workshop((await (await fetch("manifest.json")).json()) as Manifest);
  const { stage } = workshop;
  const editor = new Editor(workshop);
  const openReplay = setUpReplays(workshop);
  setUpTabs();
  for (const setUp of [setUpBoardChoice, setUpSwitches, setUpDuels, setUpInstall]) setUp(workshop);
  for (const setUp of [setUpTransport, setUpCapture, watchFaults, watchKeyboard, watchGamepads])
    setUp(stage);
  onClick("scene-leave", "go back", () => workshop.play());
  onClick("notice-close", "close", () => say(""));
  if (workshop.manifest.served) followBuilds();

  const openLink = () =>
    attempt("open the link", () => {
      const fragment = location.hash;
      // Once opened it is in the editor or on the stage, and a reload should not open it again.
      history.replaceState(null, "", location.pathname + location.search);
      const shared = fromFragment(fragment);
      if (shared?.kind === "level") editor.open(shared.text);
      if (shared?.kind === "replay") openReplay(shared.text);
      if (shared) showTab(`${shared.kind}s`);
    });
  addEventListener("hashchange", () => void openLink());
  // Leaving the page leaves the game, which saves it. A phone may drop a hidden page without warning.
  addEventListener("pagehide", () => stage.scene.close?.());
  addEventListener("pageshow", ({ persisted }) => persisted && workshop.play());
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && !stage.scene.shared && stage.send(0, (board) => board.adder?.pause()),
  );

  workshop.play();
  stage.run();
  const { faults } = workshop.manifest;
  if (faults.length) showFault("Not every board could be built", faults.join("\n"));
  await openLink();
}

void attempt("start the simulator", start);
