// From TypeScript to the ES5 text of adder.app.js.
import remapping from "@jridgewell/remapping";
import { build, transform } from "esbuild";
import ts from "typescript";
import { UserError } from "../errors";
import type { Files } from "../firmware";
import { ownPath } from "../paths";
import { findFaults } from "./check";
import { optimise } from "./optimise";
import { reservedProperties } from "./reserved";
import { splitProgram } from "./split";

interface Bundle {
  code: string;
  /** A source map, from `code` back to the TypeScript. */
  map: string;
}

export interface Compiled {
  files: Files;
  map: string;
}

async function bundle(boardId: string): Promise<Bundle> {
  const { outputFiles } = await build({
    absWorkingDir: ownPath(),
    entryPoints: ["src/main.ts"],
    inject: [`firmware/boards/${boardId}.ts`],
    // The device has a `require` of its own, which the bundler must not wrap.
    define: { require: "ESPRUINO_REQUIRE" },
    tsconfigRaw: {},
    bundle: true,
    format: "esm",
    target: "es2020",
    outfile: "bundle.js",
    sourcemap: "external",
    sourcesContent: false,
    write: false,
    logLevel: "silent",
  });
  return { map: outputFiles[0].text, code: outputFiles[1].text };
}

/** Reshapes, lowers, minifies, checks and splits a bundle. */
export async function finish(bundled: Bundle): Promise<Compiled> {
  const optimised = optimise(bundled.code);
  const lowered = ts.transpileModule(optimised.code, {
    fileName: "optimised.ts",
    compilerOptions: { target: ts.ScriptTarget.ES5, sourceMap: true, removeComments: true },
  });
  const minified = await transform(lowered.outputText, {
    minify: true,
    target: "es5",
    format: "iife",
    define: { ESPRUINO_REQUIRE: "require" },
    mangleProps: /./,
    reserveProps: reservedProperties(),
    sourcemap: "external",
    sourcesContent: false,
  });
  const map = remapping(
    [minified.map, lowered.sourceMapText!, optimised.map, bundled.map],
    () => null,
    true,
  );
  const faults = findFaults(minified.code);
  if (faults.length)
    throw new UserError(
      `The program would fail on Espruino:\n${faults.map((fault) => `  ${fault}`).join("\n")}`,
    );
  const { files, origins } = splitProgram(minified.code);
  return { files, map: JSON.stringify({ map: map.toString(), origins }) };
}

export async function compile(boardId: string): Promise<Compiled> {
  return finish(await bundle(boardId));
}
