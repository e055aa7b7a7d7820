import { packedModule, unpackerModule } from "./wasm.js";

interface Unpacker {
  readonly memory: WebAssembly.Memory;
  packedBytes(): number;
  unpackedBytes(): number;
  unpack(size: number): number;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}

/** The library's module. It is inside the script, so that no bundler or server needs to know of it. */
export async function compileModule(): Promise<WebAssembly.Module> {
  const { instance } = await WebAssembly.instantiate(fromBase64(unpackerModule));
  const unpacker = instance.exports as unknown as Unpacker;
  const memory = new Uint8Array(unpacker.memory.buffer);
  const packed = fromBase64(packedModule);
  memory.set(packed, unpacker.packedBytes());
  const start = unpacker.unpackedBytes();
  return WebAssembly.compile(memory.subarray(start, start + unpacker.unpack(packed.length)));
}
