// A drawing of what joins to what, for a board of the owner's own.
import type { Wiring } from "../../firmware/drivers/wiring";
import { pinsOf } from "../../firmware/formats/diy";

/** The board's end of a wire, and the part's. */
type Wire = [pin: string, mark: string];

const WIDTH = 420;
const ROW = 20;
const BOX = 110;
const COLOURS: Record<string, string | undefined> = { GND: "#333", "3.3 V": "#d22" };
const POWER: Wire[] = [
  ["3.3 V", "VCC"],
  ["GND", "GND"],
];

function partsOf(wiring: Wiring): [name: string, wires: Wire[]][] {
  const wiresOf = (part: string) =>
    pinsOf(wiring).flatMap(([key, pin]): Wire[] =>
      key.startsWith(`${part}.`) ? [[pin, key.slice(part.length + 1)]] : [],
    );
  const marked = (wires: Wire[]) => wires.map(([pin, mark]): Wire => [pin, mark.toUpperCase()]);
  const buttons = wiresOf("buttons").filter(([pin]) => !pin.startsWith("BTN"));
  const closingTo = (pull: string) =>
    buttons.filter(([pin]) => wiring.pulls[wiring.buttons.indexOf(pin)] === pull);
  const parts: [string, own: Wire[], shared: Wire[]][] = [
    [wiring.driver.toUpperCase(), marked(wiresOf("screen")), POWER],
    ["Joystick", marked(wiresOf("joystick")), POWER],
    ["Buttons", closingTo("input_pullup"), [["GND", "other legs"]]],
    ["Buttons", closingTo("input_pulldown"), [["3.3 V", "other legs"]]],
    ["Buzzer", wiring.buzzer ? [[wiring.buzzer, "+"]] : [], [["GND", "-"]]],
  ];
  return parts.flatMap(([name, own, shared]) => (own.length ? [[name, [...own, ...shared]]] : []));
}

const text = (x: number, y: number, words: string, more = "") =>
  `<text x="${x}" y="${y + 4}" ${more}>${words}</text>`;
const box = (x: number, y: number, height: number, fill: string) =>
  `<rect x="${x}" y="${y}" width="${BOX}" height="${height}" rx="6" fill="${fill}"/>`;
const title = (x: number, y: number, words: string) =>
  text(x + BOX / 2, y, words, 'text-anchor="middle" font-weight="bold"');

/** SVG. A pin's name is only letters and digits, by the config's schema. */
export function drawWiring(wiring: Wiring, board = "Board"): string {
  const [left, right] = [10, WIDTH - 10 - BOX];
  const shapes: string[] = [];
  let top = 10;
  for (const [name, wires] of partsOf(wiring)) {
    const height = (wires.length + 1.4) * ROW;
    shapes.push(box(right, top, height, "#cfe0f5"), title(right, top + 14, name));
    wires.forEach(([pin, mark], nth) => {
      const y = top + (nth + 1.7) * ROW;
      const stroke = COLOURS[pin] ?? `hsl(${(nth * 47 + 90) % 360} 60% 42%)`;
      shapes.push(
        `<path d="M${left + BOX} ${y}H${right}" stroke="${stroke}" stroke-width="3"/>`,
        text(left + BOX - 8, y, pin, 'text-anchor="end"'),
        text(right + 8, y, mark),
      );
    });
    top += height + 10;
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${top}" viewBox="0 0 ${WIDTH} ${top}" font-family="sans-serif" font-size="13">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    box(left, 10, top - 20, "#cdebd0"),
    title(left, 24, board),
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
