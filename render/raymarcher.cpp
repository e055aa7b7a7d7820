#include "render/raymarcher.h"

#include <glad/gl.h>

#include <bit>

namespace scarp {

namespace embedded {
extern const std::string_view sceneComputeShader;
extern const std::string_view marchComputeShader;
} // namespace embedded

namespace {

// llvmpipe counts loops for up to 16 rays together, which at worst take turns. Each may do this much in one
// dispatch, and one step more.
constexpr int workLimit = 2000;
constexpr std::int64_t heaviestStep = 2000;

constexpr std::size_t maxTileBytes = std::size_t{128} << 20; // the least that OpenGL allows a buffer
constexpr int raysPerGroup = 64;

/// As the block Setup of shaders/scene.glsl.
struct SetupBlock {
    Pixel base;
    Float2 origin;
    Pixel levelSize;
    Pixel gridSize;
    Float2 gridOrigin;
    float cellSize;
    std::int32_t tilesAcross;
    std::int32_t rayCount;
    std::int32_t stepLimit;
    std::int32_t primitiveCount;
    std::int32_t workLimit;
};

static_assert(sizeof(SetupBlock) == 64 && sizeof(Ray) == 32 && sizeof(Primitive) == 48 &&
              sizeof(ShapeSet::Cell) == 12);

template <class T>
void fill(const GlObject& buffer, const std::vector<T>& items) {
    // A buffer that is bound has to have some storage.
    const auto bytes = static_cast<GLsizeiptr>(std::max<std::size_t>(items.size(), 1) * sizeof(T));
    glNamedBufferData(buffer.name(), bytes, items.empty() ? nullptr : items.data(), GL_DYNAMIC_DRAW);
}

/// Builds the tile that a ray waits for, and those ahead of it as far as the ground, to save dispatches.
void buildAhead(DistanceField& field, const Fan& fan, const Ray& ray) {
    field.need(fan.base() + ray.pixel);
    const Point direction = {ray.direction.x, ray.direction.y};
    for (int ahead = 0; ahead < 512; ahead += 8) {
        if (field.at(toPixel(fan.eye +
                             direction * std::min<double>(ray.travelled + 1.0 * ahead, ray.range))) == 0) {
            break;
        }
    }
}

} // namespace

Result<Raymarcher> Raymarcher::create(std::string_view main) {
    Result<GlObject> program = makeComputeProgram(fmt::format(
        "{}{}", embedded::sceneComputeShader, main.empty() ? embedded::marchComputeShader : main));
    SCARP_TRY(program);
    Raymarcher marcher;
    marcher.program_ = std::move(*program);
    std::ranges::generate(marcher.buffers_, makeBuffer);
    return marcher;
}

void Raymarcher::upload(const std::shared_ptr<const ShapeSet>& shapes) {
    if (std::exchange(shapes_, shapes) != shapes) {
        fill(buffers_[Primitives], shapes->primitives());
        fill(buffers_[Corners], shapes->corners());
        fill(buffers_[Cells], shapes->cells());
        fill(buffers_[Members], shapes->members());
    }
}

void Raymarcher::upload(const DistanceField& field) {
    if (std::exchange(fieldStamp_, field.stamp()) == field.stamp()) {
        return;
    }
    fill(buffers_[Table], field.table());
    const std::vector<std::uint64_t>& stamps = field.stamps();
    constexpr GLsizeiptr tileBytes = DistanceField::tileBytes;
    if (stamps.size() > tileStamps_.size() || tileStamps_.empty()) {
        tileStamps_.assign(std::bit_ceil(std::max<std::size_t>(stamps.size(), 256)), 0);
        glNamedBufferData(buffers_[Tiles].name(), std::ssize(tileStamps_) * tileBytes, nullptr,
                          GL_DYNAMIC_DRAW);
    }
    for (GLsizeiptr tile = 0; tile < std::ssize(stamps); ++tile) {
        if (std::exchange(tileStamps_[tile], stamps[tile]) != stamps[tile]) {
            glNamedBufferSubData(buffers_[Tiles].name(), tile * tileBytes, tileBytes,
                                 field.tiles().data() + tile * tileBytes);
        }
    }
}

void Raymarcher::setUp(const Scene& scene, const Fan& fan) const {
    const ShapeSet& shapes = *scene.shapes;
    const SetupBlock block = {fan.base(),
                              fan.offset(),
                              {scene.level.layout.width, scene.level.layout.height},
                              shapes.size(),
                              toFloats(shapes.bounds().corner),
                              static_cast<float>(shapes.cell()),
                              scene.field.tilesAcross().x,
                              static_cast<std::int32_t>(fan.rays.size()),
                              fan.stepLimit,
                              static_cast<std::int32_t>(shapes.primitives().size()),
                              workLimit};
    fill(buffers_[Setup], std::vector{block});
    fill(buffers_[Rays], fan.rays);
    glUseProgram(program_.name());
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffers_[Setup].name());
}

Result<> Raymarcher::startRound(const Scene& scene, const Fan& fan) {
    if (scene.shapes->heaviestCell() > heaviestStep) {
        return fail("too many shapes overlap for the shader");
    }
    if (scene.field.tiles().size() > maxTileBytes) {
        return fail("the rays pass too much ground for the shader");
    }
    glGetError(); // one that other drawing left is no reason to give up
    upload(scene.shapes);
    upload(scene.field);
    setUp(scene, fan);
    for (GLuint binding = Rays; binding <= Tiles; ++binding) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffers_[binding].name());
    }
    glDispatchCompute(static_cast<GLuint>((fan.rays.size() + raysPerGroup - 1) / raysPerGroup), 1, 1);
    readback_.start(buffers_[Rays], fan.rays.size() * sizeof(Ray));
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        return fail("the driver gave error {:#x} for the shader", error);
    }
    return {};
}

void Raymarcher::finishRound(Scene& scene, Fan& fan, int maxTiles) const {
    readback_.copyTo(fan.rays.data());
    const std::int64_t enough = scene.field.tilesBuilt() + maxTiles;
    for (const Ray& ray : fan.rays) {
        if (ray.state == Ray::WantsTile && scene.field.tilesBuilt() < enough) {
            buildAhead(scene.field, fan, ray);
        }
    }
}

Result<> Raymarcher::march(Scene& scene, Fan& fan) {
    Fan marched = fan;
    while (!std::ranges::all_of(marched.rays, &Ray::hasEnded)) {
        SCARP_TRY(startRound(scene, marched));
        finishRound(scene, marched, INT32_MAX);
    }
    fan = std::move(marched);
    return {};
}

} // namespace scarp
