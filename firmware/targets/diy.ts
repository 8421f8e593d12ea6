// The board that flash.config.json describes.
import { Levels } from "../../src/engine/mode";
import { MODES } from "../../src/engine/modes";
import { tileSize } from "../../src/view/fit";
import { readWiring, type Diy } from "../formats/diy";
import type { Level } from "../formats/level/format";
import { MODE_NAMES } from "../formats/names";
import type { Role } from "../drivers/wiring";
import { USUAL_BLOCKS } from "./budgets";
import { SPARE } from "./contents";
import { fits, LEAST_LEVEL_TILE } from "./level-fit";
import { measureDisplay } from "./measure";
import type { Button, Target } from "./target";

export const DIY = "diy";
const USUAL_KB = 30;

/** The smallest tile in which a mode's things can be told apart. */
const LEAST_TILES: Record<string, number | undefined> = {
  retro: 2,
  duel: 2,
  hunt: 4,
  quest: LEAST_LEVEL_TILE,
};

/** By the number of buttons: what left, right, up, down and select do in a menu. See boards/diy.ts. */
function buttonFor(role: Role, count: number): Button {
  const menus: Record<Role, Button["menu"]> = {
    left: count === 2 ? "down" : count === 3 ? "up" : "back",
    right: count === 3 ? "down" : "select",
    up: "up",
    down: "down",
    select: "select",
  };
  const places: Record<Role, Pick<Button, "side" | "at">> = {
    left: { side: "left", at: 0.82 },
    right: { side: "right", at: 0.82 },
    up: { side: "left", at: 0.18 },
    down: { side: "left", at: 0.5 },
    select: { side: "right", at: 0.18 },
  };
  return { ...places[role], menu: menus[role], role };
}

/** `setup` is the owner's code, if the screen has any. */
export function diyTarget(diy: Diy, campaign: Level[], setup?: string): Target {
  const wiring = readWiring(diy);
  const budget = (diy.budget ?? USUAL_KB) * 1024;
  const modes = MODES.map((make) => make());
  const arenas = [
    ...modes.flatMap(({ width, height }) => (width ? [[width, height]] : [])),
    ...campaign.map(({ rows }) => [rows[0].length, rows.length]),
  ] as [number, number][];
  const target: Target = {
    id: DIY,
    name: "DIY board",
    models: [],
    display: measureDisplay(wiring, budget, arenas),
    start: "boot",
    budget,
    ram: USUAL_BLOCKS,
    turns: 1024,
    modes: "all",
    features: ["looks", "grid", "sound", "records", "stars"],
    spare: SPARE,
    buttons: wiring.roles.map((role) => buttonFor(role, wiring.roles.length)),
    wiring,
    setup,
  };
  const lacksCampaign = !campaign.every((level) => fits(level, target));
  const tooLarge = MODE_NAMES.filter((name, index) => {
    const { width, height, levels } = modes[index];
    if (levels === Levels.Campaign) return lacksCampaign;
    return width && !(tileSize(target.display, width, height!)! >= (LEAST_TILES[name] ?? 1));
  });
  return { ...target, tooLarge, lacksCampaign };
}
