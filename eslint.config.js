import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Imports point inward: each layer may not import these folders. */
const OUTWARD = {
  "src/engine": ["view", "link", "app", "firmware", "sim"],
  "src/view": ["link", "app", "firmware", "sim"],
  "src/link": ["view", "app", "firmware", "sim"],
  "src/app": ["firmware", "sim"],
  "firmware/drivers": ["boards", "tools", "sim"],
  "firmware/boards": ["tools", "sim"],
};

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    // Source, as against tests, is linted with its types.
    files: ["{src,firmware,sim}/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Tiles and Ways are numbers that are meant to be added to and masked.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
    },
  },
  {
    files: ["bin/*.js"],
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
  },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  Object.entries(OUTWARD).map(([layer, folders]) => ({
    files: [`${layer}/**/*.ts`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { group: folders.map((folder) => `**/${folder}/**`), message: "Imports point inward." },
            { regex: "^[^.]", message: "On the device, every byte is ours." },
          ],
        },
      ],
    },
  })),
  {
    // This `require` is Espruino's own.
    files: ["firmware/drivers/*.ts"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["src/engine/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "board", message: "The engine has no time, drawing or I/O." },
        "Date",
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Use the seeded random()." },
      ],
    },
  },
);
