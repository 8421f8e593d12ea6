import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The first has no windows or toolbars, and so opens a page far sooner. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome",
];

const FOLDERS = (process.env.PATH ?? "").split(delimiter);

export const CHROMIUM = NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(
  (path) => existsSync(path),
);

/** With no graphics card, Chromium's stand-in for one would take most of the tests' time. */
const OPTIONS = { executablePath: CHROMIUM, args: ["--disable-quic", "--disable-gpu"] };

export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error("Chromium is not on PATH.");
  return chromium.launch(OPTIONS);
}

/** One browser, which each test file connects to. */
export const serveChromium = () => chromium.launchServer({ ...OPTIONS, host: "127.0.0.1" });
