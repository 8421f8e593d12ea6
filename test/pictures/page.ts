import { readCampaign } from "../../firmware/disk/level-files";
import { formatLevel } from "../../firmware/formats/level/format";
import { toFragment } from "../../firmware/formats/share";
import { serve } from "../../sim/server/server";
import { buildSite } from "../../sim/server/site";
import { launchChromium } from "../support/chromium";

/** The simulator, trying a level that is open in its editor. */
export async function photographPage(): Promise<Uint8Array> {
  const browser = await launchChromium();
  const server = await serve(await buildSite({}, {}), { port: 0 });
  const page = await browser.newPage({ viewport: { width: 1200, height: 880 } });
  await page.goto(
    `http://localhost:${server.port}/${toFragment({ kind: "level", text: formatLevel(readCampaign()[8]) })}`,
  );
  await page.locator("#boards").getByText("Bangle.js 1").click();
  await page.click("#level-play");
  for (const key of ["p", "d", ".", ".", "s", ".", "."]) await page.keyboard.press(key);
  await page.locator("#previews canvas").first().waitFor();
  const picture = await page.screenshot();
  await browser.close();
  server.close();
  return picture;
}
