import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;
const ABSENT = "test/emulator/absent.test.ts";
const HAS_EMULATOR = !!process.env.ESPRUINO_EMULATOR;
/** Many tests wait for a browser or a process, so one more than the cores keeps them busy. */
const WORKERS = availableParallelism() + 1;

const WHOLE = ["test/{scenarios,emulator}/*.test.ts", `!${ABSENT}`];
/** For `--mode short`. */
const SHORT = [...WHOLE, "!**/{endurance-*,power-cuts}.test.ts"];
/** For `--mode quick`: every scenario, each on one board, and the emulator's own shorter tests. */
const QUICK = ["test/scenarios/*.test.ts", "test/emulator/{compiler,pixels,ram,trace}.test.ts"];

const SHARED = {
  setupFiles: "test/support/each-file.ts",
  hookTimeout: 3 * MINUTE,
  // Builds and games make much short-lived garbage, and little of their code runs long enough to repay inlining.
  execArgv: ["--max-semi-space-size=64", "--no-turbo-inlining"],
};

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: "test/support/set-up.ts",
    maxWorkers: WORKERS,
    projects: [
      {
        test: {
          ...SHARED,
          name: "virtual",
          // Loading the game and the compiler once for each worker saves a minute.
          isolate: false,
          include: ["test/**/*.test.ts"],
          exclude: ["test/emulator/**"],
          testTimeout: 3 * MINUTE,
        },
      },
      {
        // The scenarios again, and what only the real interpreter can show.
        test: {
          ...SHARED,
          name: "emulator",
          include: !HAS_EMULATOR
            ? [ABSENT]
            : mode === "quick"
              ? QUICK
              : mode === "short"
                ? SHORT
                : WHOLE,
          env: { ADDER_DEVICE: "emulator", ADDER_MODE: mode },
          testTimeout: 20 * MINUTE,
        },
      },
    ],
  },
}));
