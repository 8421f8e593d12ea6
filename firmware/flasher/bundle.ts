// An install as one file of code, for the Web IDE or any terminal. Nobody reads its answers, so the
// device makes every check itself. Once one has failed, the lines that follow do nothing.
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { toBase64 } from "../formats/bytes";
import { crc32 } from "../formats/crc";
import { BOOT_PROGRAMS, GAME_FILE_STEMS, HEADER_BYTES, PUZZLES_NAME } from "../formats/storage";
import { savesOf, type Firmware } from "../targets/firmware";
import type { Target } from "../targets/target";
import { BOOT_NAMES, DRAFT_NAME, NOTE_NAME } from "./boot-programs";
import { keepLevels, levelLines, writeLevels } from "./bundle-levels";
import { keepPuzzles, writePuzzles } from "./bundle-puzzles";
import { OLDEST_FIRMWARE, rank } from "./device";
import { fitnessTests } from "./fitness";
import { HOW_TO_START, STARTERS } from "./install";
import { NOTE_BYTES, roomFor } from "./plan";

const CHUNK = 384;
const FILLER_BYTES = 7200;
const FILLER_LINES = 8;
const text = JSON.stringify;

/**
 * The one global. A step is a function of Storage and of this, and may return what is wrong. The IDE's
 * minifier would join the whole file into one line, which no device has RAM for. It cannot read `??`, and so
 * leaves the file alone.
 */
const STATE = `global.adderJob=null??{
  fault:"",levels:[],sum:0,bytes:0,slow:[],
  add:function(level){this.levels.push(level);this.sum+=E.CRC32(atob(level))>>>0;},
  step:function(work){
    if(this.fault)return;
    try{this.fault=work(require("Storage"),this)||"";}catch(error){this.fault=""+error;}
  },
  put:function(name,at,size,data){
    this.step(function(storage){storage.write(name,atob(data),at,size);});
  },
  check:function(name,crc){
    this.step(function(storage){
      if(E.CRC32(storage.read(name)||"")>>>0==crc)return;
      storage.erase(name);
      return name+" arrived damaged. Send this file again.";
    });
  }
};`;

const step = (body: string) => `adderJob.step(function(storage,job){${body}});`;

/**
 * An nRF52's serial port has no flow control, and loses what comes while the device is busy. So all that is slow
 * is done at one go, and then come lines that may be lost in any part, for as long as three compactions take at 9600 baud.
 */
function slowSteps(bodies: string[], { start }: Target): string[] {
  const filler = `adderJob.${"w".repeat(FILLER_BYTES / FILLER_LINES)}=0;`;
  return [
    ...bodies.map((body) => `adderJob.slow.push(function(storage,job){${body}});`),
    step(`if(job.slow.length!=${bodies.length})return "A line was lost. Send this file again.";`),
    "adderJob.slow.forEach(function(work){adderJob.step(work);});",
    ...Array<string>(start === "launcher" ? 0 : FILLER_LINES).fill(filler),
  ];
}

function deviceTests({ models, name, wiring }: Target): string[] {
  const version = `parseInt(process.env.VERSION)*1000+parseInt(process.env.VERSION.split("v")[1])`;
  const wrongBoard = `${text(models)}.indexOf(process.env.BOARD)<0&&"This file is for a ${name}, and the device is a "+process.env.BOARD+"."`;
  return [
    ...(models.length ? [wrongBoard] : []),
    `${version}<${rank(OLDEST_FIRMWARE)}&&"Install Espruino ${OLDEST_FIRMWARE} or later first."`,
    ...(wiring ? fitnessTests(wiring) : []),
  ];
}

/** What is there of another install, and the boot programs that are not Adder's. */
function survey({ start }: Target): string {
  return `job.old=storage.list().filter(function(name){
      return ${text(GAME_FILE_STEMS)}.indexOf(name.replace(/\\d+$/,""))>=0;
    });
    if(${text(BOOT_PROGRAMS)}.indexOf(storage.read(".bootcde"))>=0)job.old.push(".bootcde");
    job.foreign=${text(start === "boot" ? BOOT_NAMES : [])}.filter(function(name){
      return storage.read(name)&&job.old.indexOf(name)<0;
    });`;
}

function roomTest({ target, files }: Firmware): string {
  const bytesWith = (saves: Record<string, number>) =>
    [...Object.values(files).map(({ length }) => length), ...Object.values(saves)].reduce(
      (sum, size) => sum + roomFor(size),
      0,
    );
  // A level that is kept from the device may be of any size.
  const bytes = `(job.bytes?${bytesWith(savesOf(target))}+job.bytes:${bytesWith(savesOf(target, files))})`;
  return `var stats=storage.getStats(),needed=${bytes}-stats.freeBytes-stats.trashBytes;
    needed+=job.foreign.length*${NOTE_BYTES};
    job.old.concat(${text(Object.keys(savesOf(target)))}).forEach(function(name){
      if(storage.read(name))needed-=storage.read(name).length+${HEADER_BYTES};
    });
    if(needed>0)return "Storage is full: Adder needs "+needed+" more bytes, with room for its saves."+
      (job.foreign.length?" adder flash can move the boot program off the device.":"");`;
}

/** A running game reads its functions from the files that are about to go. It saves, and stops. */
const STOP = `if(!global.adder)return;
  [].concat(E["#onkill"]||[]).forEach(function(listener){listener();});
  E.removeAllListeners("kill");
  clearInterval();
  clearWatch();
  if(global.Bangle)Bangle.removeAllListeners();
  delete global.adder;`;

/** As boot-programs.ts does, but the copy stays on the device. A compaction in mid-copy would move what is being read. */
const KEEP_BOOTS = `if(!job.foreign.length)return;
  storage.compact();
  var note=storage.readJSON("${NOTE_NAME}",true)||{format:"adder-note",version:1,programs:[]};
  for(var i=0;i<job.foreign.length;i++){
    var name=job.foreign[i],code=storage.read(name),crc=E.CRC32(code)>>>0;
    var place=name.substr(1)+"-"+("0000000"+crc.toString(16)).substr(-8)+".js";
    storage.write(place,code);
    if(E.CRC32(storage.read(place))>>>0!=crc)return "The boot program could not be copied.";
    note.programs=note.programs.filter(function(other){return other.name!=name;});
    note.programs.push({name:name,crc:crc,size:code.length,place:place});
    print("Kept the boot program as "+place);
  }
  storage.write("${DRAFT_NAME}",JSON.stringify(note));
  storage.write("${NOTE_NAME}",JSON.stringify(note));
  storage.erase("${DRAFT_NAME}");`;

const ERASE = `${text(STARTERS)}.concat(job.foreign,job.old).forEach(function(name){
    if(name!="${LEVELS_NAME}"&&job.foreign.concat(job.old).indexOf(name)>=0)storage.erase(name);
  });`;

/** So that no write that follows has to. A watch has room to spare, and would take a minute. */
const COMPACT = "storage.compact();";

function writing(name: string, file: Uint8Array): string[] {
  function chunks(bytes: Uint8Array, from: number, size: string): string[] {
    const lines: string[] = [];
    for (let at = 0; at < bytes.length; at += CHUNK)
      lines.push(
        `adderJob.put("${name}",${from + at},${size},"${toBase64(bytes.subarray(at, at + CHUNK))}");`,
      );
    return lines;
  }
  if (name === PUZZLES_NAME) return writePuzzles(file, step, chunks);
  return [...chunks(file, 0, String(file.length)), `adderJob.check("${name}",${crc32(file)});`];
}

/** ASCII, with one statement on each line. What starts the game is written last, once all else is whole. */
export function bundle(firmware: Firmware): string {
  const { target, files } = firmware;
  const statements = [
    STATE,
    ...deviceTests(target).map((test) => step(`return ${test};`)),
    ...levelLines(firmware),
    ...slowSteps(
      [
        ...[survey(target), keepLevels(firmware), keepPuzzles(files), roomTest(firmware)],
        ...[STOP, KEEP_BOOTS, ERASE, writeLevels(firmware)],
        ...(target.start === "launcher" ? [] : [COMPACT]),
      ],
      target,
    ),
    ...Object.entries(files).flatMap(([name, bytes]) =>
      name === LEVELS_NAME ? [] : writing(name, bytes),
    ),
    `print(adderJob.fault?"Adder was not installed. "+adderJob.fault:${text(
      `Adder is installed, and its ${Object.keys(files).length} files are verified. ${HOW_TO_START[target.start]}`,
    )});`,
    ...(target.start === "prompt" ? [] : ["if(!adderJob.fault)setTimeout(load,500);"]),
    "delete global.adderJob;",
  ];
  return statements.map((statement) => statement.replace(/\n\s*/g, "") + "\n").join("");
}
