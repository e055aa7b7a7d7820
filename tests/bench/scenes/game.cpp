#include "core/io/level_file/level_file.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/dice.h"

#include <box2d/b2_world.h>
#include <scarp/box2d.h>

namespace scarp::bench {
namespace {

constexpr double blastRadius = 32;
constexpr DigOptions scorching = {blastRadius / 6};

/// Where shots would land: on the ground's edge, in caves too.
std::vector<Vec2> targetsOn(const Terrain& terrain, int count) {
    test::Dice dice(1);
    std::vector<Vec2> targets;
    for (int tries = 0; std::ssize(targets) < count && tries < 1000 * count; ++tries) {
        const Vec2 from = {dice.real(0, terrain.width()), dice.real(0, terrain.height())};
        const std::optional<RayHit> hit = terrain.raycast(from, {from.x, 1.0 * terrain.height()});
        if (hit && hit->fraction > 0) {
            targets.push_back(hit->point);
        }
    }
    return targets;
}

/// The parts of a blast, and then the checksum, in microseconds for each blast.
using BlastTimes = std::array<std::vector<double>, 6>;

BlastTimes timeBlasts(Terrain& terrain, std::span<const Vec2> targets, std::int64_t& pieces) {
    b2World world({0, 9.8F});
    Box2DTerrain ground(world, terrain);
    (void)terrain.takeChangedPixels();
    (void)terrain.checksum();
    BlastTimes times;
    std::vector<Area> areas;
    std::vector<std::uint8_t> rgba;
    for (const Vec2 target : targets) {
        const std::vector<double> micros = timeEach(times.size(), [&](std::size_t part) {
            switch (part) {
            case 0: terrain.dig(Stencil::circle(target, blastRadius), scorching); break;
            case 1: pieces += std::ssize(terrain.takeLoosePieces()); break;
            case 2: ground.update(); break;
            case 3: areas = terrain.takeChangedPixels(); break;
            case 4:
                for (const Area area : areas) {
                    rgba.resize(std::size_t{4} * area.width * area.height);
                    terrain.readPixels(area, rgba.data());
                }
                break;
            default: (void)terrain.checksum();
            }
        });
        for (std::size_t part = 0; part < times.size(); ++part) {
            times[part].push_back(micros[part]);
        }
    }
    return times;
}

/// Each starts on air, within its length of the ground.
std::vector<double> timeSweeps(const Terrain& terrain, std::span<const Vec2> targets, int& hits) {
    test::Dice dice(2);
    std::vector<std::pair<Stencil, Vec2>> sweeps;
    for (const Vec2 target : targets) {
        const Stencil ball = Stencil::circle({target.x, target.y - dice.real(10, 60)}, 8);
        const Point move = rotated({100, 0}, dice.real(0, 360));
        if (!terrain.overlap(ball)) {
            sweeps.emplace_back(ball, Vec2{move.x, move.y});
        }
    }
    hits = 0;
    return timeEach(sweeps.size(),
                    [&](std::size_t i) { hits += terrain.sweep(sweeps[i].first, sweeps[i].second) ? 1 : 0; });
}

/// Each from a point in the air to any other of the level. One is too quick for the clock, so a time is the
/// mean of a hundred.
std::vector<double> timeRays(const Terrain& terrain, int& hits) {
    constexpr std::size_t count = 10'000;
    constexpr std::size_t batch = 100;
    test::Dice dice(3);
    const auto anywhere = [&] { return Vec2{dice.real(0, terrain.width()), dice.real(0, terrain.height())}; };
    std::vector<std::pair<Vec2, Vec2>> rays;
    while (rays.size() < count) {
        if (const Vec2 from = anywhere(); !terrain.at(from)) {
            rays.emplace_back(from, anywhere());
        }
    }
    hits = 0;
    std::vector<double> micros = timeEach(count / batch, [&](std::size_t i) {
        for (const auto& [from, to] : std::span(rays).subspan(i * batch, batch)) {
            hits += terrain.raycast(from, to) ? 1 : 0;
        }
    });
    std::ranges::transform(micros, micros.begin(), [](double sum) { return sum / batch; });
    return micros;
}

std::vector<double> timeReading(const Terrain& terrain, std::span<const Area> areas) {
    std::vector<std::uint8_t> rgba(std::size_t{4} * areas[0].width * areas[0].height);
    return timeEach(areas.size(), [&](std::size_t i) { terrain.readPixels(areas[i], rgba.data()); });
}

} // namespace

Result<Report> gameScene(const Level& map, int runs, int blasts) {
    const Terrain start = Terrain::parse(formatLevel(map)).value();
    const std::vector<Vec2> targets = targetsOn(start, blasts);
    std::array<Timings, 6> parts;
    Timings whole;
    Timings sweeps;
    Timings rays;
    Timings squares;
    Timings levels;
    std::vector<Area> around(targets.size());
    std::ranges::transform(targets, around.begin(), [](Vec2 at) {
        return Area{static_cast<int>(at.x) - 32, static_cast<int>(at.y) - 32, 64, 64};
    });
    int rayHits = 0;
    std::int64_t pieces = 0;
    int hits = 0;
    std::size_t swept = 0;
    for (int run = 0; run < runs && !targets.empty(); ++run) {
        Terrain terrain = start;
        pieces = 0;
        const BlastTimes times = timeBlasts(terrain, targets, pieces);
        std::vector<double> sums(targets.size());
        for (std::size_t part = 0; part < parts.size(); ++part) {
            parts[part].addRun(times[part]);
            for (std::size_t i = 0; i < sums.size() && part + 1 < parts.size(); ++i) {
                sums[i] += times[part][i];
            }
        }
        whole.addRun(sums);
        const std::vector<double> micros = timeSweeps(start, targets, hits);
        swept = micros.size();
        sweeps.addRun(swept > 0 ? micros : std::vector{0.0});
        rays.addRun(timeRays(start, rayHits));
        squares.addRun(timeReading(start, around));
        levels.addRun(timeReading(start, std::array{Area{0, 0, start.width(), start.height()}}));
    }
    if (swept == 0) {
        return fail("the map has no ground with air above it");
    }

    // A late joiner has the level from its file, and catches up with 100 blasts.
    Terrain host = start;
    (void)host.takeShapeUpdate();
    std::int64_t shapes = 0;
    const std::span<const Vec2> hundred =
        std::span(targets).first(std::min<std::size_t>(targets.size(), 100));
    for (const Vec2 target : hundred) {
        host.dig(Stencil::circle(target, blastRadius), scorching);
        (void)host.takeLoosePieces();
        shapes += std::ssize(host.takeShapeUpdate().added);
    }
    const std::vector<std::uint8_t> difference = host.diff(start);
    Terrain joiner = Terrain::parse(formatLevel(map)).value();
    if (!joiner.apply(difference.data(), difference.size()) || joiner.save() != host.save()) {
        return fail("the difference does not give the host's terrain");
    }

    std::vector<std::vector<std::string>> rows = {{"thread CPU time", "mean µs", "p99 µs"}};
    const auto addRow = [&](const char* name, const Timings& timings) {
        rows.push_back({name, fixed(timings.meanMicros()), fixed(timings.p99Micros())});
    };
    addRow("a whole blast", whole);
    constexpr std::array names = {"  dig, with scorch",  "  takeLoosePieces",     "  Box2DTerrain::update",
                                  "  takeChangedPixels", "  readPixels of those", "a checksum after it"};
    for (std::size_t part = 0; part < parts.size(); ++part) {
        addRow(names[part], parts[part]);
    }
    addRow("a circle of radius 8, swept 100 px", sweeps);
    addRow("a ray across the level", rays);
    addRow("readPixels, 64x64 on the surface", squares);
    addRow("readPixels, the whole level", levels);
    return Report{fmt::format("{} blasts of radius {}, which cut {} pieces loose; {} sweeps, of which {} "
                              "hit; {}% of rays hit\n\n",
                              targets.size(), blastRadius, pieces, swept, hits, rayHits / 100) +
                      formatTable(rows) +
                      fmt::format("\n{} blasts differ by {} bytes, and each adds {:.1f} shapes\n",
                                  hundred.size(), difference.size(),
                                  static_cast<double>(shapes) / static_cast<double>(hundred.size())),
                  {{"blastMicros", rounded(whole.meanMicros())},
                   {"checksumMicros", rounded(parts.back().meanMicros())},
                   {"sweepMicros", rounded(sweeps.meanMicros())},
                   {"rayMicros", rounded(rays.meanMicros())},
                   {"squareMicros", rounded(squares.meanMicros())},
                   {"levelMicros", rounded(levels.meanMicros())},
                   {"differenceBytes", difference.size()}}};
}

} // namespace scarp::bench
