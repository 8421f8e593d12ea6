// What passes between drivers.ts and its child process.

export interface FoundPort {
  path: string;
  description: string;
}

export type ToHost =
  | { kind: "start"; baudRate: number; bluetooth: boolean; name: string }
  | { kind: "list" }
  | { kind: "open"; path: string }
  | { kind: "write"; text: string };

export type FromHost =
  | { kind: "started" | "opened" | "sent" }
  /** While `scanning`, asking again may find more. */
  | { kind: "ports"; ports: FoundPort[]; scanning: boolean }
  | { kind: "data"; bytes: Uint8Array }
  | { kind: "failed"; cause: string };
