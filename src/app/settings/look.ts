import { Look } from "../../engine/mode";
import type { Setting } from "./setting";

export const look: Setting = {
  tag: "set:look",
  label: "Look",
  abouts: ["No effects", "The tail glows", "A striped snake"],
  values: ["Plain", "Neon", "Rainbow"],
  usual: Look.Plain,
};
