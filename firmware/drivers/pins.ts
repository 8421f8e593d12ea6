export function pinNamed(name: string): Pin {
  const pin = (global as unknown as Record<string, unknown>)[name];
  if (!(pin instanceof Pin)) throw new Error("This board has no pin " + name);
  return pin;
}

/** Says why the game cannot be seen. `adder flash` asks for the first reason, and the Web IDE shows the line. */
export function reportFault(fault: string): void {
  global.adderFault ||= fault;
  print("Adder: " + fault);
}
