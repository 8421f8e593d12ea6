// Tells every feature what has happened. feature.ts says when each is due.
import { FEATURES } from ".";

export function tellLaunched(): void {
  for (const feature of FEATURES) feature.launched?.();
}

export function tellStarted(): void {
  for (const feature of FEATURES) feature.started?.();
}

export function tellResumed(): void {
  for (const feature of FEATURES) feature.resumed?.();
}

export function tellNews(): void {
  for (const feature of FEATURES) feature.news?.();
}

export function tellRoundOver(): void {
  for (const feature of FEATURES) feature.roundOver?.();
}

export function tellScored(): void {
  for (const feature of FEATURES) if (feature.scored?.()) return;
}

export function tellSounded(milliseconds: number, hertz: number): void {
  for (const feature of FEATURES) feature.sounded?.(milliseconds, hertz);
}

export function tellLeft(): void {
  for (const feature of FEATURES) feature.left?.();
}

export function tellSaving(): void {
  for (const feature of FEATURES) feature.saving?.();
}

export function tellSaved(): void {
  for (const feature of FEATURES) feature.saved?.();
}

export function tellWoke(): void {
  for (const feature of FEATURES) feature.woke?.();
}

export function tellCleared(): void {
  for (const feature of FEATURES) feature.cleared?.();
}
