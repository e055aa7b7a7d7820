// A module of its own, which unpacks the other. LZMA makes that a fifth smaller than gzip does, and browsers
// lack it.

#include <emscripten/em_macros.h>
#include <lzma/LzmaDec.c> // it is packaged as source

enum { headerSize = 13 };

static Byte packed[1 << 20];
static Byte unpacked[1 << 22];
static CLzmaProb probabilities[1 << 14];

static void* allocate(void* self, size_t size) {
    (void)self;
    return size <= sizeof probabilities ? probabilities : NULL;
}

static void release(void* self, void* block) {
    (void)self;
    (void)block;
}

EMSCRIPTEN_KEEPALIVE Byte* packedBytes(void) {
    return packed;
}

EMSCRIPTEN_KEEPALIVE Byte* unpackedBytes(void) {
    return unpacked;
}

/// Returns the size, or 0 if the bytes are damaged.
EMSCRIPTEN_KEEPALIVE size_t unpack(size_t packedSize) {
    SizeT size = sizeof unpacked;
    SizeT streamSize = packedSize - headerSize;
    ISzAlloc memory = {allocate, release};
    ELzmaStatus status = LZMA_STATUS_NOT_SPECIFIED;
    const SRes result = LzmaDecode(unpacked, &size, packed + headerSize, &streamSize, packed, LZMA_PROPS_SIZE,
                                   LZMA_FINISH_END, &status, &memory);
    return result == SZ_OK ? size : 0;
}
