// Serves the simulator from memory, so no path can reach a file on the disk.
import express from "express";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { traceWith } from "../../firmware/compiler/trace";
import { messageOf, UserError } from "../../firmware/formats/errors";
import { textOf } from "../../firmware/formats/text";
import { Relay } from "./relay";
import type { Site } from "./site";

const USUAL_PORT = 8080;

export interface Simulator {
  port: number;
  /** The board that a page last said that it shows. */
  readonly showing?: string;
  /** Serves a new build. The open pages reload, or else only take the new boards. */
  publish(site: Site, reload?: boolean): void;
  /** Shows the open pages why a build failed. */
  report(message: string): void;
  close(): void;
}

function listen(server: Server, port: number, host: string): Promise<void> {
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, host, resolve));
}

export async function serve(
  first: Site,
  options: { port?: number; lan?: boolean; graceMs?: number } = {},
): Promise<Simulator> {
  let site = first;
  let showing: string | undefined;
  const listeners = new Set<ServerResponse>();
  const relay = new Relay(options.graceMs);

  /** A page elsewhere can point a name of its own at this computer, or open a socket to it. */
  const isOurs = ({ headers }: IncomingMessage) =>
    (options.lan || /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(headers.host ?? "")) &&
    (!headers.origin || headers.origin === `http://${headers.host}`);

  const app = express().disable("x-powered-by");
  app.use((request, response, next) => (isOurs(request) ? next() : response.sendStatus(403)));
  app.get("/events", ({ query }, response) => {
    if (typeof query.board === "string") showing = query.board;
    response.type("text/event-stream").write("\n");
    listeners.add(response.on("close", () => listeners.delete(response)));
  });
  // The emulator prints a trace as a device does.
  app.post("/trace/:board", express.text(), ({ params, body }, response) => {
    const listing = site.get(`${params.board}.listing`);
    if (!(listing instanceof Uint8Array) || typeof body !== "string") response.sendStatus(404);
    else response.type("text").send(traceWith({ listing }, textOf(body)).text);
  });
  app.use((request, response) => {
    const name = request.path.slice(1) || "index.html";
    if (!site.size) response.status(503).set("refresh", "1").send("Adder is being built…");
    else if (!site.has(name)) response.sendStatus(404);
    else response.type(name).set("cache-control", "no-cache").send(site.get(name));
  });
  const server = createServer(app);
  server.on("upgrade", (request, socket, head) => {
    const [path, query] = request.url!.split("?");
    if (path === "/relay" && isOurs(request))
      relay.accept(request, socket, head, new URLSearchParams(query));
    else socket.destroy();
  });

  const host = options.lan ? "0.0.0.0" : "127.0.0.1";
  await listen(server, options.port ?? USUAL_PORT, host).catch((error: unknown) => {
    if (options.port !== undefined)
      throw new UserError(`Cannot listen on port ${options.port}: ${messageOf(error)}.`);
    return listen(server, 0, host);
  });

  const announce = (event: string, data: string) =>
    listeners.forEach((response) =>
      response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`),
    );
  return {
    port: (server.address() as AddressInfo).port,
    get showing() {
      return showing;
    },
    publish(next, reload = true) {
      site = next;
      announce(reload ? "built" : "boards", "");
    },
    report: (message) => announce("failed", message),
    close() {
      relay.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
