/** Calls `press` with a button's place in the list, as soon as it goes down. */
export function watchButtons(buttons: Pin[], press: (index: number) => void): void {
  const listener = (event: WatchEvent) => press(buttons.indexOf(event.pin));
  for (const button of buttons) setWatch(listener, button, { repeat: true, edge: "rising" });
}
