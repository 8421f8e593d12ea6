import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROFILE_PATH } from "../../../firmware/build/profile";
import { recordProfile } from "../../profile/record";

test("the profile is that of the game as it stands", async () => {
  const committed = JSON.parse(readFileSync(PROFILE_PATH, "utf8"));
  expect(committed, "The profile is stale. Run `npm run profile`.").toEqual(await recordProfile());
});

test("at most 30 functions are placed by hand", () => {
  const sources = ["src", "firmware/boards", "firmware/drivers"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => readFileSync(`${folder}/${name}`, "utf8")),
  );
  expect(sources.join("").match(/^\s*"(ram|cold)";/gm).length).toBeLessThanOrEqual(30);
});
