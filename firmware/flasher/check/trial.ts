// A program that the device runs by itself: it starts the game, times it, plays it, and prints what it found.
// It cannot be led step by step, since the game for a terminal takes the console away.
import { SAVE_NAME } from "../../../src/app/saves/format";
import { DIRECTIONS } from "../../formats/replay/format";
import { BOOT_PROGRAM } from "../../formats/storage";
import type { Target } from "../../targets/target";
import type { Device } from "../device";
import { END, type Sample } from "./games";

/** In milliseconds. */
export interface Times {
  launch: number;
  menu: number;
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
const START = `global.trial={steps:[],ticks:[],watches:[],tries:0,found:{times:{},ends:[]},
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

/** The game is given a Storage that has no save at first, and keeps the latest in RAM. */
const HIDE_SAVES = `(function(find,real){
  var saved={},own={
    read:function(name){return name.indexOf(${text(SAVE_NAME)})?real.read(name):saved.name==name&&saved.text;},
    readArrayBuffer:function(name){return real.readArrayBuffer(name);},
    readJSON:function(name){return real.readJSON(name,true);},
    getStats:function(){return{freeBytes:1e6,trashBytes:0};},
    write:function(name,piece,at){saved={name:name,text:(at?saved.text:"")+(typeof piece=="string"?piece:E.toString(piece))};},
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
  trial.port=global[E.getConsole()];
})(setWatch,setInterval)`;

const callAll = (listeners: string, args = "") =>
  `[].concat(${listeners}||[]).forEach(function(listener){listener(${args});});`;

/** What moves down a row of the main menu. */
function pressDown({ buttons, wiring, touch }: Target): string {
  const index = buttons.findIndex(({ menu }) => menu === "down");
  if (index < 0)
    return touch ? callAll('Bangle["#onswipe"]', "0,-1") : callAll('trial.port["#ondata"]', '"s"');
  const pin = wiring ? wiring.buttons[index] : `BTN${index + 1}`;
  const event = `{pin:${pin},state:${wiring?.pulls[index] !== "input_pullup"},time:getTime()}`;
  return `trial.watches.forEach(function(watch){if(watch.pin==${pin})watch.listener(${event});});`;
}

const timed = (what: keyof Times, code: string) =>
  `trial.since=getTime();${code};trial.found.times.${what}=1000*(getTime()-trial.since);`;

const playing = ({ mode, options, ways }: Sample) => [
  `adder.start(${text(mode)},${text(options)});trial.ways=${text(ways)}.split("");`,
  `adder.turn(${text(DIRECTIONS)}[+trial.ways.shift()]);trial.again=+!!trial.ways.length;`,
  `trial.found.ends.push((${END})(adder.state()));`,
];

/** Stops the game, which gives a terminal its console back. */
const FINISH = `${callAll('E["#onkill"]')}E.removeAllListeners("kill");clearInterval();
  trial.port.print("<"+"trial"+JSON.stringify(trial.found)+"trial"+">");`;

function stepsOf(target: Target, games: Sample[]): string[] {
  return [
    timed("launch", BOOT_PROGRAM),
    'trial.until(global.adder,global.adderFault||"it did not start");',
    timed("menu", pressDown(target)),
    'if(adder.menu().selected!=1)throw "its menu did not move";',
    `adder.start(${text(games[0].mode)},{seed:1,speed:7});adder.turn("right");`,
    `trial.until(trial.ticks.length>=${TICKS},"it did not tick");`,
    `trial.found.times.tick=1000*trial.ticks.sort(function(a,b){return a-b;})[${TICKS >> 1}];`,
    ...games.flatMap(playing),
    "trial.found.ram=process.memory();",
    'if(E.getErrorFlags().join().indexOf("MEMORY")>=0)throw "it ran out of RAM";',
    FINISH,
  ];
}

const oneLine = (code: string) => code.replace(/\n\s*/g, "");

/** Nothing else may be running, and a reset must follow. */
export async function runTrial({ repl }: Device, target: Target, games: Sample[]): Promise<Trial> {
  for (const part of [START, HIDE_SAVES, OVERHEAR]) await repl.ask(`void(${oneLine(part)})`);
  for (const step of stepsOf(target, games))
    await repl.ask(`trial.steps.push(${text(oneLine(step))})`);
  return repl.outcomeOf<Trial>("E.getErrorFlags();trial.next()", "trial", PATIENCE_MS);
}
