// A level as each board shows it, drawn by that board's own build.
import type { Level } from "../../../firmware/formats/level/format";
import { modesOf } from "../../../firmware/targets/contents";
import { fits } from "../../../firmware/targets/level-fit";
import { VirtualBoard } from "../../board/board";
import { byId, make } from "../dom";
import { paintScreen } from "../screen";
import type { Workshop } from "../workshop";

export function showPreviews(workshop: Workshop, level: Level | undefined): void {
  const figures = workshop.builds.map(({ target }) => {
    const caption = make("figcaption", {}, target.name);
    const blank = (why: string) =>
      make("figure", {}, make("div", { className: "none" }, why), caption);
    if (!level) return blank("–");
    if (!modesOf(target).includes("maze")) return blank("Built without Maze");
    if (!fits(level, target)) return blank("Too large");
    const board = new VirtualBoard(target, { files: workshop.firmware(target.id, [level]).files });
    board.open();
    board.adder!.start("maze", { level: workshop.manifest.campaign.length + 1, seed: 1 });
    // The first turn takes the ready screen's panel away.
    board.adder!.turn(board.adder!.state().snakes[0].direction);
    const canvas = make("canvas", { role: "img", ariaLabel: `The level on ${target.name}` });
    paintScreen(canvas, board);
    return make("figure", {}, canvas, caption);
  });
  byId("previews").replaceChildren(...figures);
}
