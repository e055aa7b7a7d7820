#pragma once

#include "core/base/drawing/image.h"

#include <memory>
#include <utility>

// Owners of OpenGL objects. All of render/ needs a current context, on one thread.

namespace scarp {

/// Finds the OpenGL 4.5 functions of the current context.
[[nodiscard]] Result<> loadGl(void (*(*findFunction)(const char*))());

/// The driver's name for the device.
[[nodiscard]] std::string rendererName();

/// Whether that is a program on the CPU, such as llvmpipe.
[[nodiscard]] bool isSoftwareRenderer();

/// Waits until all drawing so far is done.
void finishDrawing();

class GlObject {
public:
    using Destroy = void (*)(unsigned name);

    GlObject() = default;
    GlObject(unsigned name, Destroy destroy) : name_(name), destroy_(destroy) {}
    GlObject(GlObject&& other) noexcept { *this = std::move(other); }
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(destroy_, other.destroy_);
        return *this;
    }
    ~GlObject() {
        if (name_ != 0) {
            destroy_(name_);
        }
    }

    [[nodiscard]] unsigned name() const { return name_; }

private:
    unsigned name_ = 0;
    Destroy destroy_ = nullptr;
};

/// 8-bit RGBA, with undefined contents.
[[nodiscard]] GlObject makeTexture(int width, int height);
/// In one of OpenGL's sized formats.
[[nodiscard]] GlObject makeTexture(int width, int height, unsigned format);
void upload(const GlObject& texture, Pixel at, const Image& image);

[[nodiscard]] GlObject makeBuffer();
[[nodiscard]] GlObject makeVertexArray();

/// An error holds the compiler's log.
[[nodiscard]] Result<GlObject> makeProgram(std::string_view vertexSource, std::string_view fragmentSource);
[[nodiscard]] Result<GlObject> makeComputeProgram(std::string_view source);

/// Brings a buffer's bytes to the CPU once the GPU has got that far, so that nobody has to wait for it.
class Readback {
public:
    /// Of what shaders have written so far. It gives up any earlier copy.
    void start(const GlObject& source, std::size_t bytes);

    [[nodiscard]] bool isDone() const;

    /// Waits if it has to.
    void copyTo(void* target) const;

private:
    GlObject buffer_;
    const void* mapped_ = nullptr;
    std::size_t room_ = 0;
    std::size_t bytes_ = 0;
    std::shared_ptr<void> fence_;
};

/// Something to draw on without a window.
class Canvas {
public:
    /// Drawing goes here from now on.
    Canvas(int width, int height);

    [[nodiscard]] Image read() const;

    /// Drawing goes here again.
    void bind() const;

    [[nodiscard]] Pixel size() const { return {width_, height_}; }
    [[nodiscard]] const GlObject& texture() const { return texture_; }

private:
    int width_;
    int height_;
    GlObject texture_;
    GlObject framebuffer_;
};

} // namespace scarp
