#include "core/level/edit/edit.h"
#include "core/level/edit/relayout.h"
#include "tests/bench/methods/baseline.h"
#include "tests/bench/methods/method.h"

namespace scarp::bench {
namespace {

/// Solid rows, from the top. They neither overlap nor touch.
using Spans = std::vector<Span>;

bool contains(const Spans& column, int y) {
    for (const Span span : column) {
        if (y < span.end) {
            return y >= span.begin;
        }
    }
    return false;
}

/// Returns whether the column changed.
bool subtract(Spans& column, Span cut) {
    const auto first = std::find_if(column.begin(), column.end(), [&](Span s) { return s.end > cut.begin; });
    const auto last = std::find_if(first, column.end(), [&](Span s) { return s.begin >= cut.end; });
    if (first == last) {
        return false;
    }
    const std::array remains = {Span{cut.end, last[-1].end}, Span{first->begin, cut.begin}};
    auto place = column.erase(first, last);
    for (const Span span : remains) {
        if (span.begin < span.end) {
            place = column.insert(place, span);
        }
    }
    return true;
}

/// Returns whether the column changed.
bool unite(Spans& column, Span added) {
    const auto first =
        std::find_if(column.begin(), column.end(), [&](Span s) { return s.end >= added.begin; });
    const auto last = std::find_if(first, column.end(), [&](Span s) { return s.begin > added.end; });
    if (first != last) {
        added = {std::min(added.begin, first->begin), std::max(added.end, last[-1].end)};
        if (added == *first) {
            return false;
        }
    }
    column.insert(column.erase(first, last), added);
    return true;
}

struct BoxFixture {
    PixelRect rect;
    b2Fixture* fixture = nullptr;
};

/// In its own coordinates.
struct BoxChunk {
    std::array<Spans, dterrainChunk> columns;
    std::vector<BoxFixture> boxes;
    b2Body* body = nullptr;
};

bool isUniform(const BoxChunk& chunk, PixelRect node, bool solid) {
    for (int x = node.left; x < node.right; ++x) {
        for (int y = node.top; y < node.bottom; ++y) {
            if (contains(chunk.columns[x], y) != solid) {
                return false;
            }
        }
    }
    return true;
}

void addSolidNodes(const BoxChunk& chunk, Pixel corner, int side, std::vector<BoxFixture>& boxes) {
    const PixelRect node = PixelRect{0, 0, side, side}.moved(corner);
    const bool solid = contains(chunk.columns[corner.x], corner.y);
    if (!isUniform(chunk, node, solid)) {
        const int half = side / 2;
        for (const Pixel offset : {Pixel{0, 0}, {half, 0}, {0, half}, {half, half}}) {
            addSolidNodes(chunk, corner + offset, half, boxes);
        }
    } else if (solid) {
        boxes.push_back({node});
    }
}

class DTerrainMethod : public Method {
public:
    DTerrainMethod(b2World& world, const Level& map)
        : world_(world), scale_{map.settings.pixelsPerMeter}, bounds_(map.layout.bounds()),
          chunks_(world, map.layout, scale_) {
        chunks_.forEachIn(bounds_, [&](BoxChunk& chunk, PixelRect square) {
            const Chunk* source = map.layers.front().chunks.at(map.layout.chunkAt(square.origin()));
            for (int x = 0; x < dterrainChunk; ++x) {
                for (const Range& range : columnOf(source, x)) {
                    unite(chunk.columns[x], {range.begin, range.end});
                }
            }
            rebuild(chunk);
        });
        findNewContacts(world_);
    }

    void apply(const Circle& circle, Ink ink) override {
        const Mask mask = rasterize(circle, bounds_);
        chunks_.forEachIn(mask.bounds(), [&](BoxChunk& chunk, PixelRect square) {
            const PixelRect area = intersection(square, mask.bounds());
            bool changed = false;
            for (int x = area.left; x < area.right; ++x) {
                Spans& column = chunk.columns[x - square.left];
                mask.forEachSpan(x, square.top, square.bottom, [&](int begin, int end) {
                    changed |= ink.material ? unite(column, {begin, end}) : subtract(column, {begin, end});
                });
            }
            if (changed) {
                rebuild(chunk);
            }
        });
        findNewContacts(world_);
    }

private:
    /// Keeps the boxes that are the same as before.
    void rebuild(BoxChunk& chunk) {
        old_.clear();
        std::swap(old_, chunk.boxes);
        addSolidNodes(chunk, {}, dterrainChunk, chunk.boxes);
        for (BoxFixture& box : chunk.boxes) {
            const auto same = std::find_if(old_.begin(), old_.end(),
                                           [&](const BoxFixture& old) { return old.rect == box.rect; });
            if (same != old_.end()) {
                std::swap(box.fixture, same->fixture);
            }
        }
        for (const BoxFixture& box : old_) {
            if (box.fixture != nullptr) {
                chunk.body->DestroyFixture(box.fixture);
            }
        }
        for (BoxFixture& box : chunk.boxes) {
            if (box.fixture == nullptr) {
                const float half = scale_.toMeters(box.rect.width() / 2.0);
                b2PolygonShape shape;
                shape.SetAsBox(half, half, scale_.toMeters(box.rect.origin()) + b2Vec2(half, half), 0);
                box.fixture = chunk.body->CreateFixture(&shape, 0);
            }
        }
    }

    b2World& world_;
    Scale scale_;
    PixelRect bounds_;
    BodyGrid<BoxChunk> chunks_;
    std::vector<BoxFixture> old_; // kept for its memory
};

} // namespace

Contender dterrainOn(const Level& map) {
    const Level divided = withChunkSize(map, dterrainChunk).value();
    const auto start = [=](b2World& world) { return std::make_unique<DTerrainMethod>(world, divided); };
    return {"dterrain", map, {}, start};
}

} // namespace scarp::bench
