import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "virtual",
          include: ["test/**/*.test.ts"],
          exclude: ["test/emulator/**"],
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
          testTimeout: 20 * MINUTE,
          hookTimeout: 3 * MINUTE,
        },
      },
    ],
  },
});
