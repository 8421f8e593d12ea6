import { effect } from "@preact/signals";
import { render } from "preact";
import { messageOf } from "../../firmware/formats/errors";
import { parseReplay } from "../../firmware/formats/replay/format";
import { fromFragment, withoutPunctuation } from "../../firmware/formats/share";
import type { Manifest } from "../protocol/manifest";
import { App } from "./app";
import { resumeChallenge } from "./challenge";
import { joinRoom } from "./duels/rooms";
import { attempt } from "./notice";
import { openLevel } from "./panels/levels";
import { watchReplay } from "./panels/replays";
import { buildFault } from "./stage/faults";
import { watchGamepads } from "./stage/gamepads";
import { publishAdder } from "./stage/global";
import { watchKeyboard } from "./stage/keyboard";
import { Workshop } from "./workshop";

const root = document.getElementById("app")!;

async function fetchManifest(): Promise<Manifest> {
  const manifest = (await (await fetch("manifest.json")).json()) as Manifest;
  const detail = manifest.faults.join("\n");
  buildFault.value = detail ? { heading: "Not every board could be built", detail } : undefined;
  return manifest;
}

/** The server builds the board that is showing before the others, so it is told which that is. */
function followBuilds(workshop: Workshop): void {
  effect(() => {
    const events = new EventSource(`events?board=${workshop.boardId.value}`);
    events.addEventListener("built", () => location.reload());
    events.addEventListener(
      "boards",
      () =>
        void attempt(
          "load the new build",
          async () => (workshop.manifest.value = await fetchManifest()),
        ),
    );
    events.addEventListener("failed", ({ data }) => {
      buildFault.value = {
        heading: "The build failed",
        detail: JSON.parse(data as string) as string,
      };
    });
    return () => events.close();
  });
}

async function openLink(workshop: Workshop): Promise<void> {
  const { tab } = workshop;
  const fragment = location.hash;
  const [, room] = /^#room=(.*)/.exec(withoutPunctuation(fragment)) ?? [];
  // Once opened it is in the editor or on the stage, and a reload should not open it again.
  history.replaceState(null, "", location.pathname + location.search);
  const shared = fromFragment(fragment);
  if (shared?.kind === "level") openLevel(workshop.library, shared.text);
  if (shared?.kind === "replay") watchReplay(workshop, parseReplay(shared.text));
  if (shared) tab.value = shared.kind === "level" ? "Levels" : "Replays";
  if (room === undefined) return;
  tab.value = "Duel";
  await joinRoom(workshop, room);
}

async function start(): Promise<void> {
  const workshop = new Workshop(await fetchManifest());
  const { stage } = workshop;
  root.replaceChildren();
  render(<App workshop={workshop} />, root);
  for (const setUp of [watchKeyboard, watchGamepads, publishAdder]) setUp(stage);
  if (workshop.manifest.value.served) followBuilds(workshop);

  const followLink = () => void attempt("open the link", () => openLink(workshop));
  addEventListener("hashchange", followLink);
  // Leaving the page leaves the game, which saves it. A phone may drop a hidden page without warning.
  addEventListener("pagehide", () => stage.scene.value!.close?.(true));
  addEventListener("pageshow", ({ persisted }) => persisted && workshop.play());
  document.addEventListener("visibilitychange", () => document.hidden && stage.rest());
  stage.run();
  if (!location.hash) void attempt("go on with the challenge", () => resumeChallenge(workshop));
  followLink();
}

start().catch((error: unknown) =>
  root.replaceChildren(`Cannot start the simulator: ${messageOf(error)}`),
);
