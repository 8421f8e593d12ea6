import { expect } from "vitest";
import { scenario } from "../support/scenario";

const lines = (device) =>
  String.fromCharCode(...device.pixels())
    .match(/.{52}/g)
    .map((line) => line.trimEnd());

scenario(
  "it is played by keys, and drawn in characters with the score below",
  ["console"],
  (device) => {
    device.start("classic", { seed: 7 });
    device.type("D");
    device.ticks(3);
    // An arrow's escape sequence may arrive in pieces.
    for (const piece of ["\x1b", "[", "B"]) device.type(piece);
    const { food } = device.ticks();
    const screen = lines(device);
    expect([screen[0], screen[21]]).toEqual(["#".repeat(22), "#".repeat(22)]);
    expect(screen.slice(6, 8).map((line) => line.slice(7, 11))).toEqual([" oo ", "  0 "]);
    expect(screen[food[1] + 1][food[0] + 1]).toBe("F");
    expect(screen[22]).toMatch(/^Score 0 +Speed 6$/);
  },
);

scenario("an arrow stands for the head until it has turned", ["console"], (device) => {
  device.start("classic", { seed: 7, speed: 1 });
  device.key("d");
  device.ticks(3);
  device.key("s");
  expect(lines(device)[6]).toContain("oov");
  device.ticks();
  expect(lines(device).slice(6, 8).join()).toMatch(/ oo .* 0 /);
});

scenario("game over names its cause", ["console"], (device) => {
  device.start("classic", { length: 9 });
  for (const key of "dsaw") {
    device.type(key);
    device.ticks();
  }
  device.ticks();
  expect(lines(device).join("\n")).toContain("Bit your tail");
});

for (const key of ["x", "\x03"])
  scenario(
    `${JSON.stringify(key)} gives the prompt back, leaves nothing running and keeps the game`,
    ["console"],
    (device) => {
      device.type(" s");
      device.ticks(2);
      device.type(key);
      device.run(1000);
      expect([device.ask("E.getConsole()"), device.ask("typeof adder"), device.timers()]).toEqual([
        "USB",
        "undefined",
        0,
      ]);
      expect(lines(device).join("")).not.toContain("#");
      device.launch();
      expect(lines(device)[3]).toMatch(/^> Continue/);
    },
  );
