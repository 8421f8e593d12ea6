// Writes the file that firmware/drivers/pixels.ts draws from.
import { Ink, storedAs, tileHeight, tileScale, type Display } from "../../../src/view/surface";
import {
  COLOUR_DEPTH,
  COLOUR_SCENE_TILE,
  MONO_DEPTH,
  MONO_SCENE_TILE,
} from "../../drivers/art-files";
import { wordBytes } from "../../formats/bytes";
import { packFonts } from "./fonts";
import { palettes } from "./inks";
import { drawScenes } from "./scenes";
import { packBits, readSheet, type Picture } from "./sheet";
import { heightened } from "./sizes";
import { packStencils } from "./stencils";
import { drawTiles } from "./tiles";

const BLANK_ON_MONO = [Ink.Floor, Ink.Eye, Ink.Mortar];

/** By Part. */
export function packArt(display: Display, modes: string[], hasIcons = false): number[][] {
  if (display.colours === "text") return [];
  const mono = display.colours === "mono";
  const isSolid = (ink: Ink) => +!BLANK_ON_MONO.includes(ink);
  const pack = (picture: Picture) =>
    mono
      ? packBits(picture.flat().map(isSolid), MONO_DEPTH)
      : packBits(picture.flat(), COLOUR_DEPTH);
  const [small, large = []] = packFonts(display);
  const sceneTile = mono ? MONO_SCENE_TILE : COLOUR_SCENE_TILE;
  const tiles = display.tiles.map((width, tile) => {
    // A size that is shown at two scales is stored once.
    if (storedAs(display, tile) < tile) return [];
    const scale = tileScale(display, tile);
    const height = tileHeight(display, tile) / scale;
    const frames = drawTiles(width / scale, mono).map((frame) => heightened(frame, height));
    return [...frames.flatMap(pack), ...packStencils(frames)];
  });
  return [
    palettes(display).flat().flatMap(wordBytes),
    display.logoScale ? pack(readSheet("logo.txt").get("logo")!) : [],
    display.scene ? drawScenes(sceneTile, modes, hasIcons).flatMap(pack) : [],
    small,
    large,
    ...tiles,
  ];
}
