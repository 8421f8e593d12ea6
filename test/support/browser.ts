// The simulator in a real Chromium, behind the real server.
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { serve, type Simulator } from "../../sim/server/server";
import { buildSite, readEmulator, type Site } from "../../sim/server/site";
import { CHROMIUM, launchChromium } from "./chromium";

if (!CHROMIUM && process.env.CI)
  throw new Error("Chromium is not on PATH, and CI must run the browser tests.");
if (!CHROMIUM) console.warn("Chromium is not on PATH, so the browser tests are skipped.");

export const HAS_BROWSER = !!CHROMIUM;
export const browserTest = test.skipIf(!CHROMIUM);

export interface Bench {
  site: Site;
  server: Simulator;
  /** A page in a browser profile of its own. The test fails if it throws. */
  open(
    options?: BrowserContextOptions & { url?: string; prepare?: (page: Page) => Promise<unknown> },
  ): Promise<Page>;
}

export function useBrowser(wanted = true, emulator?: string): Bench {
  let browser: Browser | undefined;
  const bench = {
    async open({ url, prepare, ...options } = {}) {
      const context = await browser!.newContext({
        viewport: { width: 1280, height: 1000 },
        ...options,
      });
      const page = await context.newPage();
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      page.on("dialog", (dialog) => void dialog.accept());
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      await prepare?.(page);
      await page.goto(url ?? `http://localhost:${bench.server.port}/`);
      await page.waitForSelector(".handheld");
      return page;
    },
  } as Bench;
  beforeAll(async () => {
    if (!CHROMIUM || !wanted) return;
    bench.site = await buildSite({}, { emulator: emulator ? readEmulator(emulator) : undefined });
    bench.server = await serve(bench.site, { port: 0 });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    bench.server?.close();
  });
  return bench;
}

export async function waitForText(
  page: Page,
  selector: string,
  text: string | RegExp,
  timeout = 30_000,
): Promise<void> {
  await page.locator(selector).filter({ hasText: text }).waitFor({ timeout });
}

export const chooseBoard = (page: Page, name: string) =>
  page.locator("#boards").getByText(name, { exact: true }).click();
export const showTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

export async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** Drags across the editor's map, from one cell to another. */
export async function drawLine(page: Page, from: [number, number], to = from): Promise<void> {
  await page.locator("#map").scrollIntoViewIfNeeded();
  const box = (await page.locator("#map").boundingBox())!;
  const size = box.width / Number(await page.inputValue("#level-columns"));
  const moveTo = ([x, y]: [number, number]) =>
    page.mouse.move(box.x + (x + 0.5) * size, box.y + (y + 0.5) * size);
  await moveTo(from);
  await page.mouse.down();
  await moveTo(to);
  await page.mouse.up();
}
