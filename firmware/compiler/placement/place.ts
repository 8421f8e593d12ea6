// Decides where each function and table lives. Everything starts out paged, which takes no RAM. Then
// it takes the steps that save the most time for each block, for as long as there is room:
//
//   keep   it is defined once, at the start
//   nest   it is defined by the one function that leads to it, and lasts as long as what that hands out
//   copy   its text is read from RAM, and not from flash
import type { Survey } from "../analysis/survey";
import { valueOf } from "../analysis/usage";
import type { Declare, Func, Variable } from "../tree";
import { isLoop, mentionsIn, walkOwn } from "../walk";
import { Chart, functionIn, type Nest } from "./chart";
import * as price from "./prices";
import { runsOf } from "./profile";

interface Step {
  /** Weighted milliseconds that it saves. */
  gain: number;
  blocks: number;
  /** Whose life the blocks share, unless they are taken for ever. */
  pool?: object;
  /** A directive or the program's meaning asks for it. */
  isForced: boolean;
  take(): void;
  /** The function that is told if there is no room. */
  func?: Func;
}

/** What each round asks of a step, in prices of a block. The last is for the steps that the one before made worth taking. */
const ROUNDS = [Infinity, 16, 8, 4, 3, 2, 1.5, 1, 1];

/** In blocks of RAM. */
export interface Room {
  /** For the program's variables, and all that is defined for ever. */
  lasting: number;
  /** For any one nest, or function that is handed on. */
  passing: number;
}

export interface Placement {
  paged: Variable[];
  /** The lasting RAM that it takes, by the prices. */
  blocks: number;
}

/** Without `room` there is no limit, and only "ram" functions are copied. */
export function place(survey: Survey, room?: Room): Placement {
  return new Placer(survey, room).place();
}

class Placer {
  private chart: Chart;
  private parts: Set<Variable>;
  private kept = new Set<Variable>();
  private hosts = new Map<Variable, Variable>();
  private pools = new Map<object, number>();
  private lasting: number;

  constructor(
    private survey: Survey,
    private room?: Room,
  ) {
    this.chart = new Chart(survey);
    this.parts = new Set(this.chart.parts);
    const variables = survey.declaredIn(survey.root).length - this.chart.parts.length;
    this.lasting = variables * price.VARIABLE_BLOCKS;
  }

  place(): Placement {
    const { parts } = this.chart;
    const functions = this.survey.functions.filter((func) => func !== this.survey.root);
    for (const func of functions) func.reason = this.usualReason(func);
    this.takeSteps([
      ...parts.map((part) => () => this.defining(part)),
      ...functions.filter((func) => func.heat).map((func) => () => this.copying(func)),
    ]);
    this.moveIntoNests();
    const paged = parts.filter((part) => !this.kept.has(part) && !this.hosts.has(part));
    for (const part of paged) part.loads = this.chart.loadsOf(part);
    return { paged, blocks: Math.round(this.lasting) };
  }

  /** A step changes what the others are worth, so it goes in rounds, and asks less of a step in each. */
  private takeSteps(offers: (() => Step | undefined)[]): void {
    const worth = (step?: Step) => (step?.isForced ? Infinity : step ? step.gain / step.blocks : 0);
    const left = new Set(offers);
    for (const least of ROUNDS.map((times) => times * price.BLOCK_MS)) {
      const ranked = [...left].map((offer) => ({ offer, worth: worth(offer()) }));
      const best = ranked
        .filter((each) => each.worth >= least)
        .sort((a, b) => b.worth - a.worth || 0);
      for (const { offer } of best) {
        const step = offer();
        if (worth(step) < least) continue;
        left.delete(offer);
        this.attempt(step!);
      }
    }
  }

  private attempt(step: Step): void {
    const { pool, func } = step;
    const blocks = step.blocks + (pool ? (this.pools.get(pool) ?? 0) : this.lasting);
    if (step.isForced || blocks <= (this.room?.[pool ? "passing" : "lasting"] ?? Infinity)) {
      if (pool) this.pools.set(pool, blocks);
      else this.lasting = blocks;
      step.take();
    } else if (func) func.reason = `${func.heat?.why ?? "it is busy"}, but RAM is short`;
  }

  private usualReason(func: Func): string {
    if (func.directive) return `it is marked "${func.directive}"`;
    if (!this.holderOf(func))
      return `it is made in ${this.survey.outerOf(func)!.name || "the opening"}`;
    return func.heat ? `too little to gain: ${func.heat.why}` : "the profile never saw it run";
  }

  private holderOf(func: Func): Variable | undefined {
    const holder = this.survey.holderOf(func);
    return holder && this.parts.has(holder) ? holder : undefined;
  }

  /** Keeping it, or nesting it. */
  private defining(part: Variable): Step | undefined {
    const func = functionIn(part);
    if (this.kept.has(part) || this.hosts.has(part)) return undefined;
    if (!func) return this.keepingTable(part);
    if (func.directive === "cold" && !func.compared) return undefined;
    const loads = this.chart.loadsOf(part);
    const saved = loads * price.loadMs(price.bytesOf(func));
    const isHeld = this.chart.isHeld(part) && func.directive !== "cold";
    const isForced = isHeld || !!func.compared || (func.directive === "ram" && loads > 1);
    const nest = this.chart.nestOf(part);
    if (nest && this.isFree(nest)) return { ...this.nesting(nest, saved, func), isForced };
    return {
      gain: saved - price.defineMs(price.bytesOf(func)),
      blocks: price.FUNCTION_BLOCKS,
      isForced,
      func,
      take: () => {
        this.kept.add(part);
        if (func.compared) func.reason = "the program compares it with another";
        else if (isHeld) func.reason = "the program holds it from the start";
        else if (!func.directive) func.reason = func.heat?.why ?? "busy code hands it on";
      },
    };
  }

  private isFree({ host, members }: Nest): boolean {
    return members.every((each) => !this.kept.has(each) && (this.hosts.get(each) ?? host) === host);
  }

  private nesting({ host, members }: Nest, saved: number, func: Func): Omit<Step, "isForced"> {
    const moved = members.filter((each) => !this.hosts.has(each)).map((each) => functionIn(each)!);
    const defining = moved.reduce((sum, each) => sum + price.defineMs(price.bytesOf(each)), 0);
    return {
      gain: saved - runsOf(functionIn(host)!) * defining,
      blocks: moved.length * price.FUNCTION_BLOCKS,
      pool: host,
      func,
      take: () => {
        for (const each of members) this.hosts.set(each, host);
        for (const each of moved) {
          const why = each === func ? (func.heat?.why ?? "it is busy") : `it leads to ${func.name}`;
          each.reason = `${why}, and only ${host.name} leads to it`;
        }
      },
    };
  }

  private keepingTable(table: Variable): Step {
    const value = valueOf(table)!;
    const inner = mentionsIn(value).filter((each) => functionIn(each) && !this.kept.has(each));
    return {
      // It would hold each of its functions for ever.
      gain: inner.length ? 0 : (this.chart.loadsOf(table) - 1) * price.tableMs(value),
      blocks: price.tableBlocks(value),
      isForced: false,
      take: () => this.kept.add(table),
    };
  }

  /** A closure would be copied again each time that it is made, so only a function that makes none is chosen. */
  private copying(func: Func): Step | undefined {
    const isForced = func.directive === "ram";
    if (!isForced && (this.room === undefined || this.survey.innerOf(func).length))
      return undefined;
    const [bytes, holder] = [price.bytesOf(func), this.holderOf(func)];
    let read = bytes * (holder ? this.chart.callsOf(holder) : runsOf(func));
    walkOwn(func, (node) => isLoop(node) && (read += runsOf(node) * price.bytesOf(node)));
    const { times, pool } = this.definitionOf(func, holder);
    return {
      gain: price.savedMs(read) - times * price.copyMs(bytes),
      blocks: price.copyBlocks(bytes),
      pool,
      isForced,
      take() {
        func.inRam = true;
        if (!isForced) func.reason = func.heat!.why;
      },
    };
  }

  /** How often a function is defined, and whose life it shares. */
  private definitionOf(func: Func, holder?: Variable): { times: number; pool?: object } {
    if (!holder) {
      const outer = this.survey.outerOf(func)!;
      const lasts = outer === this.survey.root || outer.heat?.atStart;
      return { times: this.chart.runsOf(outer), pool: lasts ? undefined : this.poolOf(outer) };
    }
    if (this.kept.has(holder)) return { times: 1 };
    const host = this.hosts.get(holder);
    if (host) return { times: runsOf(functionIn(host)!), pool: host };
    const pool = this.chart.isHandedOnAtStart(holder) ? undefined : holder;
    return { times: this.chart.loadsOf(holder), pool };
  }

  private poolOf(func: Func): object {
    const holder = this.holderOf(func);
    if (holder) return this.hosts.get(holder) ?? holder;
    const outer = this.survey.outerOf(func)!;
    return outer === this.survey.root ? func : this.poolOf(outer);
  }

  private moveIntoNests(): void {
    const { body } = this.survey.root;
    const moved = body.statements.filter(
      (node): node is Declare => node.kind === "declare" && this.hosts.has(node.variable),
    );
    for (const node of moved.toReversed())
      functionIn(this.hosts.get(node.variable)!)!.body.statements.unshift(node);
    body.statements = body.statements.filter((node) => !moved.includes(node as Declare));
  }
}
