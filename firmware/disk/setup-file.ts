// The owner's code for a screen or for controls, with the modules that it requires.
import { buildSync, type Message } from "esbuild";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { quote, UserError } from "../formats/errors";
import { textOf } from "../formats/text";
import { readUserFile } from "./user-files";

export const MODULES_FOLDER = "modules";
const FILE_BYTES = 128 * 1024;
/** Those that a firmware may have in it. */
const BUILT_IN = ["Storage", "Flash", "heatshrink", "neopixel", "crypto", "fs", "timer", "Wifi"];

/** Without its comments and spaces, and with each semicolon: a line's end stops no statement on Espruino. */
function readScript(path: string): { code: string; requires: string[] } {
  const contents = readUserFile(path, FILE_BYTES, textOf);
  const options = {
    stdin: { contents },
    write: false,
    logLevel: "silent",
    tsconfigRaw: {},
  } as const;
  try {
    const { outputFiles } = buildSync({
      ...options,
      minifyWhitespace: true,
      legalComments: "none",
    });
    const { metafile } = buildSync({ ...options, bundle: true, external: ["*"], metafile: true });
    const { imports } = Object.values(metafile.inputs)[0];
    if (imports.some(({ kind }) => kind !== "require-call"))
      throw new UserError(`${path}: Espruino has no import. Use require("NAME").`);
    return { code: outputFiles[0].text.trim(), requires: imports.map((each) => each.path) };
  } catch (error) {
    const [fault] = (error as { errors?: Message[] }).errors ?? [];
    throw fault ? new UserError(`${path}, line ${fault.location?.line}: ${fault.text}.`) : error;
  }
}

function findModule(name: string, folder: string, user: string): string {
  const asks = `${user} requires ${quote(name)}`;
  if (!/^[\w-][\w.-]*$/.test(name))
    throw new UserError(
      `${asks}. Name a module as require("SSD1306") does, and put it in ${folder}.`,
    );
  const base = name.replace(/(\.min)?\.js$/, "");
  const path = [".min.js", ".js"].map((end) => join(folder, base + end)).find(existsSync);
  if (path) return path;
  throw new UserError(
    `${asks}, which is missing. Download https://www.espruino.com/modules/${base}.js into ${folder}.`,
  );
}

const DUTIES = {
  ready: "ready(graphics) once the screen is going",
  press: 'press("up") and so on, since the config has no buttons or joystick to steer by',
};
export type Duty = keyof typeof DUTIES;

/** The body of a function of `ready` and `press`. `beside` is the config's folder. */
export function readSetup(path: string, beside: string, duties: Duty[] = ["ready"]): string {
  const folder = join(beside, MODULES_FOLDER);
  const met = new Set(BUILT_IN);
  /** A module runs as it is added, so those that it requires come first. */
  function modulesFor(user: string, requires: string[]): string {
    let code = "";
    for (const name of requires) {
      if (met.has(name)) continue;
      met.add(name);
      const file = findModule(name, folder, user);
      const script = readScript(file);
      code += modulesFor(file, script.requires);
      code += `Modules.addCached("${name}",function(){${script.code}});`;
    }
    return code;
  }
  const { code, requires } = readScript(path);
  const shirked = duties.find((name) => !code.split(/\W/).includes(name));
  if (shirked) throw new UserError(`${path} must call ${DUTIES[shirked]}.`);
  return modulesFor(path, requires) + code;
}
