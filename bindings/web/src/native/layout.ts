// C's values and structs in the module's memory.

import type { Pointer, Status } from "./calls.js";
import { check, heap, putText, reserve, scoped, textAt } from "./module.js";

export interface Layout<T> {
  readonly size: number;
  readonly alignment: number;
  /** It starts with its own size, which the caller sets. */
  readonly isSized?: boolean;
  read(at: Pointer): T;
  write(at: Pointer, value: T): void;
}

function scalar<T>(size: number, read: Layout<T>["read"], write: Layout<T>["write"]): Layout<T> {
  return { size, alignment: size, read, write };
}

export const int = scalar(
  4,
  (at) => heap.getInt32(at, true),
  (at, value) => heap.setInt32(at, value, true),
);
export const pointer = int;
export const double = scalar(
  8,
  (at) => heap.getFloat64(at, true),
  (at, value) => heap.setFloat64(at, value, true),
);
/** A count or an id, which is far below 2^53. */
export const long = scalar(
  8,
  (at) => heap.getUint32(at, true) + heap.getInt32(at + 4, true) * 2 ** 32,
  (at, value) => heap.setBigInt64(at, BigInt(value), true),
);
export const bits64 = scalar(
  8,
  (at) => heap.getBigUint64(at, true),
  (at, value) => heap.setBigUint64(at, value, true),
);
export const flag = scalar(
  4,
  (at) => int.read(at) !== 0,
  (at, value) => int.write(at, value ? 1 : 0),
);
export const text = scalar(
  4,
  (at) => textAt(pointer.read(at)),
  (at, value) => pointer.write(at, putText(value)),
);

export function readList<T>(item: Layout<T>, start: Pointer, count: number): T[] {
  const items: T[] = [];
  for (let i = 0; i < count; i++) {
    items.push(item.read(start + i * item.size));
  }
  return items;
}

function writeList<T>(item: Layout<T>, start: Pointer, items: readonly T[]): void {
  items.forEach((value, i) => item.write(start + i * item.size, value));
}

export function array<T>(item: Layout<T>, count: number): Layout<T[]> {
  return {
    size: item.size * count,
    alignment: item.alignment,
    read: (at) => readList(item, at, count),
    write: (at, items) => writeList(item, at, items),
  };
}

type Members<T> = { [Name in keyof T]: Layout<T[Name]> };

function layOut<T>(members: Members<T>, isSized: boolean): Layout<T> {
  const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;
  let end = isSized ? int.size : 0;
  const placed = (Object.keys(members) as (keyof T)[]).map((name) => {
    const layout = members[name];
    const offset = roundUp(end, layout.alignment);
    end = offset + layout.size;
    return { name, layout, offset };
  });
  const alignment = Math.max(...placed.map(({ layout }) => layout.alignment));
  return {
    size: roundUp(end, alignment),
    alignment,
    isSized,
    read(at): T {
      const value = {} as T;
      for (const { name, layout, offset } of placed) {
        value[name] = layout.read(at + offset);
      }
      return value;
    },
    write(at, value): void {
      for (const { name, layout, offset } of placed) {
        layout.write(at + offset, value[name]);
      }
    },
  };
}

export function struct<T>(members: Members<T>): Layout<T> {
  return layOut(members, false);
}

export function sizedStruct<T>(members: Members<T>): Layout<T> {
  return layOut(members, true);
}

export function reserveFor<T>(layout: Layout<T>, count = 1): Pointer {
  const start = reserve(layout.size * count);
  if (layout.isSized) {
    int.write(start, layout.size);
  }
  return start;
}

export function put<T>(layout: Layout<T>, value: T): Pointer {
  const start = reserveFor(layout);
  layout.write(start, value);
  return start;
}

export function putList<T>(item: Layout<T>, items: readonly T[]): Pointer {
  const start = reserveFor(item, items.length);
  writeList(item, start, items);
  return start;
}

/** What a call writes, or null if it answers "nothing". */
export function ask<T>(layout: Layout<T>, call: (result: Pointer) => Status): T | null {
  return scoped(() => {
    const result = reserveFor(layout);
    return check(call(result)) ? layout.read(result) : null;
  });
}

/** What a call always writes. */
export function get<T>(layout: Layout<T>, call: (result: Pointer) => Status): T {
  return scoped(() => {
    const result = reserveFor(layout);
    check(call(result));
    return layout.read(result);
  });
}

/** The answers for 0, 1, 2 and so on, until there is none. */
export function askEach<T>(layout: Layout<T>, call: (number: number, result: Pointer) => Status): T[] {
  const items: T[] = [];
  for (let item: T | null; (item = ask(layout, (result) => call(items.length, result))) !== null;) {
    items.push(item);
  }
  return items;
}

const span = struct({ start: pointer, count: int });

/** For a call that hands out a pointer and a count. */
export function getSpan(call: (start: Pointer, count: Pointer) => Status): { start: Pointer; count: number } {
  return get(span, (result) => call(result, result + pointer.size));
}

export function getList<T>(item: Layout<T>, call: (start: Pointer, count: Pointer) => Status): T[] {
  const { start, count } = getSpan(call);
  return readList(item, start, count);
}
