#pragma once

#include "core/level/fields.h"
#include "core/level/objects/property.h"
#include "core/terrain/shape.h"

namespace scarp {

/// A line through points, such as a patrol's route. It has no body, and is not drawn in play.
struct LevelPath {
    std::string id; ///< no object or layer has the same
    std::string name;
    std::vector<Point> points; ///< at least two
    bool loop = false;
    bool smooth = false;
    Color color = rgb(0xffb454);
    std::string group = {}; ///< as an object's
    bool visible = true;
    bool locked = false;
    Properties properties = {};
    std::string uid = {};     ///< if its id was made up: see core/level/ids.h
    std::string unknown = {}; ///< see Level::unknown

    friend bool operator==(const LevelPath&, const LevelPath&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("points", self.points);
        visit("loop", self.loop, FieldInfo{.help = "Joins the last point to the first"});
        visit("smooth", self.smooth, FieldInfo{.help = "Curves through the points"});
        visit("color", self.color);
        visit("group", self.group, FieldInfo{.omitted = self.group.empty()});
        visit("visible", self.visible, FieldInfo{.omitted = self.visible});
        visit("locked", self.locked, FieldInfo{.help = "The pointer passes it by", .omitted = !self.locked});
        visit("properties", self.properties);
    }
};

/// See core/level/objects/keys.h.
[[nodiscard]] std::vector<std::uint32_t> keysOf(const LevelPath& path);

/// How many stretches it has. Stretch `i` begins at point `i`.
[[nodiscard]] std::size_t stretchCount(const LevelPath& path);

/// From point `index` to its Bézier handle towards the next point; the one towards the last is the opposite.
/// A smooth path is a Catmull-Rom spline. On a straight one this is zero.
[[nodiscard]] Point handleAt(const LevelPath& path, std::size_t index);

/// One stretch as straight lines, with both its ends. A curve strays about a quarter of a pixel from them,
/// unless it would take more than 32.
[[nodiscard]] std::vector<Point> stretchOf(const LevelPath& path, std::size_t index);

/// All stretches, joined. A loop ends with its first point.
[[nodiscard]] std::vector<Point> lineOf(const LevelPath& path);

/// Round its points.
[[nodiscard]] Rectangle boxOf(const LevelPath& path);

/// Refuses too few or too many points, and those that are too far from the level.
[[nodiscard]] Result<> checkPathPoints(std::span<const Point> points);

} // namespace scarp
