// What all the test files share, made once before any of them runs: the builds, and a browser.
import type { TestProject } from "vitest/node";
import { ownPath } from "../../firmware/disk/paths";
import { CHROMIUM, serveChromium } from "./chromium";
import { runNode } from "./processes";

declare module "vitest" {
  export interface ProvidedContext {
    browser?: string;
  }
}

/** In two processes, which keep their builds in the cache. */
async function buildHalf(half: string): Promise<void> {
  const args = ["--import", "tsx", "test/support/build-half.ts", half];
  const { code, error } = await runNode(args, ownPath());
  if (code) throw new Error(error);
}

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  await Promise.all(["0", "1"].map(buildHalf));
  const server = CHROMIUM ? await serveChromium() : undefined;
  project.provide("browser", server?.wsEndpoint());
  return async () => server?.close();
}
