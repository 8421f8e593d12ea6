/** A fault in what the user gave or has connected. It is reported by its message alone. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
