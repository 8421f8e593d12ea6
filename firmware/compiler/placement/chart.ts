// The program's top-level functions and tables, and how they lead to one another.
import { isCall, type Mention, type Survey } from "../analysis/survey";
import { isTable } from "../analysis/tables";
import { valueOf } from "../analysis/usage";
import type { Func, Node, Variable } from "../tree";
import { eachPart, isBranch, isLoop, mentionsIn, walkOwn } from "../walk";
import { runsOf } from "./profile";

/** The share of its function's calls in which a branch is taken to run. */
const BRANCH_SHARE = 0.25;
/** A host runs at most this share as often as what it holds. */
const HOST_SHARE = 0.25;

export function functionIn(variable: Variable): Func | undefined {
  const value = valueOf(variable);
  return value?.kind === "function" ? value : undefined;
}

function remembered<T>(work: (variable: Variable) => T): (variable: Variable) => T {
  const results = new Map<Variable, T>();
  return (variable) =>
    (results.has(variable) ? results : results.set(variable, work(variable))).get(variable)!;
}

/** Where some functions can be defined, so that they last only as long as what is made there. */
export interface Nest {
  host: Variable;
  /** One function, and all that lead to it from the host, since no other could name it. */
  members: Variable[];
}

export class Chart {
  /** The functions and tables. */
  readonly parts: Variable[];
  private leadsTo = new Map<Variable, Variable[]>();
  /** What the rest of the program names, and what must be made just once. */
  private roots: Variable[];
  /** For each function that hands out another: those that only it leads to. */
  private domains = new Map<Variable, Set<Variable>>();
  /** The program's own code, apart from its tables. */
  private held = new Set<Node>();
  private around = new Map<Node, { inBranch: boolean; inLoop: boolean }>();

  constructor(private survey: Survey) {
    const { statements } = survey.root.body;
    const declarations = statements.filter((node) => node.kind === "declare");
    const variables = declarations.map(({ variable }) => variable);
    this.parts = variables.filter((each) => functionIn(each) ?? isTable(valueOf(each)));
    const functions = new Set(variables.filter(functionIn));
    const named = (node: Node) => mentionsIn(node).filter((each) => functions.has(each));
    for (const each of functions) this.leadsTo.set(each, [...new Set(named(functionIn(each)!))]);
    this.roots = [
      ...statements.flatMap((node) =>
        node.kind === "declare" && functions.has(node.variable) ? [] : named(node),
      ),
      ...[...functions].filter((each) => functionIn(each)!.compared),
    ];
    for (const node of statements)
      if (node.kind !== "declare" || !this.parts.includes(node.variable))
        walkOwn(node, (part) => this.held.add(part));
    this.note(survey.root, false, false);
    for (const host of this.findHosts(functions)) {
      const others = this.reach(this.roots, host);
      const domain = [...this.reach([host])].filter((each) => each !== host && !others.has(each));
      this.domains.set(host, new Set(domain));
    }
  }

  private note(node: Node, inBranch: boolean, inLoop: boolean): void {
    if (node.kind === "use") this.around.set(node, { inBranch, inLoop });
    else if (node.kind === "function") this.note(node.body, false, false);
    else
      eachPart(node, (part) =>
        this.note(part, inBranch || isBranch(part, node), inLoop || isLoop(node)),
      );
  }

  /** What runs at the start may hand out something that lasts for ever, so it is no host. */
  private findHosts(functions: Set<Variable>): Variable[] {
    const handing = new Set(
      [...functions].flatMap((each) =>
        this.survey.mentionsOf(each).flatMap((mention) => (isCall(mention) ? [] : mention.within)),
      ),
    );
    return [...functions].filter((each) => {
      const func = functionIn(each)!;
      return !func.heat?.atStart && (handing.has(func) || this.survey.innerOf(func).length);
    });
  }

  private reach(starts: Variable[], avoided?: Variable): Set<Variable> {
    const reached = new Set(starts.filter((each) => each !== avoided));
    for (const each of reached)
      for (const next of this.leadsTo.get(each)!) if (next !== avoided) reached.add(next);
    return reached;
  }

  /** The program's own code runs once. */
  runsOf(func: Func): number {
    return func === this.survey.root ? 1 : runsOf(func);
  }

  /** How often a function is called. The profile also counts the calls that have since been inlined. */
  callsOf(variable: Variable): number {
    const mentions = this.survey.mentionsOf(variable);
    const isBounded = mentions.every((each) => isCall(each) && !this.around.get(each.node)!.inLoop);
    const most = mentions.reduce((sum, { within }) => sum + this.runsOf(within), 0);
    return Math.min(runsOf(functionIn(variable)!), isBounded ? most : Infinity);
  }

  /** How often it would be fetched, if it were paged. One that is handed on is fetched once for all of its calls. */
  readonly loadsOf = remembered((variable) => this.countLoads(variable));
  /** The smallest nest that a function could have. */
  readonly nestOf = remembered((variable) => this.findNest(variable));

  private countLoads(variable: Variable): number {
    const mentions = this.survey.mentionsOf(variable);
    const calls = functionIn(variable) ? mentions.filter(isCall) : [];
    const runs = ({ node, within }: Mention) => {
      const { inBranch, inLoop } = this.around.get(node)!;
      if (calls.some((each) => each.node === node)) return inLoop ? Infinity : this.runsOf(within);
      return within === this.survey.root ? 0 : runsOf(within) * (inBranch ? BRANCH_SHARE : 1);
    };
    const total = (some: Mention[]) => some.reduce((sum, each) => sum + runs(each), 0);
    const called = calls.length && Math.min(total(calls), runsOf(functionIn(variable)!));
    return called + total(mentions.filter((each) => !calls.includes(each)));
  }

  /** Whether the program's own code puts it in a variable, or hands it on. It then takes its RAM even if it is paged. */
  isHeld(variable: Variable): boolean {
    return this.survey
      .mentionsOf(variable)
      .some((each) => this.held.has(each.node) && !isCall(each));
  }

  /** What is handed on at the start may last for ever. */
  isHandedOnAtStart(variable: Variable): boolean {
    return this.survey.mentionsOf(variable).some(({ within }) => within.heat?.atStart);
  }

  private findNest(variable: Variable): Nest | undefined {
    const nests = [...this.domains].flatMap(([host, domain]): Nest[] => {
      if (!domain.has(variable)) return [];
      if (runsOf(functionIn(host)!) > HOST_SHARE * this.loadsOf(variable)) return [];
      const members = [...domain].filter((each) => this.reach([each], host).has(variable));
      return members.some((each) => functionIn(each)!.directive === "cold")
        ? []
        : [{ host, members }];
    });
    return nests.sort((a, b) => this.domains.get(a.host)!.size - this.domains.get(b.host)!.size)[0];
  }
}
