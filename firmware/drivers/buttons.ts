/** Calls `press` with a button's place in the list, as soon as it goes down. */
export function watchButtons(buttons: Pin[], press: (index: number) => void): void {
  buttons.forEach((button, index) => setWatch(() => press(index), button, { repeat: true, edge: "rising" }));
}
