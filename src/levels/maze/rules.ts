import { campaign } from "../../engine/campaign";
import { Levels, type Mode } from "../../engine/mode";

export function maze(): Mode {
  return campaign({
    name: "Maze",
    summary: "Walls, portals",
    picture: "#.1# #... #0## >^#F",
    lesson: ["Eat enough food", "to clear the level"],
    width: 20,
    height: 14,
    levels: Levels.CampaignAndOwn,
    lives: 3,
  });
}
