// `npm run profile`: records the profile by which the build places the game's functions.
import { writeFileSync } from "node:fs";
import { relative } from "node:path";
import { PROFILE_PATH } from "../../firmware/build/profile";
import { formatProfile, recordProfile } from "./record";

const recording = await recordProfile();
writeFileSync(PROFILE_PATH, formatProfile(recording));
console.log(
  `Wrote ${relative("", PROFILE_PATH)}: ${Object.keys(recording).length} functions and loops ran.`,
);
