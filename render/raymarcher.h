#pragma once

#include "core/sdf/march.h"
#include "render/gl.h"

namespace scarp {

/// Marches rays in a compute shader, and keeps the GPU's copy of a scene up to date.
class Raymarcher {
public:
    /// `main` is the shader's source after shaders/scene.glsl; by default shaders/march.comp.
    /// An error holds the compiler's log.
    [[nodiscard]] static Result<Raymarcher> create(std::string_view main = {});

    /// Does what march() does on the CPU, and waits for it. It refuses, leaving the fan as it was, a scene
    /// with so many shapes in one place that a step could pass the driver's limit on loops, or with too many
    /// tiles.
    [[nodiscard]] Result<> march(Scene& scene, Fan& fan);

    /// Starts one round of that, and does not wait. It refuses the same scenes.
    [[nodiscard]] Result<> startRound(const Scene& scene, const Fan& fan);
    [[nodiscard]] bool isRoundDone() const { return readback_.isDone(); }

    /// Gives the same fan its rays, of which some may not have ended, and builds about `maxTiles` at most of
    /// the tiles that those lack. It waits if the round is not done.
    void finishRound(Scene& scene, Fan& fan, int maxTiles) const;

private:
    Raymarcher() = default;

    void upload(const std::shared_ptr<const ShapeSet>& shapes);
    void upload(const DistanceField& field);
    void setUp(const Scene& scene, const Fan& fan) const;

    enum Buffer : std::uint8_t { Rays, Primitives, Corners, Cells, Members, Table, Tiles, Setup };

    GlObject program_;
    std::array<GlObject, Setup + 1> buffers_;
    Readback readback_;
    std::shared_ptr<const ShapeSet> shapes_;
    std::uint64_t fieldStamp_ = 0;
    std::vector<std::uint64_t> tileStamps_; // as many as the buffer has room for
};

} // namespace scarp
