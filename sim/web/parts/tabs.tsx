import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** Every panel stays in the page, so that what is under way in one goes on while another shows. */
export function Tabs({
  panels,
  shown,
}: {
  panels: Record<string, ComponentChildren>;
  shown: Signal<string>;
}) {
  const names = Object.keys(panels);
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const step = +(key === "ArrowRight") - +(key === "ArrowLeft");
    if (!step) return;
    const next = (names.indexOf(shown.value) + step + names.length) % names.length;
    shown.value = names[next];
    ((currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  }
  return (
    <section id="panels">
      <div role="tablist" aria-label="Tools" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            role="tab"
            aria-controls={name.toLowerCase()}
            aria-selected={name === shown.value}
            tabIndex={name === shown.value ? 0 : -1}
            onClick={() => (shown.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      {names.map((name) => (
        <div
          key={name}
          id={name.toLowerCase()}
          role="tabpanel"
          aria-label={name}
          hidden={name !== shown.value}
        >
          {panels[name]}
        </div>
      ))}
    </section>
  );
}
