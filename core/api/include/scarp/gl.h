#pragma once

// A terrain's textures, and Flatland's compute shader, in a game's own OpenGL 4.5 context. Link scarp::gl.
//
// It has a private loader, so use any of your own. The context must be current for every call, destructors
// included.

#include <scarp/flatland.h>

namespace scarp {

/// Such as glfwGetProcAddress or eglGetProcAddress.
using GlLoader = void (*(*)(const char* name))();

/// The picture of a terrain, in textures that are kept up to date by sub-uploads.
class GlTextures {
public:
    static constexpr int pageSide = 1024;

    /// RGBA8, with alpha that is not premultiplied, and the top row first. It is as large as its area.
    struct Page {
        Area area;
        unsigned texture = 0;
    };

    /// Of one layer, or else of all that are visible. None if the driver lacks OpenGL 4.5.
    [[nodiscard]] static std::optional<GlTextures>
    create(GlLoader loader, std::optional<int> layer = std::nullopt, std::string* error = nullptr);

    GlTextures(GlTextures&& other) noexcept;
    GlTextures& operator=(GlTextures&& other) noexcept;
    ~GlTextures();

    /// Uploads the rectangles that have changed since the last call, and returns how many pixels that was.
    /// `seconds` is the clock of animated tiles. It leaves the terrain's own takeChangedPixels(), and
    /// OpenGL's state, alone.
    std::int64_t update(const Terrain& terrain, double seconds = 0);

    /// They take 4 bytes for each of their pixels. A part of the level that has never shown anything has
    /// none.
    [[nodiscard]] const std::vector<Page>& pages() const;

private:
    struct State;
    explicit GlTextures(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Marches a Flatland's rays in a compute shader.
class GlFlatland {
public:
    /// None if the driver lacks OpenGL 4.5, or cannot compile the shader.
    [[nodiscard]] static std::optional<GlFlatland> create(GlLoader loader, std::string* error = nullptr);

    GlFlatland(GlFlatland&& other) noexcept;
    GlFlatland& operator=(GlFlatland&& other) noexcept;
    ~GlFlatland();

    /// As Flatland::look(), and it waits for the result. It binds uniform buffer 0 and storage buffers 0 to
    /// 6, and calls glGetError. Where thousands of shapes overlap, which is too much for a shader, it uses
    /// the CPU.
    [[nodiscard]] std::vector<Sighting> look(Flatland& flatland, const Terrain& terrain, const Eye& eye);

    /// Why the last look used the CPU, or empty.
    [[nodiscard]] const std::string& refusal() const;

private:
    struct State;
    explicit GlFlatland(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace scarp
