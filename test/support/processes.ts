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
