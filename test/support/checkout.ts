// A copy of the project that a test may change.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { onTestFinished } from "vitest";
import { ownPath } from "../../firmware/disk/paths";
import { runNode } from "./processes";

/** Another test may be writing a build just now, under a name with a dot. */
export function copyBuilds(root: string, isWanted = (_name: string) => true): void {
  const filter = (path: string) => !basename(path).includes(".", 1) && isWanted(basename(path));
  cpSync(ownPath(".cache"), join(root, ".cache"), { recursive: true, filter });
}

export function copyProject({ withBuilds = false } = {}) {
  const root = mkdtempSync(join(tmpdir(), "adder-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const part of ["bin", "src", "firmware", "sim", "test/support", "package.json"])
    cpSync(ownPath(part), join(root, part), { recursive: true });
  if (withBuilds) copyBuilds(root);
  symlinkSync(ownPath("node_modules"), join(root, "node_modules"), "junction");
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  const write = (path: string, text: string) => writeFileSync(join(root, path), text);
  const node = (...args: string[]) => runNode(args, root);
  return {
    root,
    read,
    write,
    node,
    adder: (...args: string[]) => node("bin/adder.js", ...args),
    /** Throws unless the file holds `old`. */
    edit(path: string, old: string, made: string): void {
      if (!read(path).includes(old)) throw new Error(`${path} does not hold ${old}`);
      write(path, read(path).replace(old, made));
    },
  };
}
