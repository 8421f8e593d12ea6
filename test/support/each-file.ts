import { afterAll } from "vitest";
import { clearUp } from "./loopback";

afterAll(clearUp);
