// The turns that a snake has yet to take, in one number. Each has a slot, with the next one lowest.
import { WAY_BITS, wayIn, type Way } from "./way";

/** 0 is the empty queue. It holds two turns at most. */
export type TurnQueue = number;

/** Marks a slot as taken, since Way.Up is 0. */
const TAKEN = 1 << WAY_BITS;
const SLOT_BITS = WAY_BITS + 1;

export const firstTurn = (queue: TurnQueue): Way => wayIn(queue);
export const withoutFirst = (queue: TurnQueue): TurnQueue => queue >> SLOT_BITS;
export const lastTurn = (queue: TurnQueue): Way => firstTurn(withoutFirst(queue) || queue);
export const isFull = (queue: TurnQueue): boolean => !!withoutFirst(queue);

export const withTurn = (queue: TurnQueue, way: Way): TurnQueue =>
  queue | ((TAKEN | way) << (queue ? SLOT_BITS : 0));
