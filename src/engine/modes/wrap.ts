import type { Mode } from "../mode";
import { beginWithFood } from "../round";
import { speedStatus } from "./status";

export function wrap(): Mode {
  "cold";
  return {
    name: "Wrap",
    about: "The edges join up",
    wraps: true,
    points: () => 10,
    begin: beginWithFood,
    status: speedStatus,
  };
}
