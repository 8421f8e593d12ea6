// The level editor.
import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { UserError } from "../../../firmware/formats/errors";
import {
  formatLevel,
  isPuzzle,
  LIMITS,
  PORTALS,
  PUZZLE_LETTERS,
  spotsOf,
  STARTS,
  type Level,
  type Spot,
} from "../../../firmware/formats/level/format";
import { deviceName } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { blindSpots } from "../../../firmware/formats/level/blind";
import { unreachable } from "../../../firmware/formats/level/reach";
import { describeVerdict, withSolution } from "../../../firmware/formats/level/solve";
import { toFragment } from "../../../firmware/formats/share";
import { LEVEL_TILES, PUZZLE_TILES } from "../../../firmware/formats/tiles";
import { warningsFor } from "../../../firmware/targets/level-fit";
import { blankLevel, blankPuzzle, drawn } from "../editor/draft";
import { Fields } from "../editor/fields";
import { check, type Library } from "../editor/library";
import { LevelMap } from "../editor/map";
import { Previews } from "../editor/previews";
import { tryLevel } from "../editor/trial";
import { useVerdict } from "../editor/verdict";
import { download } from "../files";
import { say } from "../notice";
import { Button, Choice, FileButton } from "../parts/controls";
import { LinkField, useSharedLink } from "../parts/links";
import type { Workshop } from "../workshop";

/** Each is a letter, a label and, where that is short, a name. */
const TOOLS: [string, string, string?][] = [
  ...LEVEL_TILES.filter(({ letter }) => !PORTALS.includes(letter)).map(
    ({ letter, name }): [string, string] => [letter, name],
  ),
  [".", "Floor"],
  [">", "Start"],
  ["1", "Portal 1"],
  ["2", "2", "Portal 2"],
  ["3", "3", "Portal 3"],
];
const PUZZLE_TOOLS = PUZZLE_TILES.map(({ letter, name }): [string, string] => [letter, name]);

export function openLevel(library: Library, file: Uint8Array | string): void {
  const level = parseLevel(file);
  if (library.add(level)) say(`Opened "${level.name}" in the editor.`);
  else
    say(
      `This browser cannot store "${level.name}". You can edit it now, but it will be gone after a reload.`,
      true,
    );
}

function useUndoKeys(library: Library, isShown: boolean): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isTyping = (event.target as HTMLElement).matches(
        "input[type=text], input[type=number]",
      );
      if (!isShown || isTyping || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key))
        return;
      event.preventDefault();
      if (event.shiftKey || event.key === "y") library.edit((draft) => draft.redo());
      else library.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [isShown]);
}

export function Levels({ workshop, isShown }: { workshop: Workshop; isShown: boolean }) {
  const { library } = workshop;
  const level = library.current.value;
  const [{ canUndo }, { canRedo }] = [library, library.draft];
  const text = useComputed(() => formatLevel(library.current.value));
  const found = useComputed(() => (void text.value, check(library.current.peek()))).value;
  const valid = typeof found === "string" ? undefined : found;
  const notes = valid
    ? warningsFor(
        valid,
        workshop.builds.value.map(({ target }) => target),
      )
    : [found as string];
  const verdict = useVerdict(valid);
  const tool = useSignal("#");
  /** Whether the stroke under way has changed anything yet. */
  const isStroking = useRef(false);
  const { link, share } = useSharedLink(() => text.value);
  useUndoKeys(library, isShown);

  function finished(): Level {
    if (!valid) throw new UserError(found as string);
    return verdict ? withSolution(valid, verdict) : valid;
  }

  function draw(cells: Spot[], begins: boolean, erasing: boolean): void {
    let letter = erasing ? "." : tool.value;
    if (begins) isStroking.current = false;
    else if ((STARTS + PORTALS).includes(letter)) return;
    library.edit((draft) => {
      // The start tool turns a start that is already there.
      const there = draft.level.rows[cells[0].y]?.[cells[0].x] ?? ".";
      if (letter === ">" && STARTS.includes(there))
        letter = STARTS[(STARTS.indexOf(there) + 1) % 4];
      const next = cells.reduce((sketch, cell) => drawn(sketch, cell, letter), draft.level);
      if (draft.change(next, isStroking.current)) isStroking.current = true;
    });
  }

  const hasPieces = spotsOf(level.rows, PUZZLE_LETTERS).length > 0;
  const fileName = () => `${deviceName(finished().name).replace(/\W+/g, "-").toLowerCase()}.txt`;
  return (
    <>
      <div class="row">
        <select
          id="level-list"
          class="grow"
          aria-label="Your levels"
          value={level.id}
          onChange={(event) => library.choose(event.currentTarget.value)}
        >
          {library.entries.value.map(({ id }, place) => (
            <option key={id} value={id}>
              {library.labels.value[place]}
            </option>
          ))}
        </select>
        <Button id="level-new" what="add a level" run={() => library.add(blankLevel())}>
          New
        </Button>
        <Button id="puzzle-new" what="add a puzzle" run={() => library.add(blankPuzzle())}>
          New puzzle
        </Button>
        <Button
          id="level-delete"
          what="delete"
          run={() => confirm(`Delete "${level.name}"?`) && library.remove()}
        >
          Delete
        </Button>
        <Button
          id="level-play"
          main
          what="play the level"
          run={() => tryLevel(workshop, finished())}
        >
          Play
        </Button>
        <Button
          id="level-duel"
          what="play the duel"
          disabled={spotsOf(level.rows, STARTS).length < 2}
          title="Needs two starts"
          run={() => tryLevel(workshop, finished(), "duel")}
        >
          Duel
        </Button>
      </div>
      <div class="row">
        <Choice
          label="Tool"
          options={hasPieces ? [...TOOLS, ...PUZZLE_TOOLS] : TOOLS}
          value={tool.value}
          set={(letter) => (tool.value = letter)}
        />
        <Button id="undo" what="undo" aria-disabled={!canUndo} run={() => library.undo()}>
          Undo
        </Button>
        <Button
          id="redo"
          what="redo"
          aria-disabled={!canRedo}
          run={() => library.edit((draft) => draft.redo())}
        >
          Redo
        </Button>
      </div>
      <LevelMap
        level={level}
        faults={{ lost: valid ? unreachable(valid) : [], blind: valid ? blindSpots(valid) : [] }}
        draw={draw}
      />
      <ul id="level-notes" aria-live="polite">
        {notes.map((note) => (
          <li key={note} class={valid ? "warning" : "error"}>
            {note}
          </li>
        ))}
      </ul>
      {valid && isPuzzle(valid) && (
        <p class="row">
          <span id="verdict" class="grow" aria-live="polite">
            {verdict ? `This puzzle is ${describeVerdict(verdict)}.` : "Thinking…"}
          </span>
          <Button
            id="level-solve"
            what="play the solution"
            disabled={!verdict?.moves}
            run={() => tryLevel(workshop, finished(), undefined, verdict!.moves)}
          >
            Play the solution
          </Button>
        </p>
      )}
      <p id="map-help" class="help">
        Drag to draw, or use the arrows with Space or Shift. The right button and Delete erase.
        Start turns a start, and a second one makes a duel arena.
      </p>
      <Fields key={level.id} library={library} />
      <div class="row">
        <FileButton
          id="level-import"
          what="import"
          limit={LIMITS.bytes}
          open={(bytes) => openLevel(library, bytes)}
        >
          Import…
        </FileButton>
        <Button
          id="level-export"
          what="export"
          run={() => download(fileName(), formatLevel(finished()))}
        >
          Export
        </Button>
        <Button
          id="level-share"
          what="share"
          run={() => share(toFragment({ kind: "level", text: formatLevel(finished()) }))}
        >
          Share link
        </Button>
      </div>
      {link && <LinkField id="level-link" label="Link to the level" link={link} />}
      {isShown && <Previews workshop={workshop} level={valid} />}
    </>
  );
}
