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

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: "test/support/set-up.ts",
    // A pool that may shrink ends its workers in mid-test.
    minWorkers: WORKERS,
    maxWorkers: WORKERS,
    // Loading the game and the compiler once for each worker saves a minute. An emulator must start clean.
    isolate: HAS_EMULATOR,
    // Builds and games make much short-lived garbage, and little of their code runs long enough to repay inlining.
    poolOptions: { forks: { execArgv: ["--max-semi-space-size=64", "--no-turbo-inlining"] } },
    projects: [
      {
        test: {
          name: "virtual",
          include: ["test/**/*.test.ts"],
          exclude: ["test/emulator/**"],
          setupFiles: "test/support/each-file.ts",
          testTimeout: 3 * MINUTE,
          hookTimeout: 3 * MINUTE,
        },
      },
      {
        // The scenarios again, and what only the real interpreter can show.
        test: {
          name: "emulator",
          include: !HAS_EMULATOR
            ? [ABSENT]
            : mode === "quick"
              ? QUICK
              : mode === "short"
                ? SHORT
                : WHOLE,
          env: { ADDER_DEVICE: "emulator", ADDER_MODE: mode },
          setupFiles: "test/support/each-file.ts",
          testTimeout: 20 * MINUTE,
          hookTimeout: 3 * MINUTE,
        },
      },
    ],
  },
}));
