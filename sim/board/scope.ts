// The variables of the built program, which lie inside its one function. Rewinding must reach them.
import { parse, type BlockStatement, type Expression } from "acorn";

export class Scope {
  constructor(
    readonly read: () => unknown[],
    readonly write: (values: unknown[]) => void,
  ) {}
}

/** The game is a function that is called at once, if the check before it allows. */
function bodyOf(program: Expression): BlockStatement | undefined {
  const call = program.type === "LogicalExpression" ? program.right : undefined;
  const game = call?.type === "CallExpression" ? call.callee : undefined;
  return game?.type === "FunctionExpression" ? game.body : undefined;
}

/** The program, made to call `exposeScope` once it has launched. No column of it moves. */
export function withScope(code: string): string {
  const [statement] = parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true }).body;
  const body = statement?.type === "ExpressionStatement" && bodyOf(statement.expression);
  if (!body) return code;
  const names = body.body
    .flatMap((node) => (node.type === "VariableDeclaration" ? node.declarations : []))
    .map(({ id }) => code.slice(id.start, id.end))
    .join();
  const exposed = `;exposeScope(()=>[${names}],(values)=>{[${names}]=values})`;
  return code.slice(0, body.end - 1) + exposed + code.slice(body.end - 1);
}
