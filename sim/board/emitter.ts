type Listener = (...args: never[]) => unknown;

const PREFIX = "#on";

/** Espruino's `on` and `removeListener`. As there, an event's listeners are a field of the object. */
export class Emitter {
  [field: `${typeof PREFIX}${string}`]: Listener[] | undefined;

  on(event: string, listener: Listener): void {
    this[`${PREFIX}${event}`] = [...this.listenersOf(event), listener];
  }

  removeListener(event: string, listener: Listener): void {
    this[`${PREFIX}${event}`] = this.listenersOf(event).filter((other) => other !== listener);
  }

  emit(event: string, ...args: unknown[]): void {
    for (const listener of this.listenersOf(event)) listener(...(args as never[]));
  }

  hasListeners(event: string): boolean {
    return !!this.listenersOf(event).length;
  }

  /** Of one event, or of all. */
  removeAllListeners(event?: string): void {
    for (const field of Object.keys(this))
      if (event ? field === PREFIX + event : field.startsWith(PREFIX))
        Reflect.deleteProperty(this, field);
  }

  private listenersOf(event: string): Listener[] {
    return this[`${PREFIX}${event}`] ?? [];
  }
}
