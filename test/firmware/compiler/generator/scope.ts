// What a generated piece of code may name, and the dice that choose among it.

export type Type = "number" | "string" | "Shape" | "number[]" | "Uint8Array" | "Step";

export interface Name {
  name: string;
  type: Type;
  mutable: boolean;
}

export interface Callable {
  name: string;
  params: Type[];
  /** How many of the last parameters have a default. */
  optional: number;
  result: Type | "void";
  /** About how many statements a call runs. */
  cost: number;
}

export class Dice {
  private names = 0;

  constructor(private random: () => number) {}

  below(bound: number): number {
    return Math.floor(this.random() * bound);
  }

  chance(share: number): boolean {
    return this.random() < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** The result of one of `makers`. One that gives nothing cannot be used here, and another is tried. */
  oneOf(makers: (() => string | false | undefined)[]): string {
    for (;;) {
      const made = this.pick(makers)();
      if (made) return made;
    }
  }

  /** Text that `make` gives from `least` to `most` times. */
  some(least: number, most: number, make: (index: number) => string): string[] {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }

  fresh(): string {
    return `v${this.names++}`;
  }
}

/** So that every program ends soon, even on the emulator. */
const MOST_COST = 60;

export class Scope {
  names: Name[] = [];
  callables: Callable[] = [];
  /** What the function around it returns, if there is one. */
  result?: Type | "void";
  /** It is a function's own body, the one place where ES5 lets a function be declared. */
  isBody = false;
  /** The innermost loop in this function. */
  loop?: "for" | "do";
  /** Whether it may call through a variable. What a Step holds may not, so no call can recur. */
  indirect = true;
  /** How often it may run in one call of its function, and what that call costs so far. */
  turns = 1;
  spent = { cost: 0 };

  constructor(readonly dice: Dice) {}

  inner(changes: Partial<Scope> = {}): Scope {
    const lists = { names: [...this.names], callables: [...this.callables] };
    return Object.assign(new Scope(this.dice), this, lists, { isBody: false }, changes);
  }

  /** The scope of a function that is made here. */
  closure(result: Type | "void"): Scope {
    return this.inner({ result, loop: undefined, turns: 1, spent: { cost: 0 } });
  }

  /** Now and then it hides an outer name. Give it a scope of its own for that. */
  declare(type: Type, mutable: boolean, name = this.dice.fresh()): string {
    this.names = this.names.filter((other) => other.name !== name);
    this.names.push({ name, type, mutable });
    return name;
  }

  /** The later a name was declared, the likelier it is. */
  find(type: Type, mutable = false): string | undefined {
    const fitting = this.names.filter((each) => each.type === type && (each.mutable || !mutable));
    return this.dice.pick(this.dice.chance(0.5) ? fitting.slice(-2) : fitting)?.name;
  }

  affords(cost: number): boolean {
    const fits = this.spent.cost + cost * this.turns <= MOST_COST;
    if (fits) this.spent.cost += cost * this.turns;
    return fits;
  }
}
