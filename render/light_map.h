#pragma once

#include "core/sdf/light/light_planner.h"
#include "render/gl.h"

namespace scarp {

/// The light on the cells in a camera's view, in a texture. Compute shaders march it for the tiles that a
/// LightPlanner names, and the others are kept.
class LightMap {
public:
    /// An error holds the compiler's log.
    [[nodiscard]] static Result<LightMap> create();

    /// The CPU's share of bringing it up to date. Each plan must be computed before the next is made.
    [[nodiscard]] LightPlan plan(const Scene& scene, const Camera& camera);

    /// It does not wait for the GPU.
    void compute(const LightPlan& plan);

    /// The next plan has all that is in view.
    void forget() { planner_.forget(); }

    /// A cell's texel is its place in the level, modulo size(). That is a power of two each way. It holds a
    /// third of the light of the lamps and the sun, and as alpha the share of the sun that gets there.
    [[nodiscard]] const GlObject& texture() const { return map_; }
    [[nodiscard]] Pixel size() const {
        return {mapTiles_.x * LightField::side, mapTiles_.y * LightField::side};
    }
    [[nodiscard]] const LightField& field() const { return planner_.field(); }

private:
    LightMap() = default;

    void makeRoomFor(PixelRect tilesInView);
    void uploadField(std::span<const Pixel> tiles);
    void uploadJobs(std::span<const LightPlan::Job> jobs);
    void uploadSetup() const;

    LightPlanner planner_;
    GlObject shadowProgram_;
    GlObject upsampleProgram_;
    GlObject jobs_;
    GlObject lamps_;
    GlObject setup_;

    Pixel fieldTiles_; // that `field_` has room for, across and down
    GlObject field_;
    std::vector<std::int64_t> stamps_; // of the tiles that it holds

    Pixel mapTiles_; // that these three have room for
    GlObject samples_;
    GlObject glow_;
    GlObject map_;
};

} // namespace scarp
