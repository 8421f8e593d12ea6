import { z } from "zod";
import { DIY_SCHEMA, readWiring } from "./diy";
import { parseJson, validate } from "./json";
import { LIMITS } from "./level/format";
import { FEATURES, MODE_NAMES, readNames, type Choice } from "./names";

export const CONFIG_NAME = "flash.config.json";
export const CONFIG_BYTES = 64 * 1024;

// The \n and \t of a Windows path with single backslashes become control characters.
const path = z
  .string()
  .min(1)
  .regex(
    // eslint-disable-next-line no-control-regex
    /^[^\x00-\x1f]*$/,
    "holds a control character. In a Windows path, write \\\\ or / for each backslash",
  );

export const CONFIG_SCHEMA = z
  .strictObject({
    $schema: z.string().optional(),
    version: z
      .literal(1, "this Adder reads version 1, written as a number")
      .optional()
      .describe("The version of this format."),
    board: z
      .string()
      .min(1)
      .optional()
      .describe("Such as banglejs2, pixljs, console or diy. Left out, the device is asked."),
    port: path
      .optional()
      .describe("A serial port, a Bluetooth address or name, or tcp://host:port."),
    baudRate: z
      .int()
      .min(300)
      .max(4_000_000)
      .optional()
      .describe("For a serial port. Espruino's default is 9600."),
    levels: z
      .array(path)
      .max(LIMITS.own)
      .optional()
      .describe("Level files to flash with the game, relative to this file."),
    modes: z
      .array(z.string())
      .min(1, "name at least one mode, or leave the key out for the board's own")
      .optional()
      .describe("The modes to carry, such as classic or maze. Left out, the board chooses."),
    features: z
      .array(z.string())
      .optional()
      .describe(`The features to carry, of ${FEATURES.join(", ")}. Left out, the board chooses.`),
    diy: DIY_SCHEMA.optional(),
  })
  .describe("How Adder is flashed. Flags on the command line override it.");

export type Config = Omit<z.infer<typeof CONFIG_SCHEMA>, keyof Choice> &
  Choice & {
    /** Where the file is, if it came from one. */
    folder?: string;
  };

export function parseConfig(file: Uint8Array | string): Config {
  const value = parseJson(file);
  const { modes, features, ...rest } = validate(CONFIG_SCHEMA, value === undefined ? {} : value);
  if (rest.diy) readWiring(rest.diy);
  return {
    ...rest,
    ...(modes && { modes: readNames("mode", modes, MODE_NAMES) }),
    ...(features && { features: readNames("feature", features, FEATURES) }),
  };
}
