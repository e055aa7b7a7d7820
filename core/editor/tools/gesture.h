#pragma once

#include "core/editor/call.h"
#include "core/editor/tools/tool_state.h"

// What a gesture's points mean, for each tool.

namespace scarp {

/// The tool whose way of making a shape these options use. Selecting and placing borrow those of others.
[[nodiscard]] Tool shapeToolOf(const ToolOptions& options);

/// The box between the first point and the last. On tiles, it takes in the cells that they are in.
[[nodiscard]] Rectangle draggedBox(const ToolOptions& options, std::span<const Point> points);

/// Whether the tool sweeps a brush of `brushSize`.
[[nodiscard]] bool hasBrush(Tool tool);

/// Whether it follows every move of the pointer.
[[nodiscard]] bool isFreehand(Tool tool);

/// Whether it does both, so that its work can be applied a stretch at a time.
[[nodiscard]] inline bool drawsStroke(Tool tool) {
    return hasBrush(tool) && isFreehand(tool);
}

/// Where a point of the gesture goes for a pointer at `at`. With `from`, it keeps to squares or to 45° from
/// there.
[[nodiscard]] Point placePoint(const ToolOptions& options, Point at, std::optional<Point> from = {});

/// The command that the gesture stands for, or none if its points make no shape.
[[nodiscard]] std::optional<Call> callOf(const Gesture& gesture);

} // namespace scarp
