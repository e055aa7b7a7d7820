#include "core/terrain/chunk.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

TEST(Chunk, TheLargestHoldsARangeForEveryPixel) {
    constexpr int size = limits::maxChunk;
    ChunkBuilder builder(size, 0);
    for (int x = 0; x < size; ++x) {
        for (int y = 0; y < size; ++y) {
            builder.add(y, y + 1, static_cast<MaterialId>((x + y) % 2));
        }
        builder.endColumn();
    }
    const ChunkPtr chunk = std::move(builder).finish();
    EXPECT_EQ(std::ssize(chunk->column(size - 1)), size);
    EXPECT_EQ(chunk->materialAt({size - 1, size - 2}), 1);
    EXPECT_FALSE(chunk->soleMaterial());

    ChunkBuilder copier(size, 0);
    copier.copyColumns(chunk.get(), size);
    EXPECT_TRUE(*std::move(copier).finish() == *chunk);
}

} // namespace
} // namespace scarp::test
