import type { Setting } from "./setting";

export const grace: Setting = {
  tag: "set:grace",
  label: "Grace",
  about: "A late turn saves you",
  usual: 1,
  shape: (setup, value) => (setup.grace = value),
};
