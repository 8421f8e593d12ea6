// The Install panel. The checks and the upload are the `adder flash` command's own.
import type { Keeper } from "../../../firmware/flasher/boot-programs";
import { chooseTarget, greet } from "../../../firmware/flasher/device";
import { describeInstall, install } from "../../../firmware/flasher/install";
import type { Wire } from "../../../firmware/flasher/wire";
import { messageOf, UserError } from "../../../firmware/formats/errors";
import { fits } from "../../../firmware/targets/level-fit";
import { byId, download, input, make, onClick } from "../dom";
import type { Workshop } from "../workshop";
import { openBluetooth, openSerial } from "./wires";

function report(text: string, kind = ""): void {
  Object.assign(byId("install-status"), { textContent: text, className: kind });
}

/** A page cannot see whether a download was saved, so it asks. */
const keep: Keeper = (fileName, bytes) =>
  new Promise((resolve, reject) => {
    const answer = (settle: () => void) => () => {
      byId("install-ask").hidden = true;
      settle();
    };
    download(fileName, bytes);
    report(
      `This device has a boot program, which Adder replaces. A copy is downloading as ${fileName}.`,
    );
    byId("install-ask").hidden = false;
    byId("install-go-on").onclick = answer(() => resolve(fileName));
    byId("install-stop").onclick = answer(() =>
      reject(new UserError("Stopped. Nothing was written.")),
    );
  });

async function installOver(workshop: Workshop, wire: Wire): Promise<string> {
  const targets = workshop.builds.map(({ target }) => target);
  const bar = byId<HTMLProgressElement>("install-progress");
  report("Asking the device what it is…");
  const device = await greet(wire);
  const target = chooseTarget(
    device,
    targets,
    targets.find(({ id }) => id === input("install-board").value),
  );
  report(`Found ${device.model} with firmware ${device.version}. Comparing files…`);
  const firmware = workshop.firmware(target.id);
  const plan = await install(device, firmware, {
    announce({ losses }) {
      if (losses.length && !confirm(`${losses.join("\n")}\nGo on?`))
        throw new UserError("Stopped. Nothing was written.");
    },
    keep,
    progress(name, sent, total) {
      Object.assign(bar, { hidden: false, value: sent / total });
      report(`Writing ${name}…`);
    },
  });
  const misfits = workshop.ownLevels.filter((level) => !fits(level, target));
  return (
    describeInstall(plan, target) +
    misfits.map(({ name }) => ` "${name}" is too large for it, and was left out.`).join("")
  );
}

export function setUpInstall(workshop: Workshop): void {
  const ways = { bluetooth: openBluetooth, serial: openSerial };
  byId("install-board").append(
    ...workshop.builds.map(({ target }) => make("option", { value: target.id }, target.name)),
  );
  const lacking = Object.keys(ways).filter((way) => !(way in navigator));
  byId("install-none").hidden = !lacking.length;
  byId("install-lacks").textContent = lacking
    .map((way) => (way === "serial" ? "Web Serial" : "Web Bluetooth"))
    .join(" and ");
  for (const [way, open] of Object.entries(ways)) {
    input(`install-${way}`).disabled = lacking.includes(way);
    onClick(`install-${way}`, "install", async () => {
      const controls = byId<HTMLFieldSetElement>("install-controls");
      let wire: Wire | undefined;
      controls.disabled = true;
      try {
        report("Choose your device…");
        report(await installOver(workshop, (wire = await open())), "done");
      } catch (error) {
        report(messageOf(error), "error");
      }
      await wire?.close();
      controls.disabled = false;
      byId("install-progress").hidden = true;
    });
  }
}
