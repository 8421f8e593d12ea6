import { messageOf, UserError } from "../../firmware/formats/errors";

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const input = (id: string) => byId<HTMLInputElement>(id);

/** An element. Children are nodes or text, never markup. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<Omit<HTMLElementTagNameMap[K], "style">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Shows a message under the header, until the next or until it is closed. */
export function say(text: string, isError = false): void {
  byId("notice-text").textContent = text;
  byId("notice").classList.toggle("error", isError);
  byId("notice").hidden = !text;
}

/** Runs what the user asked for, and shows why if it fails. */
export async function attempt(what: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    say(`Cannot ${what}: ${messageOf(error).replace(/\.?$/, ".")}`, true);
  }
}

export function onClick(id: string, what: string, action: () => unknown): void {
  byId(id).addEventListener("click", () => void attempt(what, action));
}

/** Wires a button to a file chooser. A file past `limit` is refused unread. */
export function onFile(
  id: string,
  what: string,
  limit: number,
  action: (bytes: Uint8Array) => void,
): void {
  const chooser = input(`${id}-file`);
  onClick(id, what, () => chooser.click());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files!;
    void attempt(`${what} ${file.name}`, async () => {
      if (file.size > limit)
        throw new UserError(`the file is larger than the limit of ${limit / 1024} kB`);
      action(new Uint8Array(await file.arrayBuffer()));
    }).then(() => (chooser.value = ""));
  });
}

export function download(name: string, data: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([data as BlobPart]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows a link in its field, and copies it if the browser allows. */
export async function share(field: string, fragment: string): Promise<void> {
  const link = input(field);
  link.value = location.href.split("#")[0] + fragment;
  link.hidden = false;
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    say("The link is on the clipboard.");
  } catch {
    say("Copy the link from its field.");
  }
}
