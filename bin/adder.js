#!/usr/bin/env node
import "./setup.js";

// Adder ships as TypeScript, which it needs anyway to build the firmware.
const { register } = await import("tsx/esm/api");
register({ tsconfig: false });
const { run } = await import("./cli.ts");

// A reader such as `head` may stop early. The command goes on, since it may be halfway through a flash.
process.stdout.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EPIPE") throw error;
});
await run(process.argv.slice(2));
