// The part of a bundle that keeps the levels which the device has already.
import { LevelFile, LEVELS_NAME, Level as Field } from "../../src/engine/packed-levels";
import { toBase64 } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { LIMITS } from "../formats/level/format";
import { recordsIn } from "../formats/level/pack";
import { usesLevels } from "../targets/contents";
import type { Firmware } from "../targets/firmware";
import { fitsSize } from "../targets/level-fit";

const text = JSON.stringify;

/** Statements that give the job the bundle's own levels, a record at a time. */
export function levelLines({ files }: Firmware): string[] {
  return recordsIn(files[LEVELS_NAME]).map((record) => `adderJob.add("${toBase64(record)}");`);
}

/** What `add` must have made of them all. */
const sumOf = (file: Uint8Array) => recordsIn(file).reduce((sum, record) => sum + crc32(record), 0);

/** A step that copies the device's own levels to the end of that list, unless it has them. */
export function keepLevels({ files, target }: Firmware): string {
  const file = files[LEVELS_NAME];
  const widest = Array.from({ length: LIMITS.rows + 1 }, (_, rows) => {
    const widths = Array.from({ length: LIMITS.columns + 1 }, (_, columns) => columns);
    return usesLevels(target)
      ? (widths.findLast((columns) => fitsSize(columns, rows, target)) ?? 0)
      : LIMITS.columns;
  });
  return `if(job.levels.length!=${file[LevelFile.Count]}||job.sum!=${sumOf(file)})return "The levels arrived damaged. Send this file again.";
    var old=storage.read("${LEVELS_NAME}")||"",at=${LevelFile.Records};
    for(var nth=0;nth<old.charCodeAt(${LevelFile.Count});nth++){
      var size=old.charCodeAt(at)+256*old.charCodeAt(at+1),level=old.substr(at,size);
      at+=size;
      if(!(size>${Field.Name}&&at<=old.length))break;
      if(nth<old.charCodeAt(${LevelFile.CampaignCount})||job.levels.indexOf(btoa(level))>=0)continue;
      if(!(level.charCodeAt(${Field.Width})<=${text(widest)}[level.charCodeAt(${Field.Height})]))
        return "A level on the device is too large for this build. adder flash can remove it.";
      job.levels.push(btoa(level));
      job.bytes+=size;
    }
    if(job.levels.length>${file[LevelFile.CampaignCount] + LIMITS.own})return "With those on the device, there would be over ${LIMITS.own} levels of your own.";`;
}

/** A step that writes the list. It ends in a 0 if it would otherwise end as erased flash does. */
export function writeLevels({ files }: Firmware): string {
  const [version, campaign] = files[LEVELS_NAME];
  return `var at=${LevelFile.Records},size=at,last;
    job.levels.forEach(function(level){size+=(last=atob(level)).length;});
    var padding=+(!!last&&last.charCodeAt(last.length-1)==255);
    size+=padding;
    storage.write("${LEVELS_NAME}",String.fromCharCode(${version},${campaign},job.levels.length),0,size);
    job.levels.forEach(function(level){storage.write("${LEVELS_NAME}",atob(level),at,size);at+=atob(level).length;});
    if(padding)storage.write("${LEVELS_NAME}",String.fromCharCode(0),at,size);
    delete job.levels;`;
}
