// A program that the device runs by itself: it starts the game, times it, plays it, and prints what it found.
// It cannot be led step by step, since the game for a terminal takes the console away.
import { SAVE_NAME } from "../../../src/app/saves/format";
import { DIRECTIONS } from "../../formats/replay/format";
import { PUZZLES } from "../../formats/names";
import { RUN_APP } from "../../formats/storage";
import type { Target } from "../../targets/target";
import type { Device } from "../device";
import { END, type Sample } from "./games";

/** In milliseconds. */
export interface Times {
  launch: number;
  menu?: number;
  tick: number;
}

export interface Trial {
  fault?: string;
  times: Times;
  ram: { free: number; total: number };
  ends: unknown[];
}

const TICKS = 7;
const PATIENCE_MS = 120_000;
const text = JSON.stringify;

/** Each step is text that runs from a timer, so it adds little to the game's stack. One that sets `again` comes round again. */
const START = `global.trial={steps:[],ticks:[],watches:[],tries:0,port:global[E.getConsole()],found:{times:{}},
  next:function(){
    setTimeout("try{"+trial.steps[0]+"}catch(e){trial.fail(e)}trial.done()",trial.again||0);
    trial.again=0;
  },
  done:function(){
    if(!trial.again)trial.steps.shift();
    if(trial.steps.length)trial.next();
  },
  until:function(holds,fault){
    if(!holds&&++trial.tries>100)throw fault;
    trial.again=holds?0:200;
  },
  fail:function(error){
    trial.found.fault=""+error;
    trial.steps=trial.steps.slice(-2);
    trial.again=0;
  }
}`;

/** The game is given a Storage that has no save, and keeps none. */
const HIDE_SAVES = `(function(find,real){
  var own={
    read:function(name){return name.indexOf(${text(SAVE_NAME)})?real.read(name):"";},
    readArrayBuffer:function(name){return real.readArrayBuffer(name);},
    readJSON:function(name){return real.readJSON(name,true);},
    getStats:function(){return{freeBytes:1e6,trashBytes:0};},
    write:function(){},
    erase:function(){}
  };
  global.require=function(name){return name=="Storage"?own:find(name);};
})(require,require("Storage"))`;

/** Notes who listens to the buttons, and times each tick. */
const OVERHEAR = `(function(watch,every){
  global.setWatch=function(listener,pin,how){
    if(how.edge!="falling")trial.watches.push({listener:listener,pin:pin});
    return watch(listener,pin,how);
  };
  global.setInterval=function(tick,period){
    return every(function(){var since=getTime();tick();trial.ticks.push(getTime()-since);},period);
  };
})(setWatch,setInterval)`;

const callAll = (listeners: string, args = "") =>
  `[].concat(${listeners}||[]).forEach(function(listener){listener(${args});});`;

/** What moves down a row of the main menu, unless only a joystick or the owner's code can. */
function pressDown({ buttons, wiring, touch }: Target): string | undefined {
  const index = buttons.findIndex(({ menu }) => menu === "down");
  if (index < 0)
    return touch ? callAll('Bangle["#onswipe"]', "0,-1") : callAll('trial.port["#ondata"]', '"s"');
  if (wiring && !wiring.buttons[index]) return undefined;
  const pin = wiring ? wiring.buttons[index] : `BTN${index + 1}`;
  const event = `{pin:${pin},state:${wiring?.pulls[index] !== "input_pullup"},time:getTime()}`;
  return `trial.watches.forEach(function(watch){if(watch.pin==${pin})watch.listener(${event});});`;
}

const timed = (what: keyof Times, code: string) =>
  `trial.since=getTime();${code};trial.found.times.${what}=1000*(getTime()-trial.since);`;

const playing = ({ mode, options, ways }: Sample) => [
  `adder.start(${text(mode)},${text(options)});trial.ways=${text(ways)}.split("");`,
  `adder.turn(${text(DIRECTIONS)}[+trial.ways.shift()]);trial.again=+!!trial.ways.length;`,
  `trial.found.end=(${END})(adder.state());`,
];

/** Stops the game, which gives a terminal its console back. */
const FINISH = `${callAll('E["#onkill"]')}E.removeAllListeners("kill");clearInterval();
  trial.port.print("<"+"trial"+JSON.stringify(trial.found)+"trial"+">");`;

const LAUNCH = [
  timed("launch", RUN_APP),
  'trial.until(global.adder,global.adderFault||"it did not start");',
];
const LAST = [
  'if(E.getErrorFlags().join().indexOf("MEMORY")>=0)throw "it ran out of RAM";',
  FINISH,
];

const timingMenu = (press?: string) =>
  press ? [timed("menu", press), 'if(adder.menu().selected!=1)throw "its menu did not move";'] : [];

const timing = (target: Target, mode: string) => [
  ...timingMenu(pressDown(target)),
  `adder.start(${text(mode)},{seed:1,speed:7});adder.turn("right");`,
  `trial.until(${mode === PUZZLES}||trial.ticks.length>=${TICKS},"it did not tick");`,
  `trial.found.times.tick=1000*trial.ticks.sort(function(a,b){return a-b;})[${TICKS >> 1}];`,
  "trial.found.ram=process.memory();",
];

const oneLine = (code: string) => code.replace(/\n\s*/g, "");

async function runPart<Found>({ repl }: Device, setUp: string[], steps: string[]): Promise<Found> {
  for (const part of [START, HIDE_SAVES, ...setUp]) await repl.ask(`void(${oneLine(part)})`);
  for (const step of [...LAUNCH, ...steps, ...LAST])
    await repl.ask(`trial.steps.push(${text(oneLine(step))})`);
  return repl.outcomeOf<Found>("E.getErrorFlags();trial.next()", "trial", PATIENCE_MS);
}

/**
 * Nothing else may be running, and a reset must follow. Each game has a launch to itself, since
 * a small board has no RAM for all of the steps beside the game.
 */
export async function runTrial(device: Device, target: Target, games: Sample[]): Promise<Trial> {
  const trial = await runPart<Trial>(device, [OVERHEAR], timing(target, games[0].mode));
  trial.ends = [];
  for (const sample of games) {
    if (trial.fault) break;
    await device.repl.reset();
    const { fault, end } = await runPart<{ fault?: string; end: unknown }>(
      device,
      [],
      playing(sample),
    );
    trial.fault = fault;
    trial.ends.push(end);
  }
  return trial;
}
