import { Look } from "../../engine/mode";
import type { Setting } from "./setting";

export const look: Setting = {
  tag: "set:look",
  label: "Look",
  about: "Colours and effects",
  values: ["Plain", "Neon", "Rainbow"],
  usual: Look.Plain,
};
