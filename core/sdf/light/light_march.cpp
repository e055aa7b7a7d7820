#include "core/sdf/light/light_march.h"

#include "core/base/tasks/parallel.h"
#include "core/sdf/light/light_path.h"
#include "core/shading/shade.h"

namespace scarp {
namespace {

// Lengths are in cells.

/// A ray that comes this near is stopped. Round any wall, even where two cells only touch at a corner, that
/// makes a band which is wider than the shortest step.
constexpr float contact = 0.2F;
constexpr float shortestStep = 0.5F;
constexpr float overStairs = 1.8F;      // a ray begins so far from the ground, if it can
constexpr int mostSteps = 384;          // after which a ray counts as stopped
constexpr float widestCone = 20;        // half of it, which has to be within the field's reach
constexpr float faintest = 1.0F / 1024; // of a lamp's light, that is worth a ray

using Room = LightField::Room;

/// A point that light falls on.
struct Receiver {
    Float2 at;
    Room room;
    Float2 outwards; ///< in or next to the ground: the way out, shorter than 1 where that is in doubt
};

/// Where a ray begins, and how much of the light there gets to its receiver.
struct RayStart {
    Float2 at;
    float kept = 0;
};

Float2 unitOf(Float2 way) {
    return way * (1 / std::max(length(way), 1e-3F));
}

Receiver receiverAt(LightField& field, Float2 point) {
    Receiver receiver = {point, field.roomAt(point), {}};
    if (const Room room = receiver.room; room.ground < 0 || (room.ground < overStairs && room.shapes > 0)) {
        const auto rise = [&](Float2 by) {
            return field.roomAt(point + by).ground - field.roomAt(point - by).ground;
        };
        const Float2 slope = Float2{rise({2, 0}), rise({0, 2})} * 0.25F;
        receiver.outwards = slope * (1 / std::max(length(slope), 1.0F));
    }
    return receiver;
}

/// A slope is stairs, which would speckle it with shadows where light grazes it. No wall is thin enough for
/// this move to cross it.
Float2 lifted(const Receiver& receiver, Float2 point, float height) {
    return point + receiver.outwards * std::clamp(overStairs - height, 0.0F, 1.0F);
}

/// A receiver in the ground or in a shape takes the light from where it comes out, less for each cell on the
/// way. In the ground, that way bends towards the surface, so that light which only grazes it still shows.
RayStart leaveSolid(LightField& field, const Receiver& receiver, Float2 toLight, float distance) {
    Room room = receiver.room;
    if (std::min(room.ground, room.shapes) > 0) {
        return {lifted(receiver, receiver.at, room.ground), 1};
    }
    const bool inGround = room.ground < 0;
    const Float2 way = unitOf(toLight + receiver.outwards * 0.8F);
    const LightDepths depths(field.step());
    const float deepest = inGround ? depths.ground : depths.shapes;
    float height = inGround ? room.ground : room.shapes;
    float travelled = 0;
    while (height < 0.7F && travelled < distance) {
        const float step = inGround ? 1 - height : std::min(1 - height, room.ground);
        travelled = std::min(travelled + std::max(step, shortestStep), distance);
        if (travelled > deepest + 1.5F) {
            return {};
        }
        room = field.roomAt(receiver.at + way * travelled);
        if (!inGround && room.ground < contact) {
            return {};
        }
        height = inGround ? room.ground : room.shapes;
    }
    const float left = std::clamp(1 - (travelled + std::min(1 - height, 0.3F) - 1.5F) / deepest, 0.0F, 1.0F);
    return {lifted(receiver, receiver.at + way * travelled, height), left * left};
}

/// How much of a light can be seen: the least share of a cone towards it that is free. The cone narrows again
/// to the room round the light, so that a wall behind a lamp does not dim it.
float visibility(LightField& field, Float2 from, Float2 way, float distance, float spread, Room atLight) {
    // A lamp shines out of a shape that it is in, or else whoever walked past a torch would put it out.
    const bool inShape = atLight.shapes < 1;
    const float ignored = inShape ? LightDepths(field.step()).shapes : -1e6F;
    const float clearance = (inShape ? atLight.ground : std::min(atLight.ground, atLight.shapes)) - contact;
    float seen = 1;
    float travelled = 0;
    for (int step = 0; step < mostSteps && travelled < distance && seen > 0.02F; ++step) {
        const Room room = field.roomAt(from + way * travelled);
        const float left = distance - travelled;
        const float nearest = std::min(room.ground, std::max(room.shapes, ignored - left));
        const float opening = std::min(spread, (clearance + 0.15F * left) / distance);
        const float cone = std::clamp(opening * travelled, 1e-3F, widestCone);
        seen = std::min(seen, (nearest - contact) / cone);
        travelled += std::max(nearest - std::min(cone, nearest) / 2, shortestStep);
    }
    return travelled < distance ? 0 : smoothed(seen);
}

float lampOn(LightField& field, const Receiver& receiver, const Lamp& lamp) {
    const float share = shareAt(lamp, receiver.at);
    if (share < faintest || lamp.castsShadows == 0) {
        return share < faintest ? 0 : share;
    }
    const RayStart start =
        leaveSolid(field, receiver, unitOf(lamp.at - receiver.at), length(lamp.at - receiver.at));
    if (start.kept == 0) {
        return 0;
    }
    const Room atLamp = field.roomAt(lamp.at);
    if (atLamp.ground < contact) {
        return 0;
    }
    const float distance = std::max(length(lamp.at - start.at), 1e-3F);
    return share * start.kept *
           visibility(field, start.at, unitOf(lamp.at - start.at), distance, lamp.radius / distance, atLamp);
}

float sunOn(LightField& field, const Receiver& receiver) {
    const Sun& sun = field.sun();
    const RayStart start = sun.shines() ? leaveSolid(field, receiver, sun.toward, 1e6F) : RayStart();
    if (start.kept == 0) {
        return 0;
    }
    const float toEdge =
        sun.toward.y < 0 ? start.at.y : static_cast<float>(field.cells().bottom) - start.at.y;
    const float distance = std::min(toEdge / std::max(std::abs(sun.toward.y), 1e-3F),
                                    static_cast<float>(Sun::reach) / static_cast<float>(field.step()));
    return start.kept * visibility(field, start.at, sun.toward, distance, sun.spread, {1e6F, 1e6F});
}

/// 0 in the ground, 1 in a shape and 2 in the air. Light never spreads to a cell from a less open one.
int opennessOf(LightField& field, Pixel cell) {
    const Room room = field.roomAt(toFloats(toPoint(cell) + Point{0.5, 0.5}));
    if (room.ground < 0) {
        return 0;
    }
    return room.shapes < 0 ? 1 : 2;
}

/// The light of one tile. It is marched for every second cell of every second row.
class TileLight {
public:
    TileLight(LightField& field, Pixel tile, std::span<const Lamp> lamps)
        : field_(field), corner_(Occupancy::cellsOf(tile).origin()), glow_(field.tileAt(tile).glow.cells) {
        forEachIn(PixelRect{0, 0, across, across}, [&](Pixel at) {
            samples_.push_back(lightAt(field, toFloats(toPoint(corner_ + at + at) + Point{0.5, 0.5}), lamps));
        });
    }

    /// The mean of the samples next to a cell that no wall parts from it, or its own glow if that is more.
    [[nodiscard]] LightColor at(Pixel cell) const {
        const Pixel local = cell - corner_;
        const int own = opennessOf(field_, cell);
        const auto isOpen = [&](Pixel other) { return opennessOf(field_, corner_ + other) >= own; };
        LightColor sum;
        float count = 0;
        forEachIn(PixelRect{local.x / 2, local.y / 2, (local.x + 3) / 2, (local.y + 3) / 2},
                  [&](Pixel sample) {
                      const Pixel there = sample + sample;
                      if (isOpen(there) && (isOpen({there.x, local.y}) || isOpen({local.x, there.y}))) {
                          sum = sum + samples_[sample.y * across + sample.x];
                          ++count;
                      }
                  });
        const float glow =
            glow_.empty() ? 0 : static_cast<float>(glow_[local.y * LightField::side + local.x]) / 255;
        const LightColor mean = sum * (1 / std::max(count, 1.0F));
        return {std::max(mean.r, glow), std::max(mean.g, glow), std::max(mean.b, glow)};
    }

private:
    static constexpr int across = LightField::side / 2 + 1;

    LightField& field_;
    Pixel corner_;
    std::span<const std::uint8_t> glow_;
    std::vector<LightColor> samples_;
};

} // namespace

LightColor lightAt(LightField& field, Float2 point, std::span<const Lamp> lamps,
                   std::optional<Float2> facing) {
    const Receiver receiver = receiverAt(field, point);
    const auto slant = [&](Float2 toLight) { return facing ? std::max(dot(*facing, toLight), 0.0F) : 1; };
    LightColor sum = field.sun().color * (slant(field.sun().toward) * sunOn(field, receiver));
    for (const Lamp& lamp : lamps) {
        sum = sum + lamp.color * (slant(unitOf(lamp.at - point)) * lampOn(field, receiver, lamp));
    }
    return sum;
}

Image bakeLight(LightField& field, PixelRect cells) {
    const PixelRect area = Sampling{LightField::side}.texelsOver(cells);
    const std::vector<std::vector<Lamp>> lamps = field.lampsOver(area);
    std::vector<Pixel> tiles;
    std::vector<LightPath> paths;
    forEachIn(area, [&](Pixel tile) {
        std::ranges::copy(lightPathsOf(field, tile, lamps[tiles.size()]), std::back_inserter(paths));
        tiles.push_back(tile);
    });
    field.need(tilesRound(field, paths));

    Image image(cells.width(), cells.height());
    parallelFor(tiles.size(), 2, [&](std::size_t i) {
        const TileLight light(field, tiles[i], lamps[i]);
        forEachIn(intersection(Occupancy::cellsOf(tiles[i]), cells), [&](Pixel cell) {
            image.at(cell - cells.origin()) = litBy(rgb(0xffffff), field.ambient() + light.at(cell));
        });
    });
    return image;
}

} // namespace scarp
