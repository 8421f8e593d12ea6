import type { Mode } from "../mode";
import { beginWithFood } from "../round";
import { speedStatus } from "./status";

export function wrap(): Mode {
  return {
    name: "Wrap",
    summary: "The edges join",
    picture: "..F. >0.> ...^ ..>^",
    lesson: ["The edges join.", "Mind your tail!"],
    wraps: true,
    points: () => 10,
    begin: beginWithFood,
    status: speedStatus,
  };
}
