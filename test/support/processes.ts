import { spawn } from "node:child_process";

export interface Ran {
  code: number | null;
  out: string;
  error: string;
}

export function run(program: string, args: string[], cwd: string): Promise<Ran> {
  const child = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const ran: Ran = { code: null, out: "", error: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (ran.out += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (ran.error += text));
  return new Promise((done) => child.on("close", (code) => done({ ...ran, code })));
}

/** For a process that compiles the game once: V8 then spends less on optimising the compiler. */
const SHORT_LIVED = ["--max-semi-space-size=64", "--no-turbo-inlining"];

export const runNode = (args: string[], cwd: string) =>
  run(process.execPath, [...SHORT_LIVED, ...args], cwd);
