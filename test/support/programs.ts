// Small programs for the compiler's tests: built as the game is, or run by V8 as they are written.
import { transformSync } from "esbuild";
import { DEVICE_TYPES } from "../../firmware/compiler/build/program";
import { compile, type Compiled, type Options } from "../../firmware/compiler/compile";
import { expandTokens } from "../../firmware/compiler/output/tokens";
import { openSources } from "../../firmware/compiler/source/link";
import { ownPath } from "../../firmware/disk/paths";
import { toBinary } from "../../firmware/formats/bytes";
import { APP_NAME, type Files } from "../../firmware/formats/storage";
import type { EmulatedDevice } from "./emulator";

const PRINT = "declare function print(value: unknown): void;";

/** The file is called program.ts. It may call `print`, and `others` are the modules beside it. */
export function buildProgram(source: string, options: Options = {}, others = {}): Compiled {
  const texts = { ...others, "program.ts": `${source}\nexport {};`, "print.d.ts": PRINT };
  const link = openSources({
    entries: [ownPath("program.ts")],
    declarations: [...DEVICE_TYPES, ownPath("print.d.ts")],
    texts: Object.fromEntries(Object.entries(texts).map(([name, text]) => [ownPath(name), text])),
  });
  return compile(link(), options);
}

/** All of a program's code, as text. */
export const codeOf = ({ code }: Compiled): string =>
  Object.values(code)
    .map(({ text }) => expandTokens(text))
    .join("\n");

/** How a printed value is compared, on V8 and on a device. */
const SHOW = `function(value){return typeof value+" "+(typeof value==="object"?JSON.stringify(value):value)}`;

function printedBy(code: string, storage?: object): string[] {
  const lines: string[] = [];
  const show = new Function(`return ${SHOW}`)() as (value: unknown) => string;
  new Function("print", "require", code)(
    (value: unknown) => void lines.push(show(value)),
    () => storage,
  );
  return lines;
}

/** What the source prints with only its types taken out. */
export function runSource(source: string): string[] {
  return printedBy(transformSync(source, { loader: "ts", format: "iife" }).code);
}

/** What the built files print on V8. */
export function runBuilt(files: Files): string[] {
  const read = (name: string) => ({
    substring: (from: number, to: number) => expandTokens(toBinary(files[name].slice(from, to))),
  });
  const readArrayBuffer = (name: string) => files[name].buffer;
  return printedBy(toBinary(files[APP_NAME]), { read, readArrayBuffer });
}

/** What the built files print on the real interpreter, and then any error that it reports. */
export function runOnEmulator(device: EmulatedDevice, files: Files): string[] {
  for (const [name, bytes] of Object.entries(files)) device.write(name, bytes);
  device.command(`var print=function(value){USB.print("<<"+btoa((${SHOW})(value))+">>")}`);
  device.collect();
  device.printed = "";
  device.launchInPlace();
  const errors = device.errors();
  return [
    ...[...device.printed.matchAll(/<<([\w+/=]*)>>/g)].map(([, line]) => atob(line)),
    ...errors,
  ];
}

/** Varies how a generated program is built. */
export const optionsFor = (seed: number, source: string) => ({
  tokenise: seed % 2 === 1,
  busiest: [...source.matchAll(/function (\w+)/g)].map(([, name]) => name),
  keep: seed % 3,
  builtIns: seed % 3 > 0,
});
