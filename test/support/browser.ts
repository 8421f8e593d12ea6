// The simulator in a real Chromium, behind the real server.
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import type { Config } from "../../firmware/formats/config";
import { parseLevel } from "../../firmware/formats/level/parse";
import { serve, type Simulator } from "../../sim/server/server";
import { buildSite, readEmulator, type Site } from "../../sim/server/site";
import type { MenuState } from "../../src/adder";
import { CHROMIUM } from "./chromium";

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

export function useBrowser(wanted = true, emulator?: string, config: Config = {}): Bench {
  let browser: Browser | undefined;
  const bench = {
    async open({ url, prepare, ...options } = {}) {
      const context = await browser!.newContext({
        viewport: { width: 1280, height: 1000 },
        ...options,
      });
      const errors: Error[] = [];
      context.on("weberror", (thrown) => errors.push(thrown.error()));
      context.on("dialog", (dialog) => void dialog.accept());
      const page = await context.newPage();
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
    bench.site = await buildSite(config, {
      emulator: emulator ? readEmulator(emulator) : undefined,
    });
    bench.server = await serve(bench.site, { port: 0 });
    browser = await chromium.connect(inject("browser")!);
  });
  afterAll(async () => {
    await browser?.close();
    bench.server?.close();
  });
  return bench;
}

const SIZES = {
  desktop: {},
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};

/** Runs a test twice. Its pages are opened at a desktop's width, and then at a phone's. */
export function atBothWidths(bench: Bench) {
  return (name: string, body: (open: Bench["open"], isPhone: boolean) => Promise<void>) =>
    browserTest.each(Object.entries(SIZES))(`%s: ${name}`, (size, options) =>
      body((more) => bench.open({ ...options, ...more }), size === "phone"),
    );
}

/** Another tab of the same browser. */
export async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.waitForSelector(".handheld");
  return tab;
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForSelector(".handheld");
}

/** As when the user turns to another tab, which a headless browser does not report. */
export const hide = (page: Page) =>
  page.evaluate(`Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));`);

/** Plays Classic to its end, a step a press, and returns the score, which is 1 or more. */
export async function finishGame(page: Page, seed = 1): Promise<number> {
  const score = await page.evaluate<number>(`{
    adder.start("classic", { seed: ${seed}, speed: 0 });
    for (let state; (state = adder.state()).screen !== "over"; ) {
      const [{ head: [x, y], direction }] = state.snakes;
      const across = state.food[0] < x ? "left" : "right";
      const along = state.food[1] < y ? "up" : "down";
      const isUpright = direction === "up" || direction === "down";
      const isLinedUp = isUpright ? state.food[1] === y : state.food[0] === x;
      const isAstray = direction !== (isUpright ? along : across);
      adder.turn(!state.score && (isLinedUp || isAstray) ? (isUpright ? across : along) : direction);
    }
    adder.state().score;
  }`);
  await page.waitForTimeout(300);
  return score;
}

export const recordOf = (page: Page) =>
  page.evaluate<number>(`adder.start("classic"), adder.state().best`);

export const importLevel = (page: Page, text: string) =>
  page.setInputFiles("#level-import-file", {
    name: "level.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });

export const levelNames = (page: Page) => page.locator("#level-list option").allTextContents();

export async function waitForText(
  page: Page,
  selector: string,
  text: string | RegExp,
  timeout = 15_000,
): Promise<void> {
  const found = page.locator(selector);
  await found
    .filter({ hasText: text })
    .waitFor({ timeout })
    .catch(async (cause: unknown) => {
      const said = JSON.stringify(await found.allTextContents());
      throw new Error(`${selector} says ${said}, and not ${text}`, { cause });
    });
}

export const chooseBoard = (page: Page, name: string) =>
  page.locator("#boards").getByText(name, { exact: true }).click();
export const showTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

export async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

/** Chooses each of some rows in turn, by the keyboard. */
export async function chooseRows(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    const main = await page.evaluate<MenuState>("adder.menu()");
    if (!main.title && !main.rows.includes(label)) await chooseRows(page, "More games");
    const { rows, selected } = await page.evaluate<MenuState>("adder.menu()");
    const distance = rows.indexOf(label) - selected;
    expect(rows).toContain(label);
    await keys(page, ...Array(Math.abs(distance)).fill(distance < 0 ? "w" : "s"), "Space");
  }
}

/** Chooses a game that is new to the player, and goes on from its lesson. */
export async function begin(page: Page, ...labels: string[]): Promise<void> {
  await chooseRows(page, ...labels);
  await keys(page, "Space");
}

export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** Drags across the editor's map, from one cell to another. */
export async function drawLine(page: Page, from: [number, number], to = from): Promise<void> {
  await page.$eval("#map", (map) => map.scrollIntoView({ block: "center" }));
  const box = (await page.locator("#map").boundingBox())!;
  const size = box.width / Number(await page.inputValue("#level-columns"));
  const moveTo = ([x, y]: [number, number]) =>
    page.mouse.move(box.x + (x + 0.5) * size, box.y + (y + 0.5) * size);
  await moveTo(from);
  await page.mouse.down();
  await moveTo(to);
  await page.mouse.up();
}

export const exported = async (page: Page) => parseLevel(await downloaded(page, "#level-export"));

export const screenOf = (page: Page) =>
  page.$eval(".lcd", (canvas) => (canvas as unknown as { toDataURL(): string }).toDataURL());
