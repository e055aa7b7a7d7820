#include "core/base/drawing/draw_list.h"

#include <array>
#include <numbers>

namespace scarp {
namespace {

DrawList::Vertex vertex(Point point, Color color) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), color};
}

/// pointsOf() without its allocation: an overlay draws many thousands of rectangles.
std::array<Point, 4> outline(PixelRect rect) {
    const auto [a, b, c, d] = cornersOf(rect);
    return {toPoint(a), toPoint(b), toPoint(c), toPoint(d)};
}

void addFan(std::span<const Point> points, Color color, std::vector<DrawList::Vertex>& triangles) {
    for (std::size_t i = 2; i < points.size(); ++i) {
        for (const Point point : {points[0], points[i - 1], points[i]}) {
            triangles.push_back(vertex(point, color));
        }
    }
}

constexpr std::array lists = {&DrawList::triangles, &DrawList::thinLines, &DrawList::boldLines,
                              &DrawList::trianglesOver};

} // namespace

void DrawList::line(Point from, Point to, Color color, Weight weight) {
    std::vector<Vertex>& lines = weight == Weight::Thin ? thinLines : boldLines;
    lines.push_back(vertex(from, color));
    lines.push_back(vertex(to, color));
}

void DrawList::loop(std::span<const Point> points, Color color, Weight weight) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        line(points[i], points[(i + 1) % points.size()], color, weight);
    }
}

void DrawList::frame(PixelRect rect, Color color, Weight weight) {
    loop(outline(rect), color, weight);
}

void DrawList::fill(std::span<const Point> points, Color color) {
    addFan(points, color, triangles);
}

void DrawList::fillOver(std::span<const Point> points, Color color) {
    addFan(points, color, trianglesOver);
}

void DrawList::fill(PixelRect rect, Color color) {
    fill(outline(rect), color);
}

std::uint32_t DrawList::addPicture(const std::shared_ptr<const Image>& image) {
    pictures.push_back(image);
    return static_cast<std::uint32_t>(pictures.size() - 1);
}

DrawList::Quad DrawList::quadOf(PixelRect area, Point corner, Point across, Point down, double opacity) {
    const auto real = [](double value) { return static_cast<float>(value); };
    const auto whole = [](int value) { return static_cast<std::uint16_t>(value); };
    return {{real(corner.x), real(corner.y)},
            {real(across.x), real(across.y), real(down.x), real(down.y)},
            {whole(area.left), whole(area.top), whole(area.width()), whole(area.height())},
            rgb(0x808080, static_cast<std::uint8_t>(std::lround(255 * opacity))),
            0};
}

void DrawList::picture(const std::shared_ptr<const Image>& image, Point corner, double degrees,
                       double scale) {
    quads.push_back(quadOf(image->bounds(), corner, rotated({scale * image->width, 0}, degrees),
                           rotated({0, scale * image->height}, degrees)));
    quads.back().picture = addPicture(image);
}

DrawList::Mark DrawList::mark() const {
    return {quads.size(), {triangles.size(), thinLines.size(), boldLines.size(), trianglesOver.size()}};
}

void DrawList::endPass(int layer, bool clipped) {
    if (const Mark end = mark(); end != (passes.empty() ? Mark() : passes.back().end)) {
        passes.push_back({end, layer, clipped});
    }
}

void DrawList::endUnlitPass(int layer, bool clipped) {
    const std::size_t count = passes.size();
    endPass(layer, clipped);
    if (passes.size() > count) {
        passes.back().lit = false;
    }
}

void DrawList::adjustSince(const Mark& mark, Point offset, double opacity, double brightness) {
    if (offset == Point() && opacity == 1 && brightness == 1) {
        return;
    }
    const auto times = [](std::uint8_t channel, double factor) {
        return static_cast<std::uint8_t>(std::min(std::lround(channel * factor), 255L));
    };
    const auto adjusted = [&](Color color) {
        return Color{times(color.r, brightness), times(color.g, brightness), times(color.b, brightness),
                     times(color.a, opacity)};
    };
    for (Quad& quad : std::span(quads).subspan(mark.quads)) {
        const Vertex moved = vertex(Point{quad.corner[0], quad.corner[1]} + offset, adjusted(quad.tint));
        quad.corner = {moved.x, moved.y};
        quad.tint = moved.color;
    }
    for (std::size_t i = 0; i < lists.size(); ++i) {
        for (Vertex& each : std::span(this->*lists[i]).subspan(mark.vertices[i])) {
            each = vertex(Point{each.x, each.y} + offset, adjusted(each.color));
        }
    }
}

void DrawList::append(const DrawList& other) {
    for (Quad quad : other.quads) {
        quad.picture += static_cast<std::uint32_t>(pictures.size());
        quads.push_back(quad);
    }
    pictures.insert(pictures.end(), other.pictures.begin(), other.pictures.end());
    for (const auto list : lists) {
        (this->*list).insert((this->*list).end(), (other.*list).begin(), (other.*list).end());
    }
}

void DrawList::move(Point offset) {
    adjustSince({}, offset);
}

void DrawList::clear() {
    pictures.clear();
    passes.clear();
    quads.clear();
    for (const auto list : lists) {
        (this->*list).clear();
    }
}

std::vector<Point> ellipsePoints(Point center, Point radii) {
    const int count = std::clamp(static_cast<int>(8 * std::sqrt(std::max(radii.x, radii.y))), 32, 256);
    std::vector<Point> points;
    for (int i = 0; i < count; ++i) {
        const Point direction = directionOf(360.0 * i / count);
        points.push_back(center + Point{radii.x * direction.x, radii.y * direction.y});
    }
    return points;
}

} // namespace scarp
