#pragma once

#include "core/base/drawing/image.h"

#include <memory>
#include <span>
#include <vector>

namespace scarp {

/// Lines and flat shapes to draw over the terrain, in level pixels. Overlays and previews are this data.
struct DrawList {
    struct Vertex {
        float x;
        float y;
        Color color;

        friend bool operator==(const Vertex&, const Vertex&) = default;
    };

    /// An image, turned about its top-left corner.
    struct Sprite {
        std::shared_ptr<const Image> image;
        Point corner;
        double angle = 0; ///< degrees
        double scale = 1; ///< level pixels to one of its own

        friend bool operator==(const Sprite&, const Sprite&) = default;
    };

    enum class Weight : std::uint8_t { Thin, Bold };

    // Drawn in this order.
    std::vector<Sprite> sprites;
    std::vector<Vertex> triangles;
    std::vector<Vertex> thinLines;
    std::vector<Vertex> boldLines;
    std::vector<Vertex> trianglesOver;

    void line(Point from, Point to, Color color, Weight weight = Weight::Thin);
    void loop(std::span<const Point> points, Color color, Weight weight = Weight::Thin);
    void frame(PixelRect rect, Color color, Weight weight = Weight::Thin);

    /// `points` must be convex.
    void fill(std::span<const Point> points, Color color);
    void fill(PixelRect rect, Color color);

    /// In front of the lines.
    void fillOver(std::span<const Point> points, Color color);

    void append(const DrawList& other);
    void move(Point offset);

    /// Keeps the memory.
    void clear();

    friend bool operator==(const DrawList&, const DrawList&) = default;
};

/// Enough points round an ellipse for it to look smooth.
[[nodiscard]] std::vector<Point> ellipsePoints(Point center, Point radii);

} // namespace scarp
