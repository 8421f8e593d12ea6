import fc from "fast-check";

/** For a longer or a different search than the tests' own. */
const TIMES = +(process.env.ADDER_FUZZ_TIMES ?? 1);
const SEED = +(process.env.ADDER_FUZZ_SEED ?? 1);

/** A good file with a few bytes changed, added or cut out. */
const mutations = (good: Uint8Array | string) =>
  fc
    .array(
      fc.tuple(
        fc.nat(good.length),
        fc.nat(3),
        fc.oneof(
          fc.uint8Array({ maxLength: 3 }),
          fc.constantFrom(...'0123#>v:"\n -,9'.split("").map((c) => Buffer.from(c))),
        ),
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((edits) =>
      edits.reduce(
        (bytes: Buffer, [at, cut, added]) =>
          Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
        Buffer.from(good),
      ),
    );

export function mangled(good: Uint8Array | string, count: number): Buffer[] {
  return fc.sample(mutations(good), { seed: SEED, numRuns: count * TIMES });
}
