import { readFileSync } from "node:fs";
import { ownPath } from "./paths";

export const VERSION = (
  JSON.parse(readFileSync(ownPath("package.json"), "utf8")) as { version: string }
).version;
