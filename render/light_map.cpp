#include "render/light_map.h"

#include "core/sdf/light/light_march.h"

#include <glad/gl.h>

#include <bit>

namespace scarp {

namespace embedded {
extern const std::string_view lightComputeShader;
extern const std::string_view shadowsComputeShader;
extern const std::string_view upsampleComputeShader;
} // namespace embedded

namespace {

constexpr int cellsAcross = LightField::side;
constexpr int samplesAcross = cellsAcross / 2 + 1;
constexpr int groupSize = 64;

// As in shaders/light.glsl.
struct LightJob {
    Pixel corner;
    Pixel slot;
    std::int32_t firstLamp;
    std::int32_t lampCount;
    std::int32_t glows;
    std::int32_t reachesDeep;
};

struct LightSetup {
    Float2 lastCell;
    Float2 toField;
    LightColor sunColor;
    float sunSpread;
    Float2 toSun;
    float sunReach;
    LightDepths depths;
    std::array<float, 3> unused;
};

static_assert(sizeof(LightJob) == 32 && sizeof(LightSetup) == 64 && sizeof(Lamp) == 48);

int powerOfTwoFrom(int count) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(count)));
}

Pixel wrapped(Pixel tile, Pixel room) {
    return {tile.x % room.x, tile.y % room.y};
}

GlObject makeWrappingTexture(GLenum format, Pixel tiles, int texelsAcross, GLint filter) {
    GlObject texture = makeTexture(tiles.x * texelsAcross, tiles.y * texelsAcross, format);
    glTextureParameteri(texture.name(), GL_TEXTURE_MIN_FILTER, filter);
    glTextureParameteri(texture.name(), GL_TEXTURE_MAG_FILTER, filter);
    glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_T, GL_REPEAT);
    return texture;
}

void uploadTile(const GlObject& texture, Pixel slot, GLenum format, GLenum type, const void* texels) {
    glTextureSubImage2D(texture.name(), 0, slot.x * cellsAcross, slot.y * cellsAcross, cellsAcross,
                        cellsAcross, format, type, texels);
}

template <class T>
void bindItems(GLenum target, GLuint binding, const GlObject& buffer, std::vector<T> items) {
    items.push_back({}); // a buffer that is bound has to have some storage
    glNamedBufferData(buffer.name(), std::ssize(items) * GLsizeiptr{sizeof(T)}, items.data(), GL_STREAM_DRAW);
    glBindBufferBase(target, binding, buffer.name());
}

void dispatch(const GlObject& program, int invocations, std::size_t jobs) {
    glUseProgram(program.name());
    glDispatchCompute(static_cast<GLuint>((invocations + groupSize - 1) / groupSize),
                      static_cast<GLuint>(jobs), 1);
    // What it has written is fetched next, and later cleared or written again.
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT |
                    GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

} // namespace

Result<LightMap> LightMap::create() {
    const auto compile = [](std::string_view main) {
        return makeComputeProgram(fmt::format("{}{}", embedded::lightComputeShader, main));
    };
    Result<GlObject> shadows = compile(embedded::shadowsComputeShader);
    SCARP_TRY(shadows);
    Result<GlObject> upsample = compile(embedded::upsampleComputeShader);
    SCARP_TRY(upsample);
    LightMap map;
    map.shadowProgram_ = std::move(*shadows);
    map.upsampleProgram_ = std::move(*upsample);
    map.jobs_ = makeBuffer();
    map.lamps_ = makeBuffer();
    map.setup_ = makeBuffer();
    return map;
}

LightPlan LightMap::plan(const Scene& scene, const Camera& camera) {
    makeRoomFor(LightPlanner::tilesInView(scene.level.layout, camera));
    return planner_.plan(scene, camera);
}

void LightMap::compute(const LightPlan& plan) {
    for (const Pixel tile : plan.dark) {
        static constexpr std::array<std::uint16_t, 4 * Occupancy::cellCount> black = {};
        uploadTile(map_, wrapped(tile, mapTiles_), GL_RGBA, GL_HALF_FLOAT, black.data());
    }
    if (plan.jobs.empty()) {
        return;
    }
    uploadField(plan.fieldTiles);
    uploadJobs(plan.jobs);
    uploadSetup();

    glBindTextureUnit(0, field_.name());
    glBindImageTexture(0, samples_.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA16F);
    dispatch(shadowProgram_, samplesAcross * samplesAcross, plan.jobs.size());

    glBindTextureUnit(1, samples_.name());
    glBindTextureUnit(2, glow_.name());
    glBindImageTexture(0, map_.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA16F);
    dispatch(upsampleProgram_, cellsAcross * cellsAcross / 4, plan.jobs.size());
}

void LightMap::makeRoomFor(PixelRect tilesInView) {
    const Pixel room = {std::max(mapTiles_.x, powerOfTwoFrom(tilesInView.width())),
                        std::max(mapTiles_.y, powerOfTwoFrom(tilesInView.height()))};
    if (std::exchange(mapTiles_, room) != room) {
        samples_ = makeWrappingTexture(GL_RGBA16F, room, samplesAcross, GL_NEAREST);
        glow_ = makeWrappingTexture(GL_R8, room, cellsAcross, GL_NEAREST);
        map_ = makeWrappingTexture(GL_RGBA16F, room, cellsAcross, GL_NEAREST);
        planner_.forget();
    }
}

void LightMap::uploadField(std::span<const Pixel> tiles) {
    PixelRect all;
    for (const Pixel tile : tiles) {
        all = enclosing(all, rectOf(tile));
    }
    if (all.width() > fieldTiles_.x || all.height() > fieldTiles_.y) {
        // A power of two wraps faster in software, but past some size it would waste too much.
        const auto roomFor = [](int count) { return count <= 64 ? powerOfTwoFrom(count) : count + 8; };
        fieldTiles_ = {std::max(fieldTiles_.x, roomFor(all.width())),
                       std::max(fieldTiles_.y, roomFor(all.height()))};
        field_ = makeWrappingTexture(GL_RG16_SNORM, fieldTiles_, cellsAcross, GL_LINEAR);
        stamps_.assign(static_cast<std::size_t>(fieldTiles_.x) * fieldTiles_.y, 0);
    }
    std::vector<std::int16_t> texels(2 * Occupancy::cellCount);
    for (const Pixel at : tiles) {
        const LightField::Tile& tile = planner_.field().tileAt(at);
        const Pixel slot = wrapped(at, fieldTiles_);
        if (std::exchange(stamps_[slot.y * fieldTiles_.x + slot.x], tile.stamp) != tile.stamp) {
            for (std::size_t i = 0; i < Occupancy::cellCount; ++i) {
                texels[2 * i] = (*tile.ground)[i];
                texels[2 * i + 1] = (*tile.shapes)[i];
            }
            uploadTile(field_, slot, GL_RG, GL_SHORT, texels.data());
        }
    }
}

void LightMap::uploadJobs(std::span<const LightPlan::Job> jobs) {
    std::vector<LightJob> blocks;
    std::vector<Lamp> lamps;
    for (const LightPlan::Job& job : jobs) {
        const Pixel slot = wrapped(job.tile, mapTiles_);
        const std::vector<std::uint8_t>& glow = planner_.field().tileAt(job.tile).glow.cells;
        if (!glow.empty()) {
            uploadTile(glow_, slot, GL_RED, GL_UNSIGNED_BYTE, glow.data());
        }
        blocks.push_back({Occupancy::cellsOf(job.tile).origin(), slot,
                          static_cast<std::int32_t>(lamps.size()),
                          static_cast<std::int32_t>(job.lamps.size()), glow.empty() ? 0 : 1,
                          std::ranges::all_of(job.lamps, &Lamp::castsShadows) ? 0 : 1});
        lamps.insert(lamps.end(), job.lamps.begin(), job.lamps.end());
    }
    bindItems(GL_SHADER_STORAGE_BUFFER, 0, jobs_, std::move(blocks));
    bindItems(GL_SHADER_STORAGE_BUFFER, 1, lamps_, std::move(lamps));
}

void LightMap::uploadSetup() const {
    const Sun& sun = field().sun();
    const LightSetup setup = {toFloats({field().cells().right - 0.5, field().cells().bottom - 0.5}),
                              toFloats(Point{1.0 / fieldTiles_.x, 1.0 / fieldTiles_.y} / cellsAcross),
                              sun.color,
                              sun.spread,
                              sun.toward,
                              sun.shines() ? static_cast<float>(1.0 * Sun::reach / field().step()) : 0,
                              LightDepths(field().step()),
                              {}};
    glNamedBufferData(setup_.name(), sizeof setup, &setup, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, setup_.name());
}

} // namespace scarp
