#include "core/io/image/bmp.h"

#include "core/io/image/read_number.h"

namespace scarp {

Result<> checkBmpKind(std::string_view bytes) {
    const std::size_t headerBytes = readNumber(bytes, 14, 4);
    if (headerBytes == 16 || headerBytes == 64) {
        return fail("the BMP has an OS/2 2.x header, which cannot be read; save it as a PNG");
    }
    const auto refuse = [](std::string_view method) {
        return fail("the BMP has {} compression, which cannot be read; save it without, or as a PNG", method);
    };
    switch (headerBytes >= 40 ? readNumber(bytes, 30, 4) : 0) {
    case 1: return refuse("RLE8");
    case 2: return refuse("RLE4");
    case 4: return refuse("JPEG");
    case 5: return refuse("PNG");
    default: return {};
    }
}

} // namespace scarp
