import type { Setting } from "./setting";

export const grace: Setting = {
  tag: "set:grace",
  label: "Grace",
  abouts: ["A crash is final", "A late turn saves you"],
  usual: 1,
  shape: (setup, value) => (setup.grace = value),
};
