// The `adder` command. Each command loads its own code, so that none waits for another's.
import { Command, CommanderError } from "commander";
import { constants } from "node:os";
import { resolve } from "node:path";
import { boardIds } from "../firmware/disk/paths";
import { VERSION } from "../firmware/disk/version";
import { Stopped, UserError } from "../firmware/formats/errors";

/** `npm run` moves to the project's root, but its user names files from where they stand. */
const userPath = (path: string) =>
  process.env.npm_lifecycle_event === "level" ? resolve(process.env.INIT_CWD ?? "", path) : path;

/** An action that loads its module when it runs. */
function load<M, K extends keyof M>(module: () => Promise<M>, name: K) {
  return async (...args: unknown[]) => {
    await ((await module())[name] as (...args: unknown[]) => unknown)(...args);
  };
}

const BOARDS = boardIds().join(", ");
const FORCE = ["--force", "replace what is there"] as const;

function describeCommands(): Command {
  const program = new Command("adder")
    .description("Snake for Espruino handhelds: play it, flash it and make levels for it.")
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError(
      "Run `adder --help` for the commands, or `adder COMMAND --help` for one of them.",
    );

  const command = (usage: string, description: string) =>
    program.command(usage).description(description);
  const configured = (usage: string, description: string) =>
    command(usage, description).option("--config <file>", "read this instead of flash.config.json");
  const connected = (usage: string, description: string) =>
    configured(usage, description).option(
      "--port <port>",
      "a serial port, a Bluetooth address or name, or tcp://host:port",
    );

  configured("simulator", "serve the simulator, and rebuild it when the source changes")
    .option("--port <number>", "listen here (default: 8080, or any free port)")
    .option("--lan", "serve the local network, not only this computer")
    .option(
      "--emulator <folder>",
      "offer the official firmware in the page (default: $ESPRUINO_EMULATOR)",
    )
    .action(load(() => import("./commands/simulator"), "simulator"));
  configured("play", "play in this terminal").action(load(() => import("./commands/play"), "play"));
  configured("build", "write each board's files to dist/ in the current folder")
    .option("--board <board>", `only this one: ${BOARDS}`)
    .option("--explain", "list where each function lies and why, and what each feature costs")
    .action(load(() => import("./commands/build"), "build"));
  configured(
    "trace",
    "read a device's stack trace on standard input, and add its places in the TypeScript",
  )
    .option("--board <board>", `${BOARDS} (default: the one that the trace fits)`)
    .action(load(() => import("./commands/trace"), "trace"));
  connected("flash", "build, upload and verify")
    .option("--board <board>", `${BOARDS} (default: ask the device)`)
    .option("--dry-run", "show what would be written")
    .action(load(() => import("./commands/flash"), "flash"));
  connected("check", "try the game on a device, and report on it")
    .option("--board <board>", `${BOARDS} (default: ask the device)`)
    .action(load(() => import("./commands/check"), "check"));
  configured("bundle <file>", "write one file that installs the game from the Web IDE")
    .option("--board <board>", `${BOARDS} (default: the config's)`)
    .option(...FORCE)
    .action(load(() => import("./commands/bundle"), "bundle"));
  command("init", "write a config for a screen and buttons on your own pins")
    .argument(
      "[screen]",
      "ssd1306 (the default), sh1106, either with -spi, pcd8544, st7735, st7789, ili9341 or other",
    )
    .argument("[board]", "pico (the default) or esp32")
    .option("--screen <screen>", "the screen, as a flag")
    .option("--board <board>", "the board, as a flag")
    .option("--config <file>", "write this instead of flash.config.json")
    .option(...FORCE)
    .action(load(() => import("./commands/init"), "init"));
  command("devices", "list the serial ports and Bluetooth devices in reach").action(
    load(() => import("./commands/devices"), "devices"),
  );
  command("level", "check a level and print it in canonical form")
    .argument("<file>", "the level", userPath)
    .action(load(() => import("./commands/level"), "level"));
  command("solve", "print a shortest solution of a puzzle")
    .argument("<puzzle>", "a puzzle's file, or the number of a built-in one")
    .action(load(() => import("./commands/solve"), "solve"));
  command("replay <file>", "rerun a replay without a screen and print the result").action(
    load(() => import("./commands/replay"), "replay"),
  );
  connected("pull <file>", "write a device's last game to a replay file")
    .option("--mode <mode>", "the last game of this mode, or the last daily one")
    .option(...FORCE)
    .action(load(() => import("./commands/pull"), "pull"));
  connected("backup <file>", "copy a device's saves to a file")
    .option(...FORCE)
    .action(load(() => import("./commands/backup"), "backup"));
  connected("restore <file>", "copy saves from a backup to a device").action(
    load(() => import("./commands/restore"), "restore"),
  );
  connected("uninstall", "remove Adder from a device")
    .option("--saves", "remove the saves too")
    .option("--backups <folder>", "where the copy of the board's earlier boot program is")
    .option("--no-restore", "do not put that program back")
    .action(load(() => import("./commands/uninstall"), "uninstall"));
  configured("site", "write the simulator as a static folder")
    .argument("[folder]", "where to", "dist/site")
    .action(load(() => import("./commands/site"), "site"));
  command("app-loader", "write a folder for the Bangle.js App Loader")
    .argument("[folder]", "where to", "dist/app-loader/adder")
    .option("--author <name>", "your GitHub name, for the metadata", "adder")
    .option(...FORCE)
    .action(load(() => import("./commands/app-loader"), "appLoader"));

  return program;
}

/** Runs the command, and leaves its status in `process.exitCode`. */
export async function run(args: string[]): Promise<void> {
  try {
    await describeCommands().parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has said what it had to.
    if (error instanceof CommanderError) return void (process.exitCode = error.exitCode);
    if (!(error instanceof UserError)) throw error;
    console.error(`adder: ${error.message}`);
    process.exitCode = error instanceof Stopped ? 128 + constants.signals.SIGINT : 1;
  }
}
