// The controls that the panels are made of.
import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { UserError } from "../../../firmware/formats/errors";
import { attempt, say } from "../notice";

interface Labelled {
  id?: string;
  children: ComponentChildren;
}

interface ButtonProps extends Labelled {
  /** Completes "Cannot ...", if `run` fails. */
  what: string;
  run: () => unknown;
  main?: boolean;
  disabled?: boolean;
  /** Unlike `disabled`, it keeps the keyboard's focus. */
  "aria-disabled"?: boolean;
  title?: string;
}

export function Button({ what, run, main, ...rest }: ButtonProps) {
  return (
    <button class={main ? "main" : undefined} onClick={() => void attempt(what, run)} {...rest} />
  );
}

export function Check({
  children,
  set,
  ...rest
}: Labelled & { checked: boolean; disabled?: boolean; set: (on: boolean) => void }) {
  return (
    <label class="tick">
      <input type="checkbox" onChange={(event) => set(event.currentTarget.checked)} {...rest} />{" "}
      {children}
    </label>
  );
}

interface SliderProps extends Labelled {
  value: number;
  range: [least: number, most: number, step: number];
  set: (value: number) => void;
  unit?: string;
}

export function Slider({ id, children, value, range: [min, max, step], set, unit }: SliderProps) {
  return (
    <label>
      {children}
      <input
        type="range"
        {...{ id, min, max, step, value }}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
      {unit && <span class="figure">{value + unit}</span>}
    </label>
  );
}

interface ChoiceProps {
  id?: string;
  label: string;
  /** Each is a value, what is shown for it, and its name if that is not enough. */
  options: [value: string, face: string, name?: string][];
  value: string;
  set: (value: string) => void;
}

export function Choice({ id, label, options, value, set }: ChoiceProps) {
  return (
    <div id={id} class="choice" role="radiogroup" aria-label={label}>
      {options.map(([each, face, name]) => (
        <label key={each}>
          <input
            type="radio"
            name={label}
            value={each}
            aria-label={name}
            checked={each === value}
            onChange={() => set(each)}
          />
          <span>{face}</span>
        </label>
      ))}
    </div>
  );
}

interface SelectProps extends Labelled {
  options: { id: string; name: string }[];
  chosen: Signal<string>;
}

export function Select({ id, children, options, chosen }: SelectProps) {
  return (
    <label>
      {children}
      <select
        id={id}
        value={chosen.value}
        onChange={(event) => (chosen.value = event.currentTarget.value)}
      >
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps extends Labelled {
  value: number;
  range: [least: number, most: number];
  set: (value: number) => void;
  disabled?: boolean;
}

/** Each valid number counts as it is typed. Anything else means the value that the field had at first. */
export function NumberField({
  id,
  children,
  value,
  range: [min, max],
  set,
  disabled,
}: NumberProps) {
  const editing = useSignal<{ text: string; first: number } | undefined>(undefined);
  const isValid = (text: string) => /^\d+$/.test(text) && +text >= min && +text <= max;
  function type(text: string): void {
    const first = editing.value?.first ?? value;
    editing.value = { text, first };
    set(isValid(text) ? +text : first);
  }
  function leave(): void {
    if (editing.value && !isValid(editing.value.text))
      say(`That must be a whole number from ${min} to ${max}, so it stays ${value}.`, true);
    editing.value = undefined;
  }
  return (
    <label>
      {children}
      <input
        type="number"
        {...{ id, min, max, disabled }}
        value={editing.value?.text ?? value}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={leave}
      />
      {editing.value && !isValid(editing.value.text) && (
        <small class="error">
          From {min} to {max}
        </small>
      )}
    </label>
  );
}

interface FileProps extends Labelled {
  what: string;
  /** A larger file is refused unread. */
  limit: number;
  open: (bytes: Uint8Array) => void;
}

export function FileButton({ id, children, what, limit, open }: FileProps) {
  const chooser = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files!;
    if (!file) return;
    await attempt(`${what} ${file.name}`, async () => {
      if (file.size > limit)
        throw new UserError(`the file is larger than the limit of ${limit / 1024} kB`);
      open(new Uint8Array(await file.arrayBuffer()));
    });
    input.value = "";
  }
  return (
    <>
      <Button id={id} what={what} run={() => chooser.current!.click()}>
        {children}
      </Button>
      <input
        id={`${id}-file`}
        ref={chooser}
        type="file"
        hidden
        onChange={(event) => void take(event.currentTarget)}
      />
    </>
  );
}
