#include "tests/support/art.h"

#include "core/formats/image/image_import.h"
#include "core/formats/open.h"
#include "core/shading/shade.h"
#include "tests/support/paths.h"

namespace scarp::test {

Image paintedDisc(int width, int height) {
    Image image(width, height);
    forEachIn(image.bounds(), [&](Pixel at) {
        if (length({(at.x + 0.5) / width - 0.5, (at.y + 0.5) / height - 0.5}) < 0.45) {
            image.at(at) = {static_cast<std::uint8_t>(at.x * 7), static_cast<std::uint8_t>(at.y * 5), 200,
                            255};
        }
    });
    return image;
}

Level paintedLevel(int width, int height, int chunkSize) {
    return importImage(paintedDisc(width, height), nullptr, {}, chunkSize).value().level;
}

Image pictureOf(const Level& level) {
    return shade(level, {}, level.layout.bounds());
}

Level everything() {
    return openLevel(sourceFolder() / "tests/data/format-1.scarp").value().level;
}

} // namespace scarp::test
