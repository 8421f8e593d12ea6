// Code that seldom runs is stored as one byte for each one to three characters, by a dictionary made for it.
// The device expands it by two native calls. `E.mapInPlace` gives each byte its three-byte entry, and
// `E.decodeUTF8` takes the slack out: an entry pads a character by spelling it as an overlong sequence.

export const DICTIONARY_CODES = 256;
const ENTRY_BYTES = 3;

/** `decodeUTF8` takes a byte from here on for the start of a sequence. */
const FIRST_LEAD = 0xc0;

const spelt = (code: number, bytes: number): number[] =>
  [
    [code],
    [0xc0 | (code >> 6), 0x80 | (code & 63)],
    [0xe0, 0x80 | (code >> 6), 0x80 | (code & 63)],
  ][bytes - 1];

/** The three bytes that decode to a word, if there are any. */
function entryOf(word: string): number[] | undefined {
  const codes = [...word].map((character) => character.charCodeAt(0));
  const least = codes.map((code) => (code < FIRST_LEAD ? 1 : 2));
  const spare = ENTRY_BYTES - least.reduce((sum: number, bytes) => sum + bytes, 0);
  if (spare < 0) return undefined;
  return codes.flatMap((code, nth) => spelt(code, least[nth] + (nth ? 0 : spare)));
}

/** The fewest words that spell a text. */
function split(text: string, words: Set<string>): string[] {
  const counts = new Array<number>(text.length + 1).fill(0);
  const firsts: string[] = [];
  for (let at = text.length - 1; at >= 0; at--) {
    counts[at] = Infinity;
    for (let end = at + 1; end <= Math.min(at + ENTRY_BYTES, text.length); end++) {
      const word = text.slice(at, end);
      if (!words.has(word) || counts[end] + 1 > counts[at]) continue;
      counts[at] = counts[end] + 1;
      firsts[at] = word;
    }
  }
  const parts: string[] = [];
  for (let at = 0; at < text.length; at += firsts[at].length) parts.push(firsts[at]);
  return parts;
}

/** The runs of words that could be one, with the bytes that each would save, best first. */
function candidates(texts: string[][]): [word: string, saved: number][] {
  const savings = new Map<string, number>();
  for (const parts of texts)
    parts.forEach((word, at) => {
      for (let next = at + 1; next < parts.length; next++) {
        if ((word += parts[next]).length > ENTRY_BYTES) break;
        savings.set(word, (savings.get(word) ?? 0) + next - at);
      }
    });
  return [...savings]
    .filter(([word, saved]) => saved > ENTRY_BYTES && entryOf(word))
    .sort(([, a], [, b]) => b - a);
}

/** Words that share no character hardly change each other's worth, so several are taken from one count. */
const WORDS_A_COUNT = 4;

function dictionaryFor(texts: string[]): Set<string> {
  const words = new Set(texts.join(""));
  while (words.size < DICTIONARY_CODES) {
    const best = candidates(texts.map((text) => split(text, words))).slice(0, WORDS_A_COUNT);
    if (!best.length) break;
    let taken = "";
    for (const [word] of best) {
      if (words.size === DICTIONARY_CODES || [...word].some((each) => taken.includes(each)))
        continue;
      words.add(word);
      taken += word;
    }
  }
  return words;
}

export interface Squeezed {
  dictionary: number[];
  /** For each text. */
  pieces: number[][];
}

export function squeeze(texts: string[]): Squeezed {
  const words = dictionaryFor(texts);
  const codes = new Map([...words].map((word, code) => [word, code]));
  return {
    dictionary: [...words].flatMap((word) => entryOf(word)!),
    pieces: texts.map((text) => split(text, words).map((word) => codes.get(word)!)),
  };
}
