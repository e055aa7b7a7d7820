#include "render/list_renderer.h"

#include <glad/gl.h>

#include <algorithm>
#include <cstddef>

namespace scarp {

namespace embedded {
extern const std::string_view flatVertexShader;
extern const std::string_view flatFragmentShader;
extern const std::string_view spriteVertexShader;
extern const std::string_view spriteFragmentShader;
} // namespace embedded

namespace {

struct Attribute {
    GLint count;
    GLenum type;
    std::size_t offset;
};

GlObject makeArrayOver(const GlObject& buffer, std::size_t stride,
                       std::initializer_list<Attribute> attributes) {
    GlObject array = makeVertexArray();
    glVertexArrayVertexBuffer(array.name(), 0, buffer.name(), 0, static_cast<GLsizei>(stride));
    GLuint location = 0;
    for (const auto& [count, type, offset] : attributes) {
        const GLboolean isShare = type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE;
        glVertexArrayAttribFormat(array.name(), location, count, type, isShare, static_cast<GLuint>(offset));
        glVertexArrayAttribBinding(array.name(), location, 0);
        glEnableVertexArrayAttrib(array.name(), location++);
    }
    return array;
}

void setView(const GlObject& program, Point corner, const Camera& camera) {
    const Point toClip = Point{2.0 / camera.viewport.width(), -2.0 / camera.viewport.height()} * camera.zoom;
    glProgramUniform2f(program.name(), 0, static_cast<float>(corner.x), static_cast<float>(corner.y));
    glProgramUniform2f(program.name(), 1, static_cast<float>(toClip.x), static_cast<float>(toClip.y));
}

} // namespace

Result<ListRenderer> ListRenderer::create() {
    Result<GlObject> flatProgram = makeProgram(embedded::flatVertexShader, embedded::flatFragmentShader);
    SCARP_TRY(flatProgram);
    Result<GlObject> quadProgram = makeProgram(embedded::spriteVertexShader, embedded::spriteFragmentShader);
    SCARP_TRY(quadProgram);

    using Vertex = DrawList::Vertex;
    using Quad = DrawList::Quad;
    ListRenderer renderer;
    renderer.flatProgram_ = std::move(*flatProgram);
    renderer.flatBuffer_ = makeBuffer();
    renderer.flatArray_ =
        makeArrayOver(renderer.flatBuffer_, sizeof(Vertex),
                      {{2, GL_FLOAT, offsetof(Vertex, x)}, {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)}});
    renderer.quadProgram_ = std::move(*quadProgram);
    renderer.quadBuffer_ = makeBuffer();
    renderer.quadArray_ = makeArrayOver(renderer.quadBuffer_, sizeof(Quad),
                                        {{2, GL_FLOAT, offsetof(Quad, corner)},
                                         {4, GL_FLOAT, offsetof(Quad, sides)},
                                         {4, GL_UNSIGNED_SHORT, offsetof(Quad, area)},
                                         {4, GL_UNSIGNED_BYTE, offsetof(Quad, tint)}});
    glVertexArrayBindingDivisor(renderer.quadArray_.name(), 0, 1);
    return renderer;
}

void ListRenderer::upload(const DrawList& drawList, const Camera& camera, float lineScale) {
    const std::vector<PictureCache::Place> places = pictures_.place(drawList.pictures);
    quads_ = drawList.quads;
    for (DrawList::Quad& quad : quads_) {
        const auto [texture, corner] = places[quad.picture];
        quad.area[0] = static_cast<std::uint16_t>(quad.area[0] + corner.x);
        quad.area[1] = static_cast<std::uint16_t>(quad.area[1] + corner.y);
        quad.picture = texture;
    }
    glNamedBufferData(quadBuffer_.name(), std::ssize(quads_) * GLsizeiptr{sizeof(DrawList::Quad)},
                      quads_.data(), GL_STREAM_DRAW);

    const std::array lists = {&drawList.triangles, &drawList.thinLines, &drawList.boldLines,
                              &drawList.trianglesOver};
    const auto bytesOf = [](std::size_t vertices) {
        return static_cast<GLsizeiptr>(vertices * sizeof(DrawList::Vertex));
    };
    std::size_t count = 0;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        starts_[i] = count;
        count += lists[i]->size();
    }
    glNamedBufferData(flatBuffer_.name(), bytesOf(count), nullptr, GL_STREAM_DRAW);
    for (std::size_t i = 0; i < lists.size(); ++i) {
        if (!lists[i]->empty()) {
            glNamedBufferSubData(flatBuffer_.name(), bytesOf(starts_[i]), bytesOf(lists[i]->size()),
                                 lists[i]->data());
        }
    }

    const auto widthOf = [&](float width) { return std::max(std::floor(width * lineScale), 1.0F); };
    lineWidths_ = {1, widthOf(1), widthOf(camera.zoom < 0.5 ? 1.5F : 2), 1};
    setView(quadProgram_, camera.corner, camera);
    // The nudge settles which side a line on the border between two screen pixels falls.
    setView(flatProgram_, camera.corner - Point{0.05, 0.05} / camera.zoom, camera);
}

void ListRenderer::draw(const DrawList::Mark& begin, const DrawList::Mark& end) const {
    drawQuads(begin.quads, end.quads);
    constexpr std::array<GLenum, 4> modes = {GL_TRIANGLES, GL_LINES, GL_LINES, GL_TRIANGLES};
    for (std::size_t i = 0; i < modes.size(); ++i) {
        if (const std::size_t count = end.vertices[i] - begin.vertices[i]; count > 0) {
            glUseProgram(flatProgram_.name());
            glBindVertexArray(flatArray_.name());
            glLineWidth(lineWidths_[i]);
            glDrawArrays(modes[i], static_cast<GLint>(starts_[i] + begin.vertices[i]),
                         static_cast<GLsizei>(count));
        }
    }
}

void ListRenderer::drawQuads(std::size_t begin, std::size_t end) const {
    while (begin < end) {
        const std::uint32_t texture = quads_[begin].picture;
        std::size_t next = begin + 1;
        while (next < end && quads_[next].picture == texture) {
            ++next;
        }
        glUseProgram(quadProgram_.name());
        glBindVertexArray(quadArray_.name());
        glBindTextureUnit(0, texture);
        glDrawArraysInstancedBaseInstance(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(next - begin),
                                          static_cast<GLuint>(begin));
        begin = next;
    }
}

} // namespace scarp
