#include "app/cli/subcommands.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/overlays/level_drawing.h"
#include "core/editor/overlays/object_drawer.h"
#include "core/editor/overlays/overlays.h"
#include "core/io/image/png.h"
#include "core/io/platform/desktop/headless.h"
#include "core/play/sandbox.h"
#include "render/gl.h"
#include "render/renderer.h"

namespace scarp {
namespace {

/// The picture is drawn in tiles, so that its size does not depend on what the driver allows.
constexpr int tileSide = 2048;

Result<Image> draw(const Level& level, const OverlayOptions& choice, double zoom, Image image) {
    Sandbox sandbox;
    Overlays overlays;
    if (choice.colliders || choice.quadtree || choice.chunks) {
        overlays.sync(sandbox.terrain(), sandbox.sync(level), 0);
    }
    if (const std::optional<Error>& refusal = sandbox.terrain().colliders().refusal();
        refusal && choice.colliders) {
        return tl::unexpected(*refusal);
    }
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    if (!context) {
        return fail("{}. These commands need none: {}", context.error().message, withoutOpenGl);
    }
    Result<Renderer> renderer = Renderer::create();
    SCARP_TRY(renderer);
    ObjectDrawer objects;
    DistanceOverlays distances;
    Scene scene;
    const bool isLit = choice.light && hasLight(level);
    if (choice.distance || isLit) {
        scene.sync(level);
    }

    Result<> lit;
    forEachIn(Sampling{tileSide}.texelsOver(image.bounds()), [&](Pixel tile) {
        const PixelRect area =
            intersection(PixelRect{0, 0, tileSide, tileSide}.moved({tile.x * tileSide, tile.y * tileSide}),
                         image.bounds());
        const Camera camera = {{0, 0, area.width(), area.height()}, toPoint(area.origin()) / zoom, zoom};
        const Canvas canvas(area.width(), area.height());
        DrawList drawList;
        distances.draw(scene, choice, 0, camera, INT64_MAX, drawList);
        objects.draw(level, {camera}, drawList);
        drawSurroundings(level, camera, drawList);
        overlays.draw(sandbox.terrain(), choice, camera, drawList);
        renderer->prepare(level, camera);
        if (isLit && lit) {
            lit = renderer->prepareLight(scene);
        }
        renderer->draw(drawList, area.height(), level.settings.sky);
        const Image part = canvas.read();
        forEachIn(part.bounds(), [&](Pixel pixel) { image.at(pixel + area.origin()) = part.at(pixel); });
    });
    SCARP_TRY(lit);
    return image;
}

} // namespace

Result<> run(const RenderArguments& arguments) {
    Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, ".png", arguments.source, *opened));
    Level& level = opened->level;
    level.settings.colliders = arguments.colliders.value_or(level.settings.colliders);

    const auto scaled = [&](int side) {
        return std::max(static_cast<int>(std::lround(side * arguments.zoom)), 1);
    };
    const Pixel size = {scaled(level.layout.width), scaled(level.layout.height)};
    if (std::max(size.x, size.y) > limits::imageSide) {
        return fail("{}: the picture would be {}x{}, and the limit is {} a side; use a smaller --zoom",
                    arguments.source.path.string(), size.x, size.y, limits::imageSide);
    }
    const auto wanted = [&](const char* name) {
        return std::count(arguments.overlays.begin(), arguments.overlays.end(), name) > 0;
    };
    const OverlayOptions choice = {.colliders = wanted("colliders"),
                                   .quadtree = wanted("quadtree"),
                                   .chunks = wanted("chunks"),
                                   .light = !arguments.noLight,
                                   .distance = wanted("distance")};
    const Result<Image> image = draw(level, choice, arguments.zoom, Image(size.x, size.y));
    SCARP_TRY(image);
    return writeFile(arguments.output, encodePng(*image));
}

} // namespace scarp
