#pragma once

#include "core/base/drawing/image.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace scarp {

/// Pictures, lines and flat shapes to draw with the terrain, in level pixels. Overlays and previews are this
/// data.
struct DrawList {
    struct Vertex {
        float x;
        float y;
        Color color;

        friend bool operator==(const Vertex&, const Vertex&) = default;
    };

    /// A part of a picture, laid over a parallelogram. It is laid out as the shader takes it.
    struct Quad {
        std::array<float, 2> corner;       ///< where the part's top left goes
        std::array<float, 4> sides;        ///< the ways from there along its top, and along its left side
        std::array<std::uint16_t, 4> area; ///< x, y, width and height, in the picture
        Color tint;                        ///< multiplies it; 128 leaves red, green and blue as they are
        std::uint32_t picture;             ///< a place in `pictures`

        friend bool operator==(const Quad&, const Quad&) = default;
    };

    /// How long each of the lists was at some moment.
    struct Mark {
        std::size_t quads = 0;
        std::array<std::size_t, 4> vertices = {}; ///< of triangles, thinLines, boldLines and trianglesOver

        friend bool operator==(const Mark&, const Mark&) = default;
    };

    /// What was added since the pass before it. Each pass is drawn whole before the next of its layer.
    struct Pass {
        static constexpr int inFront = INT32_MAX;

        Mark end;
        int layer = inFront;  ///< the index of the level's layer that it lies on
        bool clipped = false; ///< to the level's edges
        bool lit = true;      ///< otherwise it lies over the level's light, and all that is lit

        friend bool operator==(const Pass&, const Pass&) = default;
    };

    enum class Weight : std::uint8_t { Thin, Bold };

    std::vector<std::shared_ptr<const Image>> pictures;
    std::vector<Pass> passes; ///< what comes after the last is in front of all, and is not lit

    // Within a pass, drawn in this order.
    std::vector<Quad> quads;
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

    /// Returns its place in `pictures`.
    std::uint32_t addPicture(const std::shared_ptr<const Image>& image);
    /// Its `picture` is the caller's to set.
    [[nodiscard]] static Quad quadOf(PixelRect area, Point corner, Point across, Point down,
                                     double opacity = 1);
    /// A whole image, turned about its top left corner. `scale` is level pixels to one of its own.
    void picture(const std::shared_ptr<const Image>& image, Point corner, double degrees = 0,
                 double scale = 1);

    [[nodiscard]] Mark mark() const;
    /// Does nothing if the pass is empty.
    void endPass(int layer = Pass::inFront, bool clipped = false);
    /// For what must show in the dark.
    void endUnlitPass(int layer = Pass::inFront, bool clipped = false);
    /// Moves, fades and darkens what has been added since `mark`.
    void adjustSince(const Mark& mark, Point offset, double opacity = 1, double brightness = 1);

    /// `other` must have no passes.
    void append(const DrawList& other);
    void move(Point offset);

    /// Keeps the memory.
    void clear();

    friend bool operator==(const DrawList&, const DrawList&) = default;
};

/// Enough points round an ellipse for it to look smooth.
[[nodiscard]] std::vector<Point> ellipsePoints(Point center, Point radii);

} // namespace scarp
