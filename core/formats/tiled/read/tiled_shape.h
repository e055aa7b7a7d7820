#pragma once

#include "core/formats/common/draft/placement.h"
#include "core/io/json/json_reader.h"
#include "core/terrain/shape.h"

namespace scarp {

/// What an object is in Tiled, apart from its tile.
struct TiledShape {
    enum class Form : std::uint8_t { Rect, Ellipse, Capsule, Point, Polygon, Polyline, Text };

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
