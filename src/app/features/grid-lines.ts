import { grid } from "../settings/grid";
import { valueOf } from "../settings/setting";
import type { Feature } from "./feature";

export const gridLines: Feature = { hasGrid: () => !!valueOf(grid) };
