// Checks of what a caller passes. Each throws an error that names the fault.

export function refuse(what: string, value: unknown, allowed: string): never {
  throw new Error("Bad " + what + " " + JSON.stringify(value) + ": use " + allowed);
}

export function indexIn(words: string[], what: string, word: string): number {
  const index = words.indexOf(word);
  return index < 0 ? refuse(what, word, words.join(" ")) : index;
}

export function whole(what: string, value: unknown, least: number, most: number): number {
  const fine = typeof value === "number" && value >= least && value <= most && !(value % 1);
  return fine ? value : refuse(what, value, least + " to " + most);
}
