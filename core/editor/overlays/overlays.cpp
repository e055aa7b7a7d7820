#include "core/editor/overlays/overlays.h"

#include "core/colliders/boxes/quadtree.h"
#include "core/play/sandbox.h"

#include <bit>

namespace scarp {
namespace {

constexpr Color colliderColor = rgb(0x5dffb0);
constexpr Color oneWayColor = rgb(0x6fc8ff);
constexpr Color flashColor = rgb(0xffc857);
constexpr double flashSeconds = 0.6;

/// More rebuilt chunks than this are a load or a switch of kind, where a flash would only dazzle.
constexpr std::size_t maxFlashes = 400;

DrawList colliderLines(const TerrainPhysics& physics, ChunkCoord chunk, int finest) {
    DrawList drawList;
    std::optional<Pixel> lastSpeck;
    const bool merged = physics.colliders().kind() == ColliderKind::Merged;
    const int alpha = std::min(190, 1600 / finest); // far out, lines this dense would hide the level
    for (const b2Fixture* fixture : physics.fixturesOf(chunk)) {
        const FixtureView view = viewOf(*fixture, physics.scale());
        const std::span<const Point> points = view.points();
        const Color color =
            physics.colliders().groups().filterOf(view.surface).oneWay ? oneWayColor : colliderColor;
        if (view.ghosts) {
            drawList.line(points[0], points[1], color, DrawList::Weight::Bold);
        } else if (merged && physics.colliders().ground().cellOf(view.surface) > 2 * finest) {
            drawList.loop(points, color, DrawList::Weight::Bold);
        } else if (std::any_of(points.begin(), points.end(),
                               [&](Point p) { return length(p - points[0]) > finest; })) {
            drawList.loop(points, withAlpha(color, alpha));
        } else if (const Pixel speck = toPixel(points[0] / finest); speck != lastSpeck) {
            drawList.line(points[0], points[0] + Point{finest / 2.0, finest / 2.0}, withAlpha(color, alpha));
            lastSpeck = speck;
        }
    }
    return drawList;
}

/// The blocks as they were before merging: those whose top-left corners are in a chunk.
DrawList blockLines(const Ground& ground, ChunkCoord chunk, int finest) {
    DrawList drawList;
    const PixelRect square = ground.layout().squareOf(chunk);
    for (const Ground::Part& part : ground.parts()) {
        if (part.cell <= 2 * finest || part.chunks.at(chunk) == nullptr) {
            continue;
        }
        const TileGrid grid = {ground.layout(), part.cell};
        forEachIn(grid.touching(square), [&](TileCoord at) {
            const PixelRect block = intersection(grid.squareOf(at), ground.layout().bounds());
            const std::optional<Tile> tile = tileAt(part.chunks, grid, at);
            if (tile && tile->form == TileForm::Block && square.contains(block.origin())) {
                drawList.frame(block, rgb(0xffffff, 70));
            }
        });
    }
    return drawList;
}

DrawList quadtreeLines(const Ground& ground, ChunkCoord at, int finest) {
    DrawList drawList;
    const std::vector<QuadNode> nodes = buildQuadtree(*ground.chunks().at(at), ground.layout().originOf(at));
    drawList.frame(nodes.front().rect, depthColor(0));
    for (const auto& [rect, depth, state, surface] : nodes) {
        if (state == QuadNode::State::Split && rect.width() >= 2 * finest) {
            const Pixel middle = {(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2};
            drawList.line(toPoint({middle.x, rect.top}), toPoint({middle.x, rect.bottom}),
                          depthColor(depth + 1));
            drawList.line(toPoint({rect.left, middle.y}), toPoint({rect.right, middle.y}),
                          depthColor(depth + 1));
        }
    }
    return drawList;
}

void drawLattice(PixelRect area, int spacing, Color color, DrawList& drawList) {
    if (area.empty()) {
        return;
    }
    for (int x = area.left / spacing * spacing; x < area.right; x += spacing) {
        drawList.line(toPoint({x, area.top}), toPoint({x, area.bottom}), color);
    }
    for (int y = area.top / spacing * spacing; y < area.bottom; y += spacing) {
        drawList.line(toPoint({area.left, y}), toPoint({area.right, y}), color);
    }
}

} // namespace

Color depthColor(int depth) {
    constexpr std::array<std::uint32_t, 9> colors = {0x6f8cff, 0x4fc3f7, 0x7ee0d0, 0xd4e157, 0xffca45,
                                                     0xff8f4d, 0xff5d7d, 0xe879f9, 0xffffff};
    return rgb(colors[std::min<std::size_t>(depth, colors.size() - 1)], depth == 0 ? 170 : 235);
}

void Overlays::sync(const TerrainPhysics& physics, const PhysicsChanges& changes, double now) {
    now_ = now;
    std::erase_if(flashes_, [&](const Flash& flash) {
        return changes.cleared || now > flash.start + flashSeconds ||
               std::binary_search(changes.rebuilt.begin(), changes.rebuilt.end(), flash.chunk);
    });
    // While colliders are refused no chunk is rebuilt, though the ground under the quadtree may change.
    if (changes.cleared || physics.colliders().refusal()) {
        layout_ = physics.colliders().ground().layout();
        lines_ = ChunkTable<Lines>(layout_.chunks());
        return;
    }
    for (const ChunkCoord chunk : changes.rebuilt) {
        lines_[chunk] = {};
        if (changes.rebuilt.size() <= maxFlashes && !changes.streamed) {
            flashes_.push_back({chunk, now});
        }
    }
}

void Overlays::drawQuadtree(const Ground& ground, std::span<const ChunkCoord> chunks, const Camera& camera,
                            DrawList& drawList) {
    const auto addLines = [&] {
        for (const ChunkCoord chunk : chunks) {
            if (ground.chunks().at(chunk) != nullptr) {
                std::optional<DrawList>& lines = lines_[chunk].quadtree;
                if (!lines) {
                    lines = quadtreeLines(ground, chunk, finest_);
                }
                drawList.append(*lines);
            }
        }
    };
    // Each line has a black one beside it, so that one of the two shows on any ground.
    drawList.endUnlitPass();
    const DrawList::Mark start = drawList.mark();
    addLines();
    drawList.adjustSince(start, Point{1, 1} / camera.zoom, 0.8, 0);
    addLines();
    drawList.endUnlitPass(DrawList::Pass::inFront, true); // the last chunks reach past the level
}

void Overlays::draw(const TerrainPhysics& physics, const OverlayOptions& options, const Camera& camera,
                    DrawList& drawList) {
    if (const auto finest =
            static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::lround(2.5 / camera.zoom))));
        finest != finest_) {
        finest_ = finest;
        lines_ = ChunkTable<Lines>(layout_.chunks());
    }
    const Ground& ground = physics.colliders().ground();
    const std::vector<ChunkCoord> inView =
        physics.colliders().activeRegion().chunksIn(layout_.chunksTouching(camera.visible()));
    if (options.quadtree) {
        drawQuadtree(ground, inView, camera, drawList);
    }
    if (options.chunks && layout_.chunkSize >= finest_) {
        drawLattice(intersection(camera.visible(), layout_.bounds()), layout_.chunkSize, rgb(0xffffff, 70),
                    drawList);
    }
    if (options.colliders) {
        const bool hasBlocks = physics.colliders().kind() == ColliderKind::Merged && ground.hasTiles();
        if (hasBlocks) {
            for (const ChunkCoord chunk : inView) {
                std::optional<DrawList>& lines = lines_[chunk].blocks;
                if (!lines) {
                    lines = blockLines(ground, chunk, finest_);
                }
                drawList.append(*lines);
            }
        }
        for (const ChunkCoord chunk : physics.colliders().chunksReaching(camera.visible())) {
            if (!physics.fixturesOf(chunk).empty()) {
                std::optional<DrawList>& lines = lines_[chunk].colliders;
                if (!lines) {
                    lines = colliderLines(physics, chunk, finest_);
                }
                drawList.append(*lines);
            }
        }
    }
    if (options.colliders || options.quadtree || options.chunks) {
        for (const auto& [chunk, start] : flashes_) {
            const double strength = 1 - (now_ - start) / flashSeconds;
            const PixelRect square = intersection(layout_.squareOf(chunk), layout_.bounds());
            drawList.fill(square,
                          withAlpha(flashColor, static_cast<int>((options.chunks ? 70 : 24) * strength)));
            drawList.frame(square,
                           withAlpha(flashColor, static_cast<int>((options.chunks ? 230 : 110) * strength)));
        }
    }
}

void drawFixture(const FixtureView& fixture, double zoom, DrawList& drawList) {
    constexpr Color white = rgb(0xffffff);
    const std::span<const Point> points = fixture.points();
    drawList.fill(points, withAlpha(white, 50));
    for (int side = 0; side < fixture.sides(); ++side) {
        const Point from = points[side];
        const Point to = points[(side + 1) % fixture.count];
        drawList.line(from, to, white, DrawList::Weight::Bold);
        drawList.line((from + to) / 2, (from + to) / 2 + fixture.normal(side) * (14 / zoom), flashColor,
                      DrawList::Weight::Bold);
    }
    for (const Point point : points) {
        drawList.fill(ellipsePoints(point, Point{3.5, 3.5} / zoom), white);
    }
    if (fixture.ghosts) {
        for (const Point ghost : *fixture.ghosts) {
            drawList.loop(ellipsePoints(ghost, Point{3.5, 3.5} / zoom), white);
        }
    }
}

void drawGrid(PixelRect level, int spacing, const Camera& camera, DrawList& drawList) {
    while (spacing * camera.zoom < 6) {
        spacing *= 2;
    }
    drawLattice(intersection(camera.visible(), level), spacing, rgb(0xffffff, 34), drawList);
}

void drawBall(const Ball& ball, DrawList& drawList) {
    const std::vector<Point> rim = ellipsePoints(ball.center, {ball.radius, ball.radius});
    const Point spoke = Point{std::cos(ball.angle), std::sin(ball.angle)} * (ball.radius * 0.5);
    drawList.fill(rim, rgb(ball.awake ? 0xff6b5b : 0xc2625a));
    drawList.fill(ellipsePoints(ball.center + spoke, Point{0.24, 0.24} * ball.radius), rgb(0xffffff, 220));
    drawList.loop(rim, rgb(0x2a0e0b));
}

} // namespace scarp
