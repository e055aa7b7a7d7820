#pragma once

#include "core/formats/open.h"
#include "tests/support/paths.h"

namespace scarp::test {

/// A level of tests/data/play:
///
/// - "rings" drops 100 rings in a box.
/// - "hoop" starts a large ring half inside ground whose outline has an edge for every pixel.
/// - "planks" has the character on the highest of three one-way planks, 16 px apart.
/// - "stack" has it on the floor, under six rows of one-way tiles.
/// - "notch" has a box at x = 200, with a notch of 60 px that is flush with its face.
[[nodiscard]] inline Level playLevel(std::string_view name) {
    return openLevel(sourceFolder() / "tests/data/play" / fmt::format("{}.scarp", name)).value().level;
}

} // namespace scarp::test
