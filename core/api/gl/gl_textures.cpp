#include "core/api/core/arguments.h"
#include "core/api/core/state.h"
#include "render/gl.h"

#include <glad/gl.h>
#include <scarp/gl.h>

namespace scarp {

namespace {

/// While it lasts, uploads read tight rows from memory, whatever the game has set.
class PlainUploads {
public:
    PlainUploads() {
        glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &buffer_);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        for (auto& [name, value] : settings_) {
            const GLint plain = value;
            glGetIntegerv(name, &value);
            glPixelStorei(name, plain);
        }
    }

    ~PlainUploads() {
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer_);
        for (const auto& [name, value] : settings_) {
            glPixelStorei(name, value);
        }
    }

    PlainUploads(const PlainUploads&) = delete;
    PlainUploads& operator=(const PlainUploads&) = delete;

private:
    GLint buffer_ = 0;
    std::array<std::pair<GLenum, GLint>, 4> settings_ = {{{GL_UNPACK_ALIGNMENT, 4},
                                                          {GL_UNPACK_ROW_LENGTH, 0},
                                                          {GL_UNPACK_SKIP_ROWS, 0},
                                                          {GL_UNPACK_SKIP_PIXELS, 0}}};
};

/// Without shading it, which would take minutes on the empty sky of the largest level.
bool mayShowAnything(const Level& level, PixelRect area) {
    bool found = std::ranges::any_of(level.layers, [](const Layer& layer) { return layer.map.has_value(); });
    forEachIn(level.layout.chunksTouching(area), [&](ChunkCoord at) {
        found = found || std::ranges::any_of(level.layers, [&](const Layer& layer) {
                    return layer.chunks.at(at) != nullptr;
                });
    });
    return found;
}

} // namespace

struct GlTextures::State {
    std::optional<int> layer;
    std::optional<Terrain> shown = {}; ///< a copy, whose changes are ours to take
    Pixel size = {};                   ///< that the pages are for
    std::map<ChunkCoord, GlObject> textures = {};
    std::vector<Page> pages = {};

    /// Returns the pixels that it has uploaded.
    std::int64_t refresh(ChunkCoord page, PixelRect part) {
        const Layout paging = {size.x, size.y, pageSide};
        const PixelRect whole = intersection(paging.squareOf(page), paging.bounds());
        const bool isNew = !textures.contains(page);
        if (isNew && !mayShowAnything(TerrainAccess::stateOf(*shown).level(), part)) {
            return 0;
        }
        part = isNew ? whole : part;
        Image image(part.width(), part.height());
        shown->readPixels(toPublic(part), &image.pixels.front().r, layer);
        if (isNew && std::ranges::all_of(image.pixels, [](Color color) { return color.a == 0; })) {
            return 0;
        }
        if (isNew) {
            pages.reserve(pages.size() + 1);
            const GlObject& texture = textures[page] = makeTexture(whole.width(), whole.height());
            pages.push_back({toPublic(whole), texture.name()});
        }
        upload(textures[page], part.origin() - whole.origin(), image);
        return part.area();
    }
};

GlTextures::GlTextures(std::unique_ptr<State> state) : state_(std::move(state)) {}
GlTextures::GlTextures(GlTextures&& other) noexcept = default;
GlTextures& GlTextures::operator=(GlTextures&& other) noexcept = default;
GlTextures::~GlTextures() = default;

std::optional<GlTextures> GlTextures::create(GlLoader loader, std::optional<int> layer, std::string* error) {
    const Result<> loaded = loadGl(loader);
    if (error != nullptr) {
        *error = loaded ? "" : loaded.error().message;
    }
    return loaded ? std::optional(GlTextures(std::make_unique<State>(State{layer}))) : std::nullopt;
}

std::int64_t GlTextures::update(const Terrain& terrain, double seconds) {
    State& state = *state_;
    if (const Pixel size = {terrain.width(), terrain.height()}; size != state.size) {
        state = {state.layer, std::nullopt, size};
    }
    state.shown = terrain;
    state.shown->setTime(seconds);
    try {
        const PlainUploads uploads;
        const Layout paging = {state.size.x, state.size.y, pageSide};
        std::int64_t pixels = 0;
        for (const Area area : state.shown->takeChangedPixels()) {
            forEachIn(paging.chunksTouching(fromPublic(area)), [&](ChunkCoord page) {
                pixels += state.refresh(page, intersection(fromPublic(area), paging.squareOf(page)));
            });
        }
        return pixels;
    } catch (const std::bad_alloc&) {
        state.shown.reset(); // so that the next call uploads all
        throw;
    }
}

const std::vector<GlTextures::Page>& GlTextures::pages() const {
    return state_->pages;
}

} // namespace scarp
