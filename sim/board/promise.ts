type Handler = ((value: never) => unknown) | undefined;

export interface Pending {
  then(onValue: Handler, onError?: Handler): Pending;
}

export interface PendingClass {
  new (
    start: (resolve: (value?: unknown) => void, reject: (error: unknown) => void) => void,
  ): Pending;
  resolve(value?: unknown): Pending;
}

/**
 * A Promise whose callbacks go through `later`. The host's own would wait for its event loop,
 * which does not turn while a virtual clock runs.
 */
export function promiseClass(later: (action: () => void) => void): PendingClass {
  return class VirtualPromise implements Pending {
    private result?: { ok: boolean; value: unknown };
    private waiting: (() => void)[] = [];

    constructor(
      start: (resolve: (value?: unknown) => void, reject: (error: unknown) => void) => void,
    ) {
      const settle = (ok: boolean, value: unknown) => {
        this.result ??= { ok, value };
        this.waiting.splice(0).forEach(later);
      };
      const reject = (error: unknown) => settle(false, error);
      const resolve = (value?: unknown): void =>
        value instanceof VirtualPromise ? void value.then(resolve, reject) : settle(true, value);
      start(resolve, reject);
    }

    static resolve(value?: unknown): Pending {
      return new VirtualPromise((resolve) => resolve(value));
    }

    then(onValue: Handler, onError?: Handler): Pending {
      return new VirtualPromise((resolve, reject) => {
        const react = () => {
          const { ok, value } = this.result!;
          const handler = ok ? onValue : onError;
          try {
            if (handler) resolve(handler(value as never));
            else (ok ? resolve : reject)(value);
          } catch (error) {
            reject(error);
          }
        };
        if (this.result) later(react);
        else this.waiting.push(react);
      });
    }
  };
}
