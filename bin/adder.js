#!/usr/bin/env node
import "./setup.js";

// Adder ships as TypeScript, which it needs anyway to build the firmware.
const { register } = await import("tsx/esm/api");
register({ tsconfig: false });
await import("./cli.ts");
