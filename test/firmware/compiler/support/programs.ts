// Small programs for the compiler's tests: built for a device, or run by V8 as they are written.
import { transformSync } from "esbuild";
import { join, resolve } from "node:path";
import { compile, type Compiled, type Options } from "../../../../firmware/compiler/compile";
import { expandTokens } from "../../../../firmware/compiler/output/tokens";
import type { Profile } from "../../../../firmware/compiler/placement/profile";
import { link, type Linked } from "../../../../firmware/compiler/source/link";
import { openProject } from "../../../../firmware/compiler/source/project";
import { seededRandom } from "../../../../sim/board/random";

const ROOT = resolve();
export const NAMES = { program: "toy.js", paged: "toy.cold", index: "toy.index" };

const DEVICE = `declare function print(value: unknown): void;
  declare function save(): void;
  declare function setInterval(action: () => void, period: number): number;
  declare function setTimeout(action: () => void, delay: number): number;
  declare const Bangle: { on(event: string): void; setLocked?(locked: boolean): void };`;

/** Modules by the names of their files. A program starts from program.ts. */
export type Modules = Record<string, string>;
type Source = string | Modules;

const modulesOf = (source: Source): Modules =>
  typeof source === "string" ? { "program.ts": source } : source;

export function openToy(source: Source) {
  const all = Object.entries({ ...modulesOf(source), "device.d.ts": DEVICE });
  const texts = Object.fromEntries(all.map(([name, text]) => [join(ROOT, name), text]));
  return openProject({ root: ROOT, files: Object.keys(texts), texts });
}

export const pathOf = (name: string): string => join(ROOT, name);

export const linkProgram = (source: Source): Linked =>
  link(openToy(source), { entry: pathOf("program.ts") });

export const buildProgram = (source: Source, options: Partial<Options> = {}): Compiled =>
  compile(linkProgram(source), { names: NAMES, ...options });

/** All of a program's code, as text. */
export const codeOf = ({ code }: Compiled): string =>
  Object.values(code)
    .map(({ text }) => expandTokens(text))
    .join("\n");

/** How a printed value is compared, on V8 and on a device. */
export const SHOW = `function(value){return typeof value+" "+(typeof value==="object"?JSON.stringify(value):value)}`;

function printedBy(run: (print: (value: unknown) => void) => void): string[] {
  const lines: string[] = [];
  const show = new Function(`return ${SHOW}`)() as (value: unknown) => string;
  run((value) => void lines.push(show(value)));
  return lines;
}

/** What the source prints with only its types taken out. */
export function runSource(source: Source): string[] {
  return printedBy((print) => {
    const loaded = new Map<string, { exports: object }>();
    function load(name: string): object {
      if (!loaded.has(name)) {
        const text = modulesOf(source)[`${name.slice("./".length)}.ts`];
        const { code } = transformSync(text, { loader: "ts", format: "cjs" });
        loaded.set(name, { exports: {} });
        new Function("print", "require", "module", code)(print, load, loaded.get(name));
      }
      return loaded.get(name)!.exports;
    }
    load("./program");
  });
}

/** What the built files print on V8. */
export function runBuilt(files: Compiled["files"]): string[] {
  const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString("latin1");
  const storage = {
    read: (name: string) => ({
      substring: (from: number, to: number) => expandTokens(textOf(files[name].slice(from, to))),
    }),
    readArrayBuffer: (name: string) => files[name].buffer,
  };
  const program = new Function("print", "require", textOf(files[NAMES.program]));
  return printedBy((print) => program(print, () => storage));
}

/** From how often each function of program.ts runs. */
export function profileOf(counts: Record<string, number>): Profile {
  const entries = Object.entries(counts).map(
    ([name, runs]) =>
      [`program.ts ${name}`, { runs, shares: { play: runs }, why: `it runs ${runs}x` }] as const,
  );
  return Object.fromEntries(entries);
}

/** Varies how a generated program is built. Any profile at all must leave its meaning as it is. */
export function optionsFor(seed: number, source: Modules): Partial<Options> {
  const random = seededRandom(seed);
  const names = [...source["program.ts"].matchAll(/(?:function|const) (v\d+)/g)];
  const heats = names.flatMap(([, name]) =>
    [name, `(in ${name})`].map((each) => [each, 400 ** random() - 1] as const),
  );
  return {
    tokenise: seed % 2 === 1,
    favour: seed % 4 < 2 ? "speed" : "size",
    builtIns: seed % 5 > 1,
    ...(seed % 3 && {
      profile: profileOf(Object.fromEntries(heats)),
      room: { lasting: 100 * random(), passing: 50 * random() },
    }),
  };
}
