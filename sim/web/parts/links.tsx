import { useSignal } from "@preact/signals";
import { say } from "../notice";

export const linkTo = (fragment: string): string => location.href.split("#")[0] + fragment;

export function LinkField({ id, label, link }: { id: string; label: string; link: string }) {
  return (
    <input
      id={id}
      class="link"
      type="text"
      readOnly
      aria-label={label}
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export async function copyLink(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    say("The link is on the clipboard.");
  } catch {
    say("Copy the link from its field.");
  }
}

/** A link that is shown only for as long as `subject`, which it was made of, stays the same. */
export function useSharedLink(subject: () => unknown): {
  link?: string;
  share: (fragment: string) => Promise<void>;
} {
  const shared = useSignal<{ subject: unknown; link: string } | undefined>(undefined);
  async function share(fragment: string): Promise<void> {
    const link = linkTo(fragment);
    shared.value = { subject: subject(), link };
    await copyLink(link);
  }
  const now = subject();
  return { link: shared.value?.subject === now ? shared.value?.link : undefined, share };
}
