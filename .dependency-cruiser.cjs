// The direction of imports. docs/architecture.md draws the same layers.

/** Each layer may import those below it, and not those in its own row. */
const LAYERS = [
  ["bin"],
  ["sim/server", "sim/web"],
  ["sim/timeline", "sim/pictures", "sim/protocol"],
  ["sim/emulator"],
  ["sim/board"],
  ["firmware/build", "firmware/flasher"],
  ["firmware/targets"],
  ["firmware/disk"],
  ["firmware/formats"],
  ["firmware/boards"],
  ["firmware/drivers"],
  ["src/app"],
  ["src/view", "src/link"],
  ["src/(engine|levels)"],
];

const under = (...folders) => `^(${folders.join("|")})/`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

const DEVICE = under("src", "firmware/boards", "firmware/drivers");

module.exports = {
  forbidden: [
    rule("no-circles", {}, { circular: true }),
    rule("nothing-missing", {}, { couldNotResolve: true }),
    ...LAYERS.flatMap((row, depth) =>
      row.map((layer) => {
        const others = LAYERS.slice(0, depth + 1).flat();
        const path = under("test", ...others.filter((other) => other !== layer));
        return rule("imports-point-down", { path: under(layer) }, { path });
      }),
    ),
    rule(
      "the-compiler-knows-nothing-of-the-game",
      { path: under("firmware/compiler") },
      { path: under("bin", "sim", "firmware", "src", "test"), pathNot: under("firmware/compiler") },
    ),
    rule(
      "its-tests-compile-toy-programs",
      { path: under("test/firmware/compiler") },
      {
        path: under("bin", "sim", "firmware", "src", "test"),
        pathNot: [under("firmware/compiler", "test/firmware/compiler"), "^sim/board/random\\.ts$"],
      },
    ),
    rule(
      "only-the-build-compiles",
      { pathNot: under("firmware/build", "firmware/compiler", "test") },
      { path: "^firmware/compiler/(compile\\.ts$|source/)" },
    ),
    rule("on-the-device-every-byte-is-ours", { path: DEVICE }, { pathNot: DEVICE }),
    rule("the-desktop-runs-no-board", { pathNot: DEVICE }, { path: under("firmware/boards") }),
    rule(
      "drivers-see-only-their-interfaces",
      { path: under("firmware/boards", "firmware/drivers") },
      { path: under("src"), pathNot: "^src/(app/board|app/keys|view/surface|engine/tile)\\.ts$" },
    ),
    rule(
      "a-screen-does-not-drive-the-flow",
      { path: under("src/app/(screens|features|settings|saves)") },
      { path: "^src/app/(flow\\.ts$|loop/)" },
    ),
    rule(
      "what-the-page-shares-has-no-node",
      {
        path: under(
          "firmware/formats",
          "firmware/flasher",
          "sim/board",
          "sim/emulator",
          "sim/timeline",
          "sim/web",
        ),
        pathNot: under("firmware/flasher/node"),
      },
      { path: "^(node:)?(fs|path|os|url|child_process|vm|net|http|crypto)$", reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // That `require` is Espruino's own.
    exclude: { path: "^Storage$" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
