/** The entries of a list that this build has. One that needs something is written `need && entry`. */
export function listed<Entry>(all: (Entry | false | undefined)[]): Entry[] {
  return all.filter((entry) => entry) as Entry[];
}
