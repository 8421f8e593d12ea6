// Starts builder.ts, in a process of its own.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
await import("./builder.ts");
