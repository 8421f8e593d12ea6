// What the build asks of a type.
import ts from "typescript";
import { TYPED_ARRAYS } from "./built-ins";

const { TypeFlags: Is } = ts;
const NOTHING = Is.Undefined | Is.Null | Is.Void | Is.Never;
const PRIMITIVE = Is.StringLike | Is.NumberLike | Is.BooleanLike | NOTHING;

/** The type of an expression, as the alternatives that it may be at run time. */
export class Kinds {
  readonly each: readonly ts.Type[];

  constructor(
    private checker: ts.TypeChecker,
    type: ts.Type,
  ) {
    const bound = checker.getBaseConstraintOfType(type) ?? type;
    this.each = bound.isUnion() ? bound.types : [bound];
  }

  private all(flags: ts.TypeFlags): boolean {
    const fits = (type: ts.Type) => !!(type.flags & flags);
    return this.each.every((type) => (type.isIntersection() ? type.types.some(fits) : fits(type)));
  }

  private some(flags: ts.TypeFlags): boolean {
    return this.each.some((type) => type.flags & flags);
  }

  /** Leaving out null and undefined. */
  private get present(): ts.Type[] {
    return this.each.filter((type) => !(type.flags & NOTHING));
  }

  get isAny(): boolean {
    return this.some(Is.Any);
  }

  get isPrimitive(): boolean {
    return this.all(PRIMITIVE);
  }

  get isNumber(): boolean {
    return this.all(Is.NumberLike | NOTHING);
  }

  /** It cannot be missing either. */
  get isSurelyNumber(): boolean {
    return this.all(Is.NumberLike);
  }

  get isText(): boolean {
    return this.all(Is.StringLike);
  }

  get mayBeText(): boolean {
    return !this.all(Is.NumberLike | Is.BooleanLike | NOTHING);
  }

  /** Whether it is text that is sure to hold a mark which no method's name has, as `best:${string}` is. */
  get hasPunctuation(): boolean {
    return this.each.every((type) => {
      const isTemplate = type.flags & Is.TemplateLiteral;
      const known = isTemplate ? (type as ts.TemplateLiteralType).texts.join("") : "";
      return /\W/.test(type.isStringLiteral() ? type.value : known);
    });
  }

  get mayBeUndefined(): boolean {
    return this.some(Is.Undefined | Is.Void);
  }

  /** Whether it is one of a few known strings or numbers. */
  get isListed(): boolean {
    return this.values.length === this.each.length;
  }

  get hasObject(): boolean {
    return this.some(Is.Object);
  }

  /** Whether it is not sure to have a member of that name. */
  mayLack(name: string): boolean {
    return this.present.some((type) => {
      const field = this.checker.getPropertyOfType(this.checker.getApparentType(type), name);
      return !field || field.flags & ts.SymbolFlags.Optional;
    });
  }

  /** Whether it may be of one of these interfaces. */
  isNamed(...names: string[]): boolean {
    return this.present.some(({ symbol }) => names.includes(symbol?.name));
  }

  get mayBeNull(): boolean {
    return this.some(Is.Null | Is.Any | Is.Unknown | Is.TypeParameter);
  }

  /** Whether it is true whenever it is there. A number or a string fits some object types. */
  get isTruthyIfPresent(): boolean {
    const plain = [this.checker.getStringType(), this.checker.getNumberType()];
    return this.present.every(
      (type) =>
        type.flags & Is.Object &&
        ![...plain, this.checker.getBooleanType()].some((other) =>
          this.checker.isTypeAssignableTo(other, type),
        ),
    );
  }

  get mayBeFunction(): boolean {
    return this.present.some(
      (type) =>
        !(type.flags & PRIMITIVE) &&
        (type.getCallSignatures().length ||
          type.symbol?.name === "Function" ||
          !type.getProperties().length),
    );
  }

  /** Each way in which it may be called. */
  get signatures(): ts.Signature[] {
    return this.present.flatMap((type) => type.getCallSignatures());
  }

  get hasArray(): boolean {
    return this.present.some((type) => this.isArray(type));
  }

  /** Whether it has a length and elements. */
  get isList(): boolean {
    return this.present.every(
      (type) => type.flags & Is.StringLike || type.getNumberIndexType() !== undefined,
    );
  }

  get isTypedArray(): boolean {
    return this.present.every((type) => Object.hasOwn(TYPED_ARRAYS, type.symbol?.name ?? ""));
  }

  /** A typed array fits any type that asks only for numbers as elements. */
  get mayBeTypedArray(): boolean {
    return this.present.some((type) => !(type.flags & PRIMITIVE) && !this.isArray(type));
  }

  private isArray(type: ts.Type): boolean {
    return this.checker.isArrayType(type) || this.checker.isTupleType(type);
  }

  /** Whether each of its values is one that the typed array `store` keeps as it is. */
  fits(store: Kinds): boolean {
    if (!store.isTypedArray) return false;
    return store.present.every(({ symbol }) => {
      const [least, most] = TYPED_ARRAYS[symbol.name];
      const within = (value: number) => Number.isInteger(value) && value >= least && value <= most;
      return this.each.every((type) => type.isNumberLiteral() && within(type.value));
    });
  }

  /** Its values, where it is a few known strings or numbers. */
  get values(): (string | number)[] {
    return this.each.flatMap((type) =>
      type.isStringLiteral() || type.isNumberLiteral() ? [type.value] : [],
    );
  }

  /** Where each alternative's member of that name is declared. */
  declarationsOf(name: string): ts.Declaration[] {
    return this.present.flatMap(
      (type) =>
        this.checker.getPropertyOfType(this.checker.getApparentType(type), name)?.declarations ??
        [],
    );
  }
}
