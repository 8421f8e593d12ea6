// Makes the pictures in docs/pictures from the built game.
import { mkdirSync, writeFileSync } from "node:fs";
import { BOARDS, configFor, type BoardName } from "../../bin/support/starter";
import { ownPath } from "../../firmware/disk/paths";
import { parseConfig } from "../../firmware/formats/config";
import { readWiring } from "../../firmware/formats/diy";
import { GifRecorder } from "../../sim/pictures/gif";
import { enlarge, type Picture } from "../../sim/pictures/picture";
import { toPng } from "../../sim/pictures/png";
import { drawWiring } from "../../sim/pictures/wiring";
import { botGame } from "../support/bots";
import { HANDHELDS } from "../support/built";
import type { Device } from "../support/device";
import { driven } from "../support/diy";
import { clearUp } from "../support/loopback";
import { cue, playThrough } from "../support/replays";
import { openVirtual } from "../support/virtual";
import { sheet } from "./layout";
import { photographPage } from "./page";
import { tourScreens } from "./tour";

const SHEETS = {
  screens: ["title", "ready", "classic", "over"],
  modes: ["retro", "wrap", "maze", "hunt", "duel"],
  progress: ["quest", "starred", "stars", "finale", "records"],
  looks: ["neon", "rainbow-grid", "plain-other-theme"],
};
const BACKDROP = 0xff3c4633;
const FRAME_MS = 110;

function write(name: string, bytes: Uint8Array): void {
  mkdirSync(ownPath("docs/pictures"), { recursive: true });
  writeFileSync(ownPath("docs/pictures", name), bytes);
  console.log(`docs/pictures/${name}`);
}

function shoot(device: Device): Picture {
  const { display } = device.target;
  return enlarge(
    { ...display, pixels: device.pixels() },
    Math.max(Math.floor(256 / display.width), 1),
  );
}

const tours = HANDHELDS.map((board) => {
  const device = openVirtual(board);
  const screens = new Map<string, Picture>();
  tourScreens(device, (name) => screens.set(name, shoot(device)));
  return screens;
});
for (const [name, screens] of Object.entries(SHEETS)) {
  const pictures = tours
    .filter((tour) => screens.every((screen) => tour.has(screen)))
    .flatMap((tour) => screens.map((screen) => tour.get(screen)!));
  write(`${name}.png`, toPng(sheet(pictures, screens.length, 12, BACKDROP)));
}

const watch = openVirtual("banglejs2");
const puzzles = [1, 11, 21, 31, 41, 51].map(
  (level) => (watch.start("puzzle", { level }), shoot(watch)),
);
write("puzzles.png", toPng(sheet(puzzles, 6, 12, BACKDROP)));

for (const [id, { name }] of Object.entries(BOARDS)) {
  const { diy } = parseConfig(configFor(id === "pico" ? "ssd1306" : "st7789", id as BoardName));
  write(`wiring-${id}.svg`, Buffer.from(drawWiring(readWiring(diy!), name)));
}

const wired = await driven("oled", "strip", "nokia", "colour");
const menus = wired.map((board) => shoot(openVirtual(board)));
const plays = wired.map((board) => {
  const device = openVirtual(board);
  playThrough(device, botGame(board, "classic", 100, { big: true }));
  return shoot(device);
});
write("diy.png", toPng(sheet([...menus, ...plays], wired.length, 12, BACKDROP)));
clearUp();

const games = [
  botGame("banglejs1", "maze", 200, { level: 9, length: 12 }),
  botGame("banglejs2", "duel", 200, { rival: 3, length: 10, seed: 2 }),
  botGame("pixljs", "retro", 200, { length: 12, seed: 5 }),
];
const devices = games.map((game) => openVirtual(game.board));
const players = games.map((game, i) => cue(devices[i], game));
const recorder = new GifRecorder();
let frame = 0;
for (; frame < 110; frame++) {
  for (const player of players) player.step();
  recorder.add(sheet(devices.map(shoot), devices.length, 16, BACKDROP), frame * FRAME_MS);
}
write("adder.gif", recorder.finish(frame * FRAME_MS));
write("simulator.png", await photographPage());
