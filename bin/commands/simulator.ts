import { networkInterfaces } from "node:os";
import { UserError } from "../../firmware/formats/errors";
import type { Report } from "../../sim/server/orders";
import { keepBuilding } from "../../sim/server/rebuilds";
import { serve, type Simulator } from "../../sim/server/server";

function printAddresses({ port }: Simulator, lan?: boolean): void {
  console.log(`Adder's simulator: http://localhost:${port}/`);
  const addresses = lan ? Object.values(networkInterfaces()).flatMap((list) => list ?? []) : [];
  for (const { family, internal, address } of addresses)
    if (family === "IPv4" && !internal)
      console.log(`On your network:   http://${address}:${port}/`);
}

export async function simulator(flags: {
  port?: string;
  lan?: boolean;
  config?: string;
  emulator?: string;
}): Promise<void> {
  if (flags.port !== undefined && !(/^\d+$/.test(flags.port) && +flags.port < 65536))
    throw new UserError(`--port takes a number from 0 to 65535, not "${flags.port}".`);
  const port = flags.port === undefined ? undefined : +flags.port;
  const emulator = flags.emulator ?? process.env.ESPRUINO_EMULATOR;
  const server = await serve(new Map(), { port, lan: flags.lan });

  let isFirst = true;
  function take(report: Report): void {
    if (report.kind === "failed") {
      console.error(isFirst ? `adder: ${report.message}` : report.message);
      if (!isFirst) return server.report(report.message);
      process.exitCode = 1;
      stop();
      return server.close();
    }
    server.publish(report.site, report.reload || isFirst);
    for (const fault of report.faults) console.error(fault);
    if (isFirst) printAddresses(server, flags.lan);
    else console.log(report.reload ? "Rebuilt." : "The other boards are rebuilt too.");
    isFirst = false;
  }
  const stop = keepBuilding(
    () => ({ configFile: flags.config, emulator, showing: server.showing }),
    take,
  );
}
