// The one instance of the WebAssembly module, and memory in it.

import { type ErrorCode, ScarpError } from "../error.js";
import type { Calls, Pointer, Status } from "./calls.js";
import { compileModule } from "./unpack.js";

/** Both are set once `start` has finished. `heap` is replaced whenever the memory grows. */
export let c: Calls;
export let heap: DataView;

const arenaSize = 1 << 16;
let arena: Pointer = 0;
let arenaUsed = 0;
const largeBlocks: Pointer[] = [];
let starting: Promise<void> | undefined;

function viewMemory(): void {
  heap = new DataView(c.memory.buffer);
}

async function instantiate(): Promise<void> {
  const module = await compileModule();

  // The C library names files, clocks and an environment, of which the terrain needs none.
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = name === "emscripten_notify_memory_growth" ? viewMemory : (): number => 0;
  }
  c = (await WebAssembly.instantiate(module, imports)).exports as unknown as Calls;
  viewMemory();
  c._initialize();
  arena = c.malloc(arenaSize);
}

export function start(): Promise<void> {
  return (starting ??= instantiate());
}

/** A view, which lasts until the next call into the module. */
export function bytesAt(start: Pointer, size: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(c.memory.buffer, start, size);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function textAt(start: Pointer, size?: number): string {
  const bytes = new Uint8Array(c.memory.buffer, start, size);
  return decoder.decode(size === undefined ? bytes.subarray(0, bytes.indexOf(0)) : bytes);
}

const codes: ErrorCode[] = ["badArgument", "badFile", "outOfMemory"];

/** Throws for a failure, and is false for "nothing". */
export function check(status: Status): boolean {
  if (status < 0) {
    throw new ScarpError(codes[-status - 1] ?? "internal", textAt(c.scarp_error()));
  }
  return status === 0;
}

/** Frees what `use` reserves. */
export function scoped<T>(use: () => T): T {
  const used = arenaUsed;
  const blocks = largeBlocks.length;
  try {
    return use();
  } finally {
    arenaUsed = used;
    while (largeBlocks.length > blocks) {
      c.free(largeBlocks.pop() ?? 0);
    }
  }
}

/** Room for an argument or a result, until the innermost `scoped` ends. */
export function reserve(size: number): Pointer {
  if (size >= 0 && arenaUsed + size <= arenaSize) {
    const start = arena + arenaUsed;
    arenaUsed += (size + 7) & ~7;
    return start;
  }
  const block = size >= 0 && size < 2 ** 31 ? c.malloc(size) : 0;
  if (block === 0) {
    throw new ScarpError("outOfMemory", `there is no room for ${String(size)} bytes`);
  }
  largeBlocks.push(block);
  return block;
}

export function putBytes(bytes: Uint8Array | Uint8ClampedArray): Pointer {
  const start = reserve(bytes.length);
  bytesAt(start, bytes.length).set(bytes);
  return start;
}

export function putText(text: string): Pointer {
  return putBytes(new TextEncoder().encode(text + "\0"));
}
