import { UserError } from "../../../firmware/formats/errors";
import {
  formatLevel,
  LIMITS,
  STARTS,
  type Level,
  type Spot,
} from "../../../firmware/formats/level/format";
import { deviceName } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { unreachable } from "../../../firmware/formats/level/reach";
import { toFragment } from "../../../firmware/formats/share";
import { warningsFor } from "../../../firmware/targets/level-fit";
import { byId, download, input, make, onClick, onFile, say, share } from "../dom";
import type { Workshop } from "../workshop";
import { blankLevel, drawn } from "./draft";
import { readFields, showFields } from "./fields";
import { check, Library } from "./library";
import { LevelMap } from "./map";
import { showPreviews } from "./previews";
import { tryLevel } from "./trial";

/** Previews run four builds, so they wait for a pause in the drawing. */
const PREVIEW_MS = 150;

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
    onClick("level-play", "play the level", () => tryLevel(workshop, this.valid()));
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
    byId("level-fields").addEventListener("change", () => {
      library.draft.change(readFields(library.draft.level));
      this.commit();
    });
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
    input("level-list").value = String(library.current);
    showFields(level);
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
