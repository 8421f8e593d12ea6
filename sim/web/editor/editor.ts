import { UserError } from "../../../firmware/tools/errors";
import {
  formatLevel,
  LIMITS,
  STARTS,
  type Level,
  type Spot,
} from "../../../firmware/tools/level/level";
import { deviceName } from "../../../firmware/tools/level/pack";
import { parseLevel } from "../../../firmware/tools/level/parse";
import { unreachable } from "../../../firmware/tools/level/reach";
import { fits, warningsFor } from "../../../firmware/tools/level/warnings";
import { blankLevel, drawn, resized } from "../../draft";
import { toFragment } from "../../links";
import { LiveTimeline } from "../../timeline";
import { byId, download, input, make, onClick, onFile, say, share } from "../dom";
import type { Workshop } from "../workshop";
import { check, Library } from "./library";
import { LevelMap } from "./map";
import { showPreviews } from "./previews";

/** Previews run four builds, so they wait for a pause in the drawing. */
const PREVIEW_MS = 150;
const SMALLEST = 2;

export class Editor {
  private library = new Library();
  private map = new LevelMap((...stroke) => this.draw(...stroke));
  /** Whether the stroke under way has changed anything yet. */
  private stroking = false;
  private previewTimer = 0;

  constructor(private workshop: Workshop) {
    const { library } = this;
    const edit = (id: string, what: string, action: () => void) =>
      onClick(id, what, () => (action(), this.commit()));
    edit("level-new", "add a level", () => library.add(blankLevel()));
    edit(
      "level-delete",
      "delete",
      () => confirm(`Delete "${library.draft.level.name}"?`) && library.remove(),
    );
    edit("undo", "undo", () => library.draft.undo());
    edit("redo", "redo", () => library.draft.redo());
    onClick("level-play", "play the level", () => this.play());
    onClick("level-export", "export", () =>
      download(
        `${deviceName(this.valid().name).replace(/\W+/g, "-").toLowerCase()}.txt`,
        formatLevel(this.valid()),
      ),
    );
    onClick("level-share", "share", () =>
      share("level-link", toFragment({ kind: "level", text: formatLevel(this.valid()) })),
    );
    onFile("level-import", "import", LIMITS.bytes, (bytes) => this.open(bytes));
    byId("level-list").addEventListener("change", () => {
      library.current = +input("level-list").value;
      this.commit();
    });
    byId("level-fields").addEventListener("change", () => this.readFields());
    addEventListener("keydown", (event) => {
      const typing = (event.target as HTMLElement).matches("input[type=text], input[type=number]");
      if (
        byId("levels").hidden ||
        typing ||
        !(event.ctrlKey || event.metaKey) ||
        !/^[zy]$/i.test(event.key)
      )
        return;
      event.preventDefault();
      byId(event.shiftKey || event.key === "y" ? "redo" : "undo").click();
    });
    this.show();
  }

  open(file: Uint8Array | string): void {
    this.library.add(parseLevel(file));
    this.commit();
    say(`Opened "${this.library.draft.level.name}" in the editor.`);
  }

  private valid(): Level {
    const level = check(this.library.draft.level);
    if (typeof level === "string") throw new UserError(level);
    return level;
  }

  private draw(cells: Spot[], begins: boolean, erasing: boolean): void {
    const { draft } = this.library;
    let letter = erasing
      ? "."
      : document.querySelector<HTMLInputElement>("[name=tool]:checked")!.value;
    if (begins) this.stroking = false;
    else if (!"#.".includes(letter)) return;
    // The start tool turns a start that is already there.
    const there = draft.level.rows[cells[0].y]?.[cells[0].x] ?? ".";
    if (letter === ">" && STARTS.includes(there)) letter = STARTS[(STARTS.indexOf(there) + 1) % 4];
    if (
      !draft.change(
        cells.reduce((level, cell) => drawn(level, cell, letter), draft.level),
        this.stroking,
      )
    )
      return;
    this.stroking = true;
    this.commit();
  }

  private readFields(): void {
    const { draft } = this.library;
    const number = (id: string, least: number, most: number) =>
      Math.max(least, Math.min(Math.round(input(id).valueAsNumber) || least, most));
    draft.change({
      ...resized(
        draft.level,
        number("level-columns", SMALLEST, LIMITS.columns),
        number("level-rows", 1, LIMITS.rows),
      ),
      name: input("level-name").value,
      goal: number("level-goal", 1, LIMITS.goal),
      length: number("level-length", 1, LIMITS.length),
      wrap: input("level-wrap").checked,
    });
    this.commit();
  }

  private play(): void {
    const { workshop } = this;
    const level = this.valid();
    const firmware = workshop.firmware(workshop.boardId, [level]);
    if (!fits(level, firmware.target))
      throw new UserError(`it is too large for ${firmware.target.name}`);
    say("");
    workshop.stage.show(() => {
      // The player's settings apply, but a trial sets no record and replaces no saved game.
      const makeBoard = workshop.boardMaker(firmware, workshop.savesOf(workshop.boardId));
      const timeline = new LiveTimeline((clock) => [makeBoard({ clock })]);
      timeline.act(([board]) =>
        board.adder!.start("maze", { level: workshop.manifest.campaign.length + 1 }),
      );
      return { timeline, title: `Trying "${level.name}"` };
    });
    byId("devices").focus();
  }

  private commit(): void {
    this.library.store();
    this.show();
  }

  private show(): void {
    const { library, workshop } = this;
    const { level, canUndo, canRedo } = library.draft;
    const checked = check(level);
    const valid = typeof checked === "string" ? undefined : checked;
    workshop.drafts = library.finished;

    byId("level-list").replaceChildren(
      ...library.drafts.map((draft, i) => make("option", { value: String(i) }, draft.level.name)),
    );
    const fields = {
      list: library.current,
      name: level.name,
      goal: level.goal,
      length: level.length,
      columns: level.rows[0].length,
      rows: level.rows.length,
    };
    for (const [field, value] of Object.entries(fields))
      input(`level-${field}`).value = String(value);
    input("level-wrap").checked = level.wrap;
    input("undo").disabled = !canUndo;
    input("redo").disabled = !canRedo;
    byId("level-link").hidden = true;

    const notes = valid
      ? warningsFor(
          valid,
          workshop.builds.map(({ target }) => target),
        )
      : [checked as string];
    byId("level-notes").replaceChildren(
      ...notes.map((note) => make("li", { className: valid ? "warning" : "error" }, note)),
    );
    this.map.show(level, valid ? unreachable(valid) : []);
    clearTimeout(this.previewTimer);
    this.previewTimer = setTimeout(() => showPreviews(workshop, valid), PREVIEW_MS);
  }
}
