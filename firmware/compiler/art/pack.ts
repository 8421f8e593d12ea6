// Writes the files that firmware/drivers/pixels.ts draws from.
import { Ink, type Display } from "../../../src/view/screen";
import {
  ArtFile,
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
import { packStencils } from "./stencils";
import { drawTiles } from "./tiles";

const BLANK_ON_MONO = [Ink.Floor, Ink.Eye, Ink.Mortar];

/** `modes` is how far along MODES the build goes. */
export function packArt(display: Display, modes: number): Record<string, Uint8Array> {
  if (display.colours === "text") return {};
  const mono = display.colours === "mono";
  const isSolid = (ink: Ink) => +!BLANK_ON_MONO.includes(ink);
  const pack = (picture: Picture) =>
    mono
      ? packBits(picture.flat().map(isSolid), MONO_DEPTH)
      : packBits(picture.flat(), COLOUR_DEPTH);
  const files: Record<string, number[]> = {
    [ArtFile.Inks]: palettes(display).flat().flatMap(wordBytes),
  };
  if (display.logoScale) files[ArtFile.Logo] = pack(readSheet("logo.txt").get("logo")!);
  packFonts(display).forEach((bytes, font) => (files[ArtFile.Font + font] = bytes));
  if (display.scene)
    files[ArtFile.Scenes] = drawScenes(mono ? MONO_SCENE_TILE : COLOUR_SCENE_TILE, modes).flatMap(
      pack,
    );
  for (const size of display.stored ?? display.tiles) {
    const tiles = drawTiles(size, mono);
    files[ArtFile.Tiles + size] = [...tiles.flatMap(pack), ...packStencils(tiles)];
  }
  return Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, Uint8Array.from(bytes)]),
  );
}
