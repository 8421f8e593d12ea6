import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    globalSetup: "test/support/build-first.ts",
    // Many tests wait for a command or a browser, so one more than the cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    // Builds and games make much short-lived garbage.
    poolOptions: { forks: { execArgv: ["--max-semi-space-size=64"] } },
    projects: [
      {
        test: {
          name: "virtual",
          isolate: false,
          include: ["test/**/*.test.ts"],
          exclude: ["test/emulator/**"],
          setupFiles: "test/support/each-file.ts",
          testTimeout: 3 * MINUTE,
          hookTimeout: 3 * MINUTE,
        },
      },
      {
        // The scenarios again, and what only the real interpreter can show. Skipped without it.
        test: {
          name: "emulator",
          include: ["test/scenarios/*.test.ts", "test/emulator/*.test.ts"],
          env: { ADDER_DEVICE: "emulator" },
          setupFiles: "test/support/each-file.ts",
          testTimeout: 20 * MINUTE,
          hookTimeout: 3 * MINUTE,
        },
      },
    ],
  },
});
