import { expect, test } from "vitest";
import { squeeze } from "../../../firmware/compiler/output/squeeze";
import { seededRandom } from "../../../sim/board/random";

/** As the firmware's `decodeUTF8` does. */
function decode(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length;) {
    const lead = bytes[at++];
    const more = lead >= 0xe0 ? 2 : +(lead >= 0xc0);
    let point = more ? lead & 31 : lead;
    for (let nth = 0; nth < more; nth++) point = (point << 6) | (bytes[at++] & 63);
    text += String.fromCharCode(point);
  }
  return text;
}

test("any text of characters and tokens comes back whole, and one that repeats itself is smaller", () => {
  const random = seededRandom(1);
  const character = () => String.fromCharCode(32 + Math.floor(random() * 165));
  const words = Array.from({ length: 60 }, () => character() + character() + character());
  const texts = Array.from({ length: 40 }, () =>
    Array.from({ length: 50 }, () => words[Math.floor(random() * 80)] ?? character()).join(""),
  );
  const { dictionary, pieces } = squeeze(texts);
  const expanded = pieces.map((codes) =>
    decode(codes.flatMap((code) => dictionary.slice(3 * code, 3 * code + 3))),
  );
  expect(expanded).toEqual(texts);
  expect(pieces.flat().length).toBeLessThan(0.6 * texts.join("").length);
});
