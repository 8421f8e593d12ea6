// What each place costs a function, in milliseconds on a 64 MHz device and in blocks of RAM.
// The figures are fitted to the emulator's meter, for functions of 12 to 331 bytes.
import type { Node } from "../tree";
import { sizeOf } from "../walk";

const BYTES_A_NODE = 1.9;
export const bytesOf = (node: Node): number => BYTES_A_NODE * sizeOf(node);

/** To define a function, Espruino scans its text. */
export const defineMs = (bytes: number): number => 0.28 + 0.0072 * bytes;
/** A paged function is fetched, and then defined. */
export const loadMs = (bytes: number): number => 1 + defineMs(bytes);
/** What it adds to a fetch if the text is squeezed, and the bytes that this saves. */
export const expandMs = (bytes: number): number => 1.5 + 0.038 * bytes;
export const squeezedBytes = (bytes: number): number => 0.32 * bytes;
/** What a copy in RAM adds to defining it, and saves each time that so many bytes of it are read. */
export const copyMs = (bytes: number): number => 0.17 + 0.017 * bytes;
export const savedMs = (bytes: number): number => 0.0022 * bytes;

/** A paged table is fetched and made afresh. One that is kept takes blocks for each of its parts. */
export const tableMs = (table: Node): number => 1 + 0.15 * sizeOf(table);
export const tableBlocks = (table: Node): number => 1.5 * sizeOf(table);

/** A defined function, whose text stays in flash; the copy of a text; and a variable. */
export const FUNCTION_BLOCKS = 7.2;
export const copyBlocks = (bytes: number): number => bytes / 12.5;
export const VARIABLE_BLOCKS = 1;

/** RAM that is free is still worth this much a block, in weighted milliseconds. */
export const BLOCK_MS = 0.35;
