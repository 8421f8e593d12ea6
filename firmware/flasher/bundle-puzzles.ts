// The part of a bundle that keeps the puzzles which the device has already. The built-in ones are too many to
// hold in RAM, so they are written as they come, and the owner's follow them.
import { Level as Field, LevelFile } from "../../src/engine/packed-levels";
import { toBinary } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { LIMITS } from "../formats/level/format";
import { recordsIn } from "../formats/level/pack";
import { PUZZLES_NAME, type Files } from "../formats/storage";

const NAME = JSON.stringify(PUZZLES_NAME);

/** A step that copies the device's own puzzles into RAM, unless the bundle has them. */
export function keepPuzzles({ [PUZZLES_NAME]: file }: Partial<Files>): string {
  const own = file ? recordsIn(file).slice(file[LevelFile.CampaignCount]) : [];
  return `var old=storage.read(${NAME})||"",at=${LevelFile.Records};
    job.puzzles="";job.kept=0;
    for(var nth=0;nth<old.charCodeAt(${LevelFile.Count});nth++){
      var size=old.charCodeAt(at)+256*old.charCodeAt(at+1),level=old.substr(at,size);
      at+=size;
      if(!(size>${Field.Name}&&at<=old.length))break;
      if(nth<old.charCodeAt(${LevelFile.CampaignCount})||[${own.map(crc32).join()}].indexOf(E.CRC32(level)>>>0)>=0)continue;
      job.puzzles+=level;
      job.kept++;
    }
    job.bytes+=job.puzzles.length;
    if(job.kept>${file ? LIMITS.own - own.length : 0})return "This build has no place for a puzzle on the device. adder flash can remove it.";`;
}

type Chunks = (bytes: Uint8Array, from: number, size: string) => string[];

/** `chunks` gives the lines that write bytes from an offset on, in a file whose size is an expression. */
export function writePuzzles(
  file: Uint8Array,
  step: (body: string) => string,
  chunks: Chunks,
): string[] {
  const end = recordsIn(file).reduce<number>((sum, { length }) => sum + length, LevelFile.Records);
  const records = file.subarray(LevelFile.Records, end);
  // A file must not end as erased flash does.
  const tail = `(atob("${btoa(toBinary(file.subarray(end)))}")||(job.kept?"\\0":""))`;
  const [version, campaign, count] = file;
  return [
    step(`job.puzzles+=${tail};job.size=${end}+job.puzzles.length;
      storage.write(${NAME},String.fromCharCode(${version},${campaign},${count}+job.kept),0,job.size);`),
    ...chunks(records, LevelFile.Records, "adderJob.size"),
    step(`if(job.puzzles)storage.write(${NAME},job.puzzles,${end},job.size);
      if(E.CRC32(storage.read(${NAME}).substring(${LevelFile.Records},${end}))>>>0!=${crc32(records)})
        return ${NAME}+" arrived damaged. Send this file again.";`),
  ];
}
