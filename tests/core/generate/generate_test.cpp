#include "core/generate/generate.h"

#include "core/base/tasks/task.h"
#include "core/level/ground.h"
#include "tests/support/bitmap.h"

#include <gtest/gtest.h>

#include <thread>

namespace scarp::test {
namespace {

constexpr std::array generators = {Generator::Island, Generator::Caves, Generator::Hills};
constexpr int dirt = 0;
constexpr int grass = 1;
constexpr int rock = 2;

Bitmap generated(Generator generator, const Layout& layout, std::uint32_t seed) {
    return bitmapOf(generateLevel(generator, layout, seed).value());
}

/// The area of each region of ground, or of air. Pixels that share only a corner are apart.
std::vector<int> regionAreas(Bitmap bitmap, bool solid) {
    const PixelRect bounds = {0, 0, bitmap.width, bitmap.height};
    std::vector<int> areas;
    std::vector<Pixel> region;
    const auto reach = [&](Pixel pixel) {
        if (bounds.contains(pixel) && bitmap.solid(pixel) == solid) {
            bitmap.set(pixel, solid ? Bitmap::air : dirt);
            region.push_back(pixel);
        }
    };
    forEachIn(bounds, [&](Pixel first) {
        reach(first);
        for (std::size_t next = 0; next < region.size();) {
            const Pixel pixel = region[next++];
            for (const Pixel side : {Pixel{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                reach(pixel + side);
            }
        }
        if (!region.empty()) {
            areas.push_back(static_cast<int>(region.size()));
            region.clear();
        }
    });
    return areas;
}

/// Air wherever the bottom right corner of a square character can be.
Bitmap roomFor(int side, const Bitmap& bitmap) {
    Bitmap squares(bitmap.width, bitmap.height); // the side of the largest square of air that ends here
    Bitmap room(bitmap.width, bitmap.height);
    forEachIn(PixelRect{0, 0, bitmap.width, bitmap.height}, [&](Pixel at) {
        const int least = std::min(
            {squares.at(at - Pixel{1, 0}), squares.at(at - Pixel{0, 1}), squares.at(at - Pixel{1, 1})});
        squares.set(at, bitmap.solid(at) ? 0 : std::max(least, 0) + 1);
        room.set(at, squares.at(at) >= side ? Bitmap::air : dirt);
    });
    return room;
}

std::int64_t solidPixelsIn(const Bitmap& bitmap, PixelRect area) {
    std::int64_t count = 0;
    forEachIn(area, [&](Pixel at) { count += bitmap.solid(at) ? 1 : 0; });
    return count;
}

/// The materials down a column, air included, each run once.
std::vector<int> runsAt(const Bitmap& bitmap, int x) {
    std::vector<int> runs(bitmap.height);
    for (int y = 0; y < bitmap.height; ++y) {
        runs[y] = bitmap.at({x, y});
    }
    runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
    return runs;
}

TEST(Generate, GivesTheSamePixelsOnEveryMachine) {
    const auto digest = [](Generator generator) {
        std::uint32_t sum = 0;
        for (const int material : generated(generator, {640, 320}, 7).cells) {
            sum = sum * 31 + static_cast<std::uint32_t>(material);
        }
        return sum;
    };
    EXPECT_EQ(digest(Generator::Island), 2094458407U);
    EXPECT_EQ(digest(Generator::Caves), 804421619U);
    EXPECT_EQ(digest(Generator::Hills), 986716645U);
}

TEST(Generate, SeedsGiveDifferentGround) {
    for (const Generator generator : generators) {
        const Bitmap a = generated(generator, {512, 256}, 0);
        const Bitmap b = generated(generator, {512, 256}, UINT32_MAX);
        int different = 0;
        forEachIn(PixelRect{0, 0, 512, 256},
                  [&](Pixel at) { different += a.solid(at) != b.solid(at) ? 1 : 0; });
        EXPECT_GT(different, 512 * 256 / 25) << nameOf(generator);
    }
}

TEST(Generate, ChunkSizeDoesNotShow) {
    for (const Generator generator : generators) {
        const Bitmap usual = generated(generator, {401, 263}, 3);
        for (const int chunkSize : {16, 37, 256}) {
            EXPECT_TRUE(generated(generator, {401, 263, chunkSize}, 3) == usual)
                << nameOf(generator) << chunkSize;
        }
    }
}

TEST(Generate, LeavesNoSpecksOrPinholes) {
    for (const Generator generator : generators) {
        for (const std::uint32_t seed : {1, 2, 3}) {
            const Bitmap bitmap = generated(generator, {515, 258}, seed);
            for (const bool solid : {true, false}) {
                EXPECT_GE(std::ranges::min(regionAreas(bitmap, solid)), 64) << nameOf(generator) << seed;
            }
        }
    }
}

TEST(Generate, IslandHasOpenSidesOverhangsAndFloatingPieces) {
    for (const std::uint32_t seed : {1, 2, 3}) {
        Bitmap bitmap = generated(Generator::Island, {640, 320}, seed);
        EXPECT_EQ(solidPixelsIn(bitmap, {8, 8, 632, 320}), bitmap.solidPixels()) << seed;
        EXPECT_GT(regionAreas(bitmap, true).size(), 1U) << seed;

        // Floating pieces shelter the ground too, so clear the sky of them.
        forEachIn(PixelRect{0, 0, 640, 190}, [&](Pixel at) { bitmap.set(at, Bitmap::air); });
        int sheltered = 0;
        for (int x = 0; x < bitmap.width; ++x) {
            sheltered += std::ranges::count(runsAt(bitmap, x), Bitmap::air) > 1 ? 1 : 0;
        }
        EXPECT_GT(sheltered, 8) << seed;
    }
}

TEST(Generate, CavesAreEnclosedAndACharacterCanReachAllOfThem) {
    for (const Layout layout : {Layout{900, 600}, {1500, 120}, {120, 1500}, {400, 400}}) {
        const Bitmap bitmap = generated(Generator::Caves, layout, layout.width);
        const PixelRect inner = layout.bounds().grown(-12);
        EXPECT_EQ(bitmap.solidPixels() - solidPixelsIn(bitmap, inner), layout.bounds().area() - inner.area());
        EXPECT_EQ(regionAreas(bitmap, false).size(), 1U) << layout.width;
        EXPECT_EQ(regionAreas(roomFor(24, bitmap), false).size(), 1U) << layout.width;
    }
}

TEST(Generate, HillsSpanTheWidthWithGrassOverDirtOverRock) {
    const Bitmap bitmap = generated(Generator::Hills, {1024, 400}, 5);
    int rocky = 0;
    for (int x = 0; x < bitmap.width; ++x) {
        const std::vector<int> runs = runsAt(bitmap, x);
        ASSERT_GE(runs.size(), 3U) << x;
        EXPECT_EQ(std::vector(runs.begin(), runs.begin() + 3), (std::vector{Bitmap::air, grass, dirt})) << x;
        EXPECT_EQ(std::ranges::count(runs, Bitmap::air), 1) << x;
        rocky += runs.back() == rock ? 1 : 0;
    }
    EXPECT_GT(rocky, bitmap.width / 2);
}

TEST(Generate, TinyAndOddSizesStayInsideTheLevel) {
    for (const Generator generator : generators) {
        for (const Layout layout :
             {Layout{1, 1}, {2, 3}, {5, 5}, {17, 65}, {97, 33}, {65536, 1}, {1, 65536}}) {
            const Level level = generateLevel(generator, layout, 1).value();
            EXPECT_EQ(Ground(level).solidPixels(), bitmapOf(level).solidPixels())
                << nameOf(generator) << layout.width << "x" << layout.height;
        }
    }
}

TEST(Generate, RefusesASizeOutsideTheLimits) {
    EXPECT_FALSE(generateLevel(Generator::Hills, {0, 100}, 1));
}

TEST(Generate, ReportsProgress) {
    Progress progress;
    EXPECT_TRUE(generateLevel(Generator::Island, {300, 200}, 1, &progress));
    EXPECT_EQ(progress.done, 1);
}

TEST(Generate, StopsWhenCancelled) {
    Task<Result<Level>> task([](Progress& progress) {
        return generateLevel(Generator::Island, {65536, 65536}, 1, &progress);
    });
    while (task.progress() == 0) {
        std::this_thread::yield();
    }
    task.cancel();
    EXPECT_FALSE(task.take());
    EXPECT_LT(task.progress(), 0.9);
}

} // namespace
} // namespace scarp::test
