#include "core/io/platform/desktop/headless.h"
#include "render/gl.h"
#include "tests/support/art.h"
#include "tests/support/game.h"

#include <EGL/egl.h>
#include <glad/gl.h>
#include <gmock/gmock.h>
#include <scarp/gl.h>

namespace scarp::test {
namespace {

Image pictureIn(const GlTextures& textures, Pixel size) {
    Image all(size.x, size.y);
    for (const auto& [area, texture] : textures.pages()) {
        Image page(area.width, area.height);
        glGetTextureImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, 4 * area.width * area.height,
                          page.pixels.data());
        forEachIn(page.bounds(), [&](Pixel at) { all.at(at + Pixel{area.x, area.y}) = page.at(at); });
    }
    return all;
}

TEST(GlForGames, TexturesFollowEditsByUploadingOnlyThose) {
    const HeadlessContext context = makeHeadlessContext(loadGl).value();
    GlTextures textures = GlTextures::create(eglGetProcAddress).value();
    Terrain terrain = Terrain::empty(2100, 80).value();
    terrain.build(Stencil::box({1000, 60}, {200, 40}), {0, 0});
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    textures.update(terrain);
    EXPECT_EQ(textures.pages().size(), 2U);
    EXPECT_EQ(textures.update(terrain), 0);

    terrain.dig(Stencil::circle({1024, 50}, 10), {3});
    EXPECT_LT(textures.update(terrain), 2000);
    terrain.fill({2080, 10}, 5, {0, 2});
    textures.update(terrain);
    EXPECT_TRUE(pictureIn(textures, {2100, 80}) == pictureOf(terrain));
    EXPECT_EQ(terrain.takeChangedPixels().at(0).width, 2100);
    GLint rowLength = 0;
    glGetIntegerv(GL_UNPACK_ROW_LENGTH, &rowLength);
    EXPECT_EQ(rowLength, 7);

    terrain = terrainOf(paintedLevel(50, 40));
    textures.update(terrain);
    EXPECT_TRUE(pictureIn(textures, {50, 40}) == pictureOf(terrain));
}

TEST(GlForGames, TheShaderSeesWhatTheCpuDoes) {
    const HeadlessContext context = makeHeadlessContext(loadGl).value();
    GlFlatland shader = GlFlatland::create(eglGetProcAddress).value();
    const Terrain terrain = terrainOf(paintedLevel(120, 120));
    Flatland flatland;
    flatland.setShapes({{Stencil::circle({-20, 50}, 6), 0xff0000}});
    const Eye eye = {{-60.3, 60.2}, 0, 80, 64};
    const std::vector<Sighting> wanted = flatland.look(terrain, eye);
    const std::vector<Sighting> seen = shader.look(flatland, terrain, eye);
    EXPECT_EQ(shader.refusal(), "");
    ASSERT_EQ(seen.size(), wanted.size());
    for (std::size_t i = 0; i < seen.size(); ++i) {
        EXPECT_EQ(seen[i].shape, wanted[i].shape);
        EXPECT_NEAR(seen[i].distance, wanted[i].distance, 0.05);
    }
    EXPECT_GT(std::ranges::count(seen, 0, &Sighting::shape), 5);
}

} // namespace
} // namespace scarp::test
