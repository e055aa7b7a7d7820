#include "core/api/core/flatland_state.h"
#include "render/raymarcher.h"

#include <glad/gl.h>
#include <scarp/gl.h>

namespace scarp {

struct GlFlatland::State {
    Raymarcher marcher;
    std::string refusal = {};
};

GlFlatland::GlFlatland(std::unique_ptr<State> state) : state_(std::move(state)) {}
GlFlatland::GlFlatland(GlFlatland&& other) noexcept = default;
GlFlatland& GlFlatland::operator=(GlFlatland&& other) noexcept = default;
GlFlatland::~GlFlatland() = default;

std::optional<GlFlatland> GlFlatland::create(GlLoader loader, std::string* error) {
    Result<Raymarcher> marcher = loadGl(loader).and_then([] { return Raymarcher::create(); });
    if (error != nullptr) {
        *error = marcher ? "" : marcher.error().message;
    }
    return marcher ? std::optional(GlFlatland(std::make_unique<State>(State{std::move(*marcher)})))
                   : std::nullopt;
}

std::vector<Sighting> GlFlatland::look(Flatland& flatland, const Terrain& terrain, const Eye& eye) {
    return flatland.state_->look(terrain, eye, [&](Scene& scene, Fan& fan) {
        GLint gamesProgram = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &gamesProgram);
        const Result<> marched = state_->marcher.march(scene, fan);
        glUseProgram(gamesProgram);
        state_->refusal = marched ? "" : marched.error().message;
        if (!marched) {
            march(scene, fan);
        }
    });
}

const std::string& GlFlatland::refusal() const {
    return state_->refusal;
}

} // namespace scarp
