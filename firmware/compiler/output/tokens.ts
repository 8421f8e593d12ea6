// Espruino's tokenised form of source text: one byte for each keyword and each long operator.
// The order is that of src/jslex.h in espruino/Espruino, which keeps it from release to release.

const FIRST_TOKEN = 138;
const TOKENS = [
  ..."== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= =>".split(" "),
  ..."if else do while for break continue function return var let const this throw try".split(" "),
  ..."catch finally true false null undefined new in instanceof switch case default".split(" "),
  ..."delete typeof void".split(" "),
];

/** The byte for a word or an operator, as a character. */
export function tokenFor(text: string): string | undefined {
  const index = TOKENS.indexOf(text);
  return index < 0 ? undefined : String.fromCharCode(FIRST_TOKEN + index);
}

/** Text that any JavaScript engine can read. The build puts no other byte above 127 in a program. */
export function expandTokens(code: string): string {
  return code.replace(/[\x80-\xff]/g, (byte) => ` ${TOKENS[byte.charCodeAt(0) - FIRST_TOKEN]} `);
}
