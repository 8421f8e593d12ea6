// The variables of the built program, which lie inside its one function. Rewinding must reach them.

export class Scope {
  constructor(
    readonly read: () => unknown[],
    readonly write: (values: unknown[]) => void,
  ) {}
}

/** The game's function declares all of its variables first, each with at most a constant. */
const DECLARATION = /&&\(function\(\)\{var ((?:"(?:[^"\\]|\\.)*"|[^";])*);/;
const END = /\}\)\(\);$/;

/** The program, made to call `exposeScope` once it has launched. No column of it moves. */
export function withScope(code: string): string {
  const declared = DECLARATION.exec(code)?.[1].replace(/"(?:[^"\\]|\\.)*"/g, "");
  if (!declared) return code;
  const names = declared
    .split(",")
    .map((part) => part.split("=")[0])
    .join();
  return code.replace(
    END,
    (end) => `;exposeScope(()=>[${names}],(values)=>{[${names}]=values})${end}`,
  );
}
