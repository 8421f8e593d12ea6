// The state of every object that can be reached from some roots. It is put back into the same objects,
// so the closures that refer to them need no copying. What only a closure holds must not change.
import { areUint8ArraysEqual } from "uint8array-extras";
import { Scope } from "../board/scope";

export class Snapshot {
  private undo: (() => void)[] = [];
  private buffers = new Map<ArrayBuffer, Uint8Array>();

  /** Bytes that are as they were in an `earlier` snapshot are shared with it. */
  constructor(roots: object[], earlier?: Snapshot) {
    const found = new Set<unknown>(roots);
    for (const value of found)
      if (Object(value) === value)
        for (const part of this.note(value as object, earlier)) found.add(part);
  }

  restore(): void {
    for (const [buffer, bytes] of this.buffers) new Uint8Array(buffer).set(bytes);
    for (const undo of this.undo) undo();
  }

  /** Returns the values that `object` holds. */
  private note(object: object, earlier?: Snapshot): unknown[] {
    if (object instanceof String) return [];
    if (ArrayBuffer.isView(object)) return [object.buffer];
    if (object instanceof ArrayBuffer) {
      const [bytes, before] = [new Uint8Array(object), earlier?.buffers.get(object)];
      this.buffers.set(
        object,
        before && areUint8ArraysEqual(before, bytes) ? before : bytes.slice(),
      );
      return [];
    }
    if (object instanceof Scope) {
      const values = object.read();
      this.undo.push(() => object.write(values));
      return values;
    }
    if (object instanceof Set) {
      const items = [...(object as Set<unknown>)];
      this.undo.push(() => (object.clear(), items.forEach((item) => object.add(item))));
      return items;
    }
    if (object instanceof Map) {
      const entries = [...(object as Map<unknown, unknown>)];
      this.undo.push(
        () => (object.clear(), entries.forEach(([key, value]) => object.set(key, value))),
      );
      return entries.flat();
    }
    return this.noteFields(object as Record<string, unknown>);
  }

  private noteFields(object: Record<string, unknown>): unknown[] {
    const isField = (key: string) => Object.getOwnPropertyDescriptor(object, key)!.writable;
    const fields = new Map(
      Object.keys(object)
        .filter(isField)
        .map((key) => [key, object[key]]),
    );
    if (Array.isArray(object)) fields.set("length", object.length);
    this.undo.push(() => {
      for (const key of Object.keys(object))
        if (!fields.has(key) && isField(key)) delete object[key];
      for (const [key, value] of fields) object[key] = value;
    });
    return [...fields.values()];
  }
}
