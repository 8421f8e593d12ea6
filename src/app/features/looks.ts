import { look } from "../settings/look";
import { valueOf } from "../settings/setting";
import type { Feature } from "./feature";

export const looks: Feature = { look: () => valueOf(look) };
