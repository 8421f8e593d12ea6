import { readUserFile } from "../../firmware/disk/user-files";
import { parseReplay, REPLAY_LIMITS } from "../../firmware/formats/replay/format";
import { describeReplay } from "../../firmware/formats/replay/run";

export function replay(file: string): void {
  console.log(
    readUserFile(file, REPLAY_LIMITS.bytes, (bytes) => describeReplay(parseReplay(bytes))),
  );
}
