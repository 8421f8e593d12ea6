import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** A layer below the app may use only this much of the board. */
const onlyBoards = (part, message) => ({
  "no-restricted-syntax": [
    "error",
    { selector: `MemberExpression[object.name="board"]:not(${part})`, message },
  ],
});

const ORDER = "Only src/app/loop decides when to show, to save, to wait, and what is in RAM.";

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    // Source, as against tests, is linted with its types.
    files: ["{bin,src,firmware,sim}/**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Tiles and Ways are numbers that are meant to be added to and masked.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
    },
  },
  { files: ["*.cjs"], languageOptions: { sourceType: "commonjs" } },
  {
    files: ["{bin,firmware,sim}/**/*.js"],
    languageOptions: {
      globals: {
        console: "readonly",
        process: "readonly",
        setTimeout: "readonly",
        URL: "readonly",
      },
    },
  },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["src/{app,view,link}/**/*.ts"],
    ignores: ["src/app/loop/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["flush", "show", "soon", "after", "every", "cancel"].map((property) => ({
          property,
          message: ORDER,
        })),
      ],
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: ".",
              importNames: ["loadRule", "dropRule", "writeSave", "catchUp", "later"],
              message: ORDER,
            },
          ],
        },
      ],
    },
  },
  {
    files: ["src/view/**/*.ts"],
    rules: onlyBoards('[property.name="screen"]', "The view sees only the screen."),
  },
  {
    files: ["src/link/**/*.ts"],
    rules: onlyBoards('[parent.property.name="crc"]', "The link takes only a checksum."),
  },
  {
    // This `require` is Espruino's own.
    files: ["firmware/drivers/**/*.ts"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["src/{engine,levels}/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "board", message: "The engine has no time, drawing or I/O." },
        "display",
        "Date",
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Use the seeded random()." },
      ],
    },
  },
);
