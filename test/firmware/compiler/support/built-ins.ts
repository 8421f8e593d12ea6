// Programs that give the allowed built-ins awkward values. None of these values is known to the build.

const given = (name: string, type: string, values: unknown[]) =>
  `const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(values))}) as (${type})[];`;

const NUMERALS = given("numerals", "string", [
  ..."| |2 | 2|2\n|\t3\r|010|09|-010|00.5|0x1f|0X1F|-0x1f|0x|0x1g|0b11|0b2|0o7|0x0x1".split("|"),
  ..."1e3|1e|1e+2|25E-2|.5|5.|.|-|+|+5|--5|- 5|1_0|12px|1.5.3|e5|1,2|12345678901|a|z9".split("|"),
  ..."Infinity|-Infinity|+Infinity|Infinityx|NaN|null|true".split("|"),
]);
const TEXTS = given("texts", "string", ["", "a", "aaa", "abcab", " a\nb ", "a1 22"]);
const PIECES = given("pieces", "string", ["", "a", "aa", "ab", "z", "$&"]);
const PLACES = given("places", "number", [-9, -1, 0, 1, 2, 9]);
const KEYS = given("keys", "string", [
  ..."cat on mat on emit clone addListener prependListener".split(" "),
  ..."removeListener removeAllListeners length keys".split(" "),
]);

/** JSON would hide a NaN, and a device prints no -0. */
const each = (lists: Record<string, string>, ...results: string[]) =>
  Object.entries(lists)
    .map(([name, list]) => `for (const ${name} of ${list}) `)
    .join("") + `{ ${results.map((result) => `print(${result});`).join(" ")} }`;

const PATTERNS = String.raw`/a/ /a+/ /[ab]+/ /\d+/ /a.b/ /\s\S/ /ab|c/ /[^a]/ /A/i /b$/`.split(" ");

export const BUILT_IN_CASES: Record<string, string> = {
  "reading a number":
    NUMERALS +
    each({ s: "numerals" }, "Number(s)", "+s", "-s || 0", "~s", "parseFloat(s)", "parseInt(s)"),
  "reading a number in a base":
    NUMERALS + each({ s: "numerals", base: "[0, 2, 10, 16, 36, 37]" }, "parseInt(s, base)"),
  "a reader of numbers that is handed on": `${NUMERALS} const read = parseFloat;
    print(numerals.map(Number).join()); print(numerals.map(parseInt).join()); print(numerals.map((s) => read(s)).join());`,
  "seeking text":
    TEXTS +
    PIECES +
    PLACES +
    each({ s: "texts", t: "pieces" }, "s.indexOf(t)", 's["indexOf"](t)', "s.lastIndexOf(t)") +
    each({ s: "texts", t: "pieces", at: "places" }, "s.indexOf(t, at)", "s.lastIndexOf(t, at)"),
  "cutting text":
    TEXTS +
    PLACES +
    each({ s: "texts", at: "places" }, "s.charAt(at)", "s.charCodeAt(at)", "s.slice(at)") +
    each(
      { s: "texts", at: "places", to: "places" },
      "[s.slice(at, to), s.substr(at, to), s.substring(at, to)]",
    ),
  "splitting and replacing by text":
    TEXTS +
    PIECES +
    each(
      { s: "texts", t: "pieces" },
      "s.split(t)",
      's.replace(t, "-")',
      's.replace("a", () => t)',
      "s.replace(t, (found, at: number, all: string) => found + at + all)",
    ),
  "regular expressions":
    TEXTS +
    PATTERNS.map((pattern) =>
      each(
        { s: "texts" },
        `[${pattern}.test(s), ${pattern}.exec(s)?.index ?? -1]`,
        `[s.match(${pattern}), s.match(${pattern}g), s.split(${pattern})]`,
        `[s.replace(${pattern}, "-"), s.replace(${pattern}g, (found) => found + "!")]`,
      ),
    ).join("") +
    each({ s: "texts" }, String.raw`s.replace(/^(\w)(\w*)/, "$2$1")`, "/^$/.test(s)"),
  lists:
    PLACES +
    each(
      { at: "places", to: "places" },
      "[3, 1, 2, 1].slice(at, to)",
      "((list) => [list.splice(at, to), list])([3, 1, 2, 1])",
      "((list) => [list.splice(at, to, 7), list])([3, 1, 2, 1])",
      "[[3, 1, 2, 1].indexOf(to, at), new Uint8Array([3, 1, 2, 1]).indexOf(to, at)]",
    ),
  "kinds of error":
    `const thrown: unknown[] = [new Error("e"), new TypeError("t"), new SyntaxError("s"), new ReferenceError("r"), "text", 3, null, {}];
    try { JSON.parse("{"); } catch (error) { thrown.push(error); } const Kind = Error;` +
    each({ e: "thrown" }, "[e instanceof Error, e instanceof Kind, e instanceof TypeError]"),
  "a record as a dictionary": `${KEYS}
    const counts: Record<string, number> = {}, lists: Record<string, number[]> = {};
    const actions: Record<string, (() => string) | undefined> = { emit: () => "own" };
    print([counts.on === undefined, counts["clone"] === undefined, "on" in counts]);
    for (const key of keys) {
      print([key in counts, actions[key]?.() ?? "none"]);
      counts[key] = (counts[key] ?? 0) + 1;
      (lists[key] ||= []).push(counts[key]);
    }
    print(counts["on"]); print(counts); print(lists);
    delete counts.on; print(counts.on ?? "gone");
    const lamps: Partial<Record<"on" | "off", number>> = {};
    for (const state of ["on", "off"] as const) print(lamps[state] ?? 0);`,
};
