// Lets the player try a replay's game for themselves, and answer it. It costs them no game and no record.
import { formatLevel } from "../../firmware/formats/level/format";
import { packLevels } from "../../firmware/formats/level/pack";
import { parseLevel } from "../../firmware/formats/level/parse";
import { unpackLevel } from "../../firmware/formats/level/unpack";
import { levelsKindOf, PUZZLES } from "../../firmware/formats/names";
import { grafted, isOfGames } from "../../firmware/formats/progress";
import { parseReplay, type Replay } from "../../firmware/formats/replay/format";
import { optionsOf, ReplayPlayer } from "../../firmware/formats/replay/player";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { filesFor, runReplay } from "../../firmware/formats/replay/run";
import { toFragment } from "../../firmware/formats/share";
import { levelsFileOf, type Files } from "../../firmware/formats/storage";
import { featuresOf } from "../../firmware/targets/contents";
import type { Firmware } from "../../firmware/targets/firmware";
import type { State } from "../../src/adder";
import { isCampaign } from "../../src/engine/mode";
import { campaignLength } from "../../src/engine/packed-levels";
import { VirtualBoard } from "../board/board";
import { LiveTimeline } from "../timeline/live";
import { misfitOf } from "../timeline/replayed";
import { localSeconds } from "./local-time";
import { copyLink, linkTo } from "./parts/links";
import { turnToDevices } from "./stage/view";
import type { Workshop } from "./workshop";

const SECONDS_A_DAY = 86_400;
/** For this tab alone. */
const KEPT = "adder.challenge";

const isOfDaily = (tag: string) => /^daily:|^total:streak$/.test(tag);

/** A replay holds only the levels that it came to. The challenge goes on through the rest of their campaign. */
function levelsFor(replay: Replay, { files }: Firmware): Files {
  const name = levelsFileOf(replay.mode);
  const { levels, foodAnywhere } = replay.arena;
  if (!isCampaign(levelsKindOf(replay.mode)) || replay.mode === PUZZLES) return filesFor(replay);
  const campaign = Array.from({ length: campaignLength(files[name]) }, (_, nth) =>
    unpackLevel(files[name], nth + 1, false),
  );
  const played = levels.map((text) => parseLevel(text));
  const last = campaign.map(formatLevel).indexOf(formatLevel(played.at(-1)!));
  const rest = last < 0 ? [] : campaign.slice(last + 1);
  return { [name]: packLevels([...played, ...rest], [], foodAnywhere) };
}

/** A save whose record is the replay's, so that the device praises only a better game. It has the player's settings. */
function savesAfter(replay: Replay, { target, files }: Firmware, own: Files): Files {
  const board = new VirtualBoard(target, { files });
  board.open();
  const wake = () => board.clock.run(Math.min(board.clock.untilNext(), 1000));
  for (const player = new ReplayPlayer(replay, { ...board.adder!, wake }); player.step(););
  // A game that is given up counts too.
  board.adder!.start(replay.mode, optionsOf(replay));
  board.reset();
  return grafted(board.saves, own, (tag) => tag.startsWith("set:"));
}

function verdictOf(mine: State, replay: Replay): string {
  const theirs = runReplay(replay);
  const isPuzzle = replay.mode === PUZZLES;
  if (isPuzzle && !theirs.outcome) return `You won: you solved it, in ${mine.tick} moves.`;
  const [own, other] = isPuzzle ? [mine.tick, theirs.ticks] : [mine.score, theirs.score];
  const counts = `${own} to ${other}${isPuzzle ? " moves" : ""}`;
  if (own === other) return `A draw: ${counts}.`;
  return `${own > other !== isPuzzle ? "You" : "Your friend"} won by ${Math.abs(own - other)}: ${counts}.`;
}

function keep(replay?: Replay): void {
  try {
    if (replay) sessionStorage.setItem(KEPT, JSON.stringify(replay));
    else sessionStorage.removeItem(KEPT);
  } catch {
    // It lasts until a reload, then.
  }
}

/** The one that this tab was in before a reload. */
export function resumeChallenge(workshop: Workshop): void {
  const text = sessionStorage.getItem(KEPT);
  keep();
  if (text) playSameGame(workshop, parseReplay(text));
}

/** Today's daily game counts for the player's own medals and streak. */
export function playSameGame(workshop: Workshop, replay: Replay): void {
  const { stage } = workshop;
  const own = workshop.firmware();
  const isOwn = !misfitOf(replay, own.target);
  const built = isOwn ? own : workshop.firmware(replay.board);
  const isToday =
    isOwn &&
    replay.day === Math.floor(localSeconds() / SECONDS_A_DAY) &&
    featuresOf(own.target).includes("daily");
  const firmware = { ...built, files: { ...built.files, ...levelsFor(replay, built) } };
  const theirs = runReplay(replay);
  const aim = replay.mode === PUZZLES ? `${theirs.ticks} moves` : theirs.score;
  const title =
    `${isToday ? "Today's game" : "The same game"}, to beat ${aim}` +
    (isOwn ? "" : `. It does not fit ${own.target.name}, so it is on ${built.target.name}.`);

  stage.show(() => {
    const memory = workshop.memoryOf(own.target.id);
    const before = isToday ? memory.saves : savesAfter(replay, firmware, memory.saves);
    function onSave(saves: Files): void {
      if (!isToday) return;
      memory.claim();
      memory.replaceSaves(grafted(memory.saves, saves, isOfDaily));
    }
    const makeBoard = workshop.boardMaker(firmware, {
      saves: grafted(before, {}, isOfGames),
      onSave,
    });
    const timeline = new LiveTimeline((clock) => [makeBoard({ clock })]);
    let screen: State["screen"] | undefined;

    function lastGame(): Replay {
      stage.rest();
      const saves = timeline.boards[0].saves;
      return replayFromSaves(built.target.id, { ...firmware.files, ...saves });
    }

    async function answer(): Promise<void> {
      const link = linkTo(toFragment({ kind: "replay", text: JSON.stringify(lastGame()) }));
      stage.amend({ link });
      await copyLink(link);
    }

    function start(): void {
      timeline.act(([board]) => {
        if (!board.adder) board.open();
        if (isToday) board.adder!.start("daily");
        else board.adder!.start(replay.mode, optionsOf(replay));
      });
      screen = "ready";
      turnToDevices();
    }
    const again = { label: "Start again", run: () => (start(), stage.amend(unplayed)) };
    const unplayed = { title, action: again, link: undefined };

    /** Whatever leads out of the game leads back into it, but for a look at its lesson. */
    function watch(state: State | undefined): void {
      const was = screen;
      screen = state?.screen;
      if (timeline.position < timeline.length || screen === was) return;
      if (state?.screen === "over")
        stage.amend({
          title: verdictOf(state, replay),
          action: { label: "Send the answer", run: answer },
        });
      else if (was === "over" || timeline.boards[0].adder?.menu()) again.run();
    }

    start();
    keep(replay);
    return {
      ...unplayed,
      timeline,
      watch,
      lastGame,
      close(isPageClosing) {
        timeline.act(([board]) => board.reset());
        if (!isPageClosing) keep();
      },
    };
  });
}
