import { useMemo } from "preact/hooks";
import { quote, UserError } from "../../../firmware/formats/errors";
import {
  formatReplay,
  parseReplay,
  REPLAY_LIMITS,
  type Replay,
} from "../../../firmware/formats/replay/format";
import { describeReplay } from "../../../firmware/formats/replay/run";
import { toFragment } from "../../../firmware/formats/share";
import { ReplayTimeline } from "../../timeline/replayed";
import { playSameGame } from "../challenge";
import { download } from "../files";
import { say } from "../notice";
import { Button, FileButton } from "../parts/controls";
import { LinkField, useSharedLink } from "../parts/links";
import { turnToDevices } from "../stage/view";
import type { Workshop } from "../workshop";

/** Shows it on the board that it was played on. Leaving it goes back to the chosen one. */
export function watchReplay(workshop: Workshop, replay: Replay): void {
  if (!workshop.builds.value.some(({ target }) => target.id === replay.board))
    throw new UserError(`unknown board ${quote(replay.board)}`);
  const timeline = new ReplayTimeline(replay, workshop.firmware(replay.board));
  const action = { label: "Play this game", run: () => playSameGame(workshop, replay) };
  workshop.stage.show(() => ({ timeline, title: "Replay", action }));
  say("");
  turnToDevices();
}

export function Replays({ workshop }: { workshop: Workshop }) {
  const { stage } = workshop;
  const { timeline } = stage.scene.value!;
  const onShow = timeline instanceof ReplayTimeline ? timeline.replay : undefined;
  const about = useMemo(() => onShow && describeReplay(onShow), [onShow]);
  const memory = workshop.memoryOf(workshop.boardId.value);
  const { link, share } = useSharedLink(() => onShow ?? memory.lastGame.value);

  function lastGame(): Replay {
    const own = stage.scene.peek()!.lastGame;
    if (own) return own();
    // A game reaches the saves when it is paused or over.
    stage.rest();
    return memory.recallGame(workshop.firmware().files);
  }

  function save(): void {
    const replay = onShow ?? lastGame();
    download(`${replay.mode}.replay.json`, formatReplay(replay));
  }

  return (
    <>
      <h2>Replays</h2>
      <p>
        Every board keeps its last game. Watch it here and scrub it with the slider, or open one
        from a real device, by the Install tab or <code>adder pull</code>. Save and Share take the
        replay that is showing, or else the last game.
      </p>
      <div class="row">
        <Button id="replay-watch" main what="replay" run={() => watchReplay(workshop, lastGame())}>
          Watch the last game
        </Button>
        <FileButton
          id="replay-open"
          what="open"
          limit={REPLAY_LIMITS.bytes}
          open={(bytes) => watchReplay(workshop, parseReplay(bytes))}
        >
          Open…
        </FileButton>
        <Button id="replay-save" what="save a replay" run={save}>
          Save
        </Button>
        <Button
          id="replay-share"
          what="share a replay"
          run={() =>
            share(toFragment({ kind: "replay", text: JSON.stringify(onShow ?? lastGame()) }))
          }
        >
          Share link
        </Button>
      </div>
      {link && <LinkField id="replay-link" label="Link to the replay" link={link} />}
      <p id="replay-about" class="figure">
        {about}
      </p>
    </>
  );
}
