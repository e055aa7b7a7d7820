#pragma once

#include "core/formats/common/level_draft.h"

// Things that turn up all over a Tiled map.

namespace scarp {

/// Tiled's "#rrggbb" or "#aarrggbb", where the # may be missing. None for empty text.
[[nodiscard]] std::optional<Color> readTiledColor(const JsonReader& reader);

/// Adds the member "properties" of `owner`. A class's members get its name and a dot before theirs.
void readTiledProperties(const JsonReader& owner, LevelDraft& draft, Properties& properties);

/// The id that a Tiled object gets, or nothing for the number 0.
[[nodiscard]] std::string tiledObjectId(int number);

/// What an object is in Tiled, apart from its tile.
struct TiledShape {
    enum class Form : std::uint8_t { Rect, Oval, Capsule, Dot, Closed, Open, Text };

    Form form = Form::Rect;
    Point at;
    Point size;
    double rotation = 0;       ///< degrees, about `at`
    std::vector<Point> points; ///< of a polygon or polyline, from `at`

    /// Changes what `object` gives, which is how an object overrides its template.
    void read(const JsonReader& object);

    /// Its corners in the space that `parent` leads to. Curves get many, and a point gets none.
    [[nodiscard]] std::vector<Point> corners(const Placement& parent) const;

    /// What it covers as ground. A polyline is a line 2 px thick.
    [[nodiscard]] std::optional<Shape> solid(const Placement& parent) const;
};

} // namespace scarp
