#include "render/gl.h"

#include <glad/gl.h>

#include <array>
#include <cstring>

namespace scarp {
namespace {

template <class GetLog>
std::string logOf(GLuint name, GetLog getLog) {
    std::array<char, 4096> text{};
    getLog(name, static_cast<GLsizei>(text.size()), nullptr, text.data());
    return text.data();
}

Result<> attach(GLuint program, GLenum type, std::string_view source) {
    const GlObject shader(glCreateShader(type), [](GLuint name) { glDeleteShader(name); });
    const char* text = source.data();
    const auto size = static_cast<GLint>(source.size());
    glShaderSource(shader.name(), 1, &text, &size);
    glCompileShader(shader.name());
    GLint compiled = 0;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        return fail("a shader did not compile: {}", logOf(shader.name(), glGetShaderInfoLog));
    }
    glAttachShader(program, shader.name());
    return {};
}

Result<GlObject> link(std::initializer_list<std::pair<GLenum, std::string_view>> stages) {
    GlObject program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    for (const auto& [stage, source] : stages) {
        SCARP_TRY(attach(program.name(), stage, source));
    }
    glLinkProgram(program.name());
    GLint linked = 0;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        return fail("shaders did not link: {}", logOf(program.name(), glGetProgramInfoLog));
    }
    return program;
}

} // namespace

Result<> loadGl(void (*(*findFunction)(const char*))()) {
    if (scarpGladLoadGL(findFunction) < GLAD_MAKE_VERSION(4, 5)) {
        return fail("the graphics driver does not offer OpenGL 4.5");
    }
    return {};
}

std::string rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool isSoftwareRenderer() {
    constexpr std::array names = {"llvmpipe", "softpipe", "SwiftShader", "Basic Render"};
    const std::string renderer = rendererName();
    return std::ranges::any_of(names,
                               [&](const char* name) { return renderer.find(name) != std::string::npos; });
}

void finishDrawing() {
    glFinish();
}

GlObject makeTexture(int width, int height) {
    return makeTexture(width, height, GL_RGBA8);
}

GlObject makeTexture(int width, int height, unsigned format) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, format, width, height);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return {texture, [](GLuint name) { glDeleteTextures(1, &name); }};
}

void upload(const GlObject& texture, Pixel at, const Image& image) {
    glTextureSubImage2D(texture.name(), 0, at.x, at.y, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.pixels.data());
}

GlObject makeBuffer() {
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    return {buffer, [](GLuint name) { glDeleteBuffers(1, &name); }};
}

GlObject makeVertexArray() {
    GLuint array = 0;
    glCreateVertexArrays(1, &array);
    return {array, [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

Result<GlObject> makeProgram(std::string_view vertexSource, std::string_view fragmentSource) {
    return link({{GL_VERTEX_SHADER, vertexSource}, {GL_FRAGMENT_SHADER, fragmentSource}});
}

Result<GlObject> makeComputeProgram(std::string_view source) {
    return link({{GL_COMPUTE_SHADER, source}});
}

void Readback::start(const GlObject& source, std::size_t bytes) {
    bytes_ = bytes;
    if (bytes > room_) {
        constexpr GLbitfield access = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
        buffer_ = makeBuffer();
        glNamedBufferStorage(buffer_.name(), static_cast<GLsizeiptr>(bytes), nullptr,
                             access | GL_CLIENT_STORAGE_BIT);
        mapped_ = glMapNamedBufferRange(buffer_.name(), 0, static_cast<GLsizeiptr>(bytes), access);
        room_ = mapped_ != nullptr ? bytes : 0;
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    glCopyNamedBufferSubData(source.name(), buffer_.name(), 0, 0, static_cast<GLsizeiptr>(bytes));
    fence_ = {glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), [](GLsync fence) { glDeleteSync(fence); }};
    glFlush();
}

bool Readback::isDone() const {
    return glClientWaitSync(static_cast<GLsync>(fence_.get()), 0, 0) != GL_TIMEOUT_EXPIRED;
}

void Readback::copyTo(void* target) const {
    while (glClientWaitSync(static_cast<GLsync>(fence_.get()), 0, 1'000'000'000) == GL_TIMEOUT_EXPIRED) {
    }
    std::memcpy(target, mapped_, bytes_);
}

Canvas::Canvas(int width, int height) : width_(width), height_(height), texture_(makeTexture(width, height)) {
    GLuint framebuffer = 0;
    glCreateFramebuffers(1, &framebuffer);
    framebuffer_ = {framebuffer, [](GLuint name) { glDeleteFramebuffers(1, &name); }};
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, texture_.name(), 0);
    bind();
}

void Canvas::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
}

Image Canvas::read() const {
    Image image(width_, height_);
    glGetTextureImage(texture_.name(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      static_cast<GLsizei>(image.pixels.size() * sizeof(Color)), image.pixels.data());
    for (int y = 0; y < height_ / 2; ++y) { // OpenGL counts rows from the bottom
        std::swap_ranges(&image.at({0, y}), &image.at({0, y}) + width_, &image.at({0, height_ - 1 - y}));
    }
    return image;
}

} // namespace scarp
