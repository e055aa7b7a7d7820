#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "core/editor/overlays/water_drawing.h"
#include "core/level/level.h"
#include "core/sdf/hull.h"

#include <functional>
#include <map>
#include <set>

// What a level has besides its layers, as lines and flat shapes.

namespace scarp {

/// As its sprite at that time if it has one, and else as its shape. `level` must have the sprite's picture.
void drawObject(const Level& level, const Object& object, const Camera& camera, DrawList& drawList,
                std::int64_t millis = 0);

/// Left out if it is not in view.
void drawShape(const Object& object, const Camera& camera, DrawList& drawList);

/// A compound's shape, with each point passed through `place`.
void drawCombined(const Object& base, const Tessellation& shape, const std::function<Point(Point)>& place,
                  DrawList& drawList);

/// With a ring at its start, and arrowheads that show its way. `line` is lineOf(path).
void drawPath(const LevelPath& path, std::span<const Point> line, const Camera& camera, DrawList& drawList);

/// The water, and the edges that are walls. The water is the last thing that light falls on.
void drawSurroundings(const Level& level, const Camera& camera, DrawList& drawList,
                      const WaterMoment& water = {});

/// A marker or a zone.
[[nodiscard]] bool isSeeThrough(const Object& object);

[[nodiscard]] bool isInView(const Object& object, const Camera& camera);

} // namespace scarp
