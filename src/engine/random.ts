import { game } from "./game";

const MODULUS = 2147483647;

/**
 * A whole number below `bound`, from the Park-Miller generator. Its products fit a double, so V8
 * and Espruino, which has no Math.imul, give the same sequence.
 */
export function random(bound: number): number {
  return (game.random = ((game.random * 48271) % MODULUS) | 0) % bound;
}

export function seedRandom(seed: number): void {
  game.random = (seed % (MODULUS - 1)) + 1;
  // The first two values of small seeds lie on a line.
  for (let skipped = 0; skipped < 2; skipped++) random(1);
}
