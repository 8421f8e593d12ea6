type Listener = (...args: never[]) => unknown;

/** Espruino's `on` and `removeListener`. */
export class Emitter {
  private listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): void {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
  }

  removeListener(event: string, listener: Listener): void {
    this.listeners.set(
      event,
      (this.listeners.get(event) ?? []).filter((other) => other !== listener),
    );
  }

  emit(event: string, ...args: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener(...(args as never[]));
  }

  hasListeners(event: string): boolean {
    return !!this.listeners.get(event)?.length;
  }

  removeAllListeners(): void {
    this.listeners.clear();
  }
}
