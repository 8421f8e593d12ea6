// Says where in the TypeScript the emulator's work goes. The interpreter reads the program from flash
// as it runs, so the work between two reads belongs to the place that was read last.
import { sourcesAt, type ProgramMap } from "../../firmware/compiler/output/program-map";
import { fromBinary } from "../../firmware/formats/bytes";
import type { FirmwareCore } from "../../sim/emulator/core";

/** Mostly the loading of paged functions. */
const ELSEWHERE = "(paging)";

/** Work, by function. That of a "ram" function goes to whichever function ran before it. */
export type Profile = Map<string, number>;

/** Runs an action. Its profile is slow to work out, so that is left until it is asked for. */
export function profiler(
  core: FirmwareCore,
  map: ProgramMap,
): (action: () => void) => () => Profile {
  const flash = Buffer.from(core.flash.buffer);
  const files = Object.entries(map.files).map(([name, { text }]) => {
    const from = flash.lastIndexOf(fromBinary(text));
    return { name, from, to: from < 0 ? 0 : from + text.length };
  });

  function functionAt(address: number): string {
    const file = files.find(({ from, to }) => address >= from && address < to);
    const [source] = file ? sourcesAt(map, file.name, address - file.from) : [];
    return source ? (source.within ?? source.place.split(":")[0]) : ELSEWHERE;
  }

  return (action) => {
    const byAddress = new Map<number, number>();
    let [place, since] = [0, core.meter.work];
    const charge = () => {
      byAddress.set(place, (byAddress.get(place) ?? 0) + core.meter.work - since);
      since = core.meter.work;
    };
    core.onFlashRead = (address) => {
      if (!files.some(({ from, to }) => address >= from && address < to)) return;
      charge();
      place = address;
    };
    action();
    charge();
    core.onFlashRead = undefined;
    return () => {
      const profile: Profile = new Map();
      for (const [address, work] of byAddress)
        profile.set(functionAt(address), (profile.get(functionAt(address)) ?? 0) + work);
      return profile;
    };
  };
}
