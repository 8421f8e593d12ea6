/** The rows of a table that this build has. A row that needs something is written `need && { ... }`. */
export function rows<Row>(all: (Row | false | undefined)[]): Row[] {
  return all.filter((row) => row) as Row[];
}
