// `scripts/package web` writes these two, in base64.

/** scarp.wasm, packed with LZMA. */
export declare const packedModule: string;
/** The module of unpack.c. */
export declare const unpackerModule: string;
