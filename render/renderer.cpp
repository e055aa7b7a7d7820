#include "render/renderer.h"

#include <glad/gl.h>

namespace scarp {

namespace embedded {
extern const std::string_view pageVertexShader;
extern const std::string_view pageFragmentShader;
extern const std::string_view flatVertexShader;
extern const std::string_view flatFragmentShader;
extern const std::string_view spriteVertexShader;
extern const std::string_view spriteFragmentShader;
} // namespace embedded

namespace {

template <class... Numbers>
void setUniform(GLint location, Numbers... numbers) {
    const std::array values = {static_cast<float>(numbers)...};
    (values.size() == 2 ? glUniform2fv : glUniform4fv)(location, 1, values.data());
}

} // namespace

Result<Renderer> Renderer::create() {
    Result<GlObject> pageProgram = makeProgram(embedded::pageVertexShader, embedded::pageFragmentShader);
    SCARP_TRY(pageProgram);
    Result<GlObject> flatProgram = makeProgram(embedded::flatVertexShader, embedded::flatFragmentShader);
    SCARP_TRY(flatProgram);
    Result<GlObject> spriteProgram =
        makeProgram(embedded::spriteVertexShader, embedded::spriteFragmentShader);
    SCARP_TRY(spriteProgram);

    Renderer renderer;
    renderer.pageProgram_ = std::move(*pageProgram);
    renderer.flatProgram_ = std::move(*flatProgram);
    renderer.spriteProgram_ = std::move(*spriteProgram);
    renderer.noVertices_ = makeVertexArray();
    renderer.flatVertices_ = makeVertexArray();
    renderer.flatBuffer_ = makeBuffer();

    const GLuint array = renderer.flatVertices_.name();
    glVertexArrayVertexBuffer(array, 0, renderer.flatBuffer_.name(), 0, sizeof(DrawList::Vertex));
    glVertexArrayAttribFormat(array, 0, 2, GL_FLOAT, GL_FALSE, offsetof(DrawList::Vertex, x));
    glVertexArrayAttribFormat(array, 1, 4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(DrawList::Vertex, color));
    for (const GLuint attribute : {0, 1}) {
        glVertexArrayAttribBinding(array, attribute, 0);
        glEnableVertexArrayAttrib(array, attribute);
    }
    return renderer;
}

void Renderer::prepare(const Level& level, const Camera& camera, FrameProfile* profile,
                       std::optional<Point> eye, std::int64_t millis) {
    const ScopedTimer timer(profile, Stage::Upload);
    camera_ = camera;
    layout_ = level.layout;
    sky_ = level.settings.sky;
    const auto shiftOf = [&](const Layer& layer) {
        return eye ? parallaxShift(level, layer, *eye) : Point();
    };
    const auto parallaxOf = [&](const Layer& layer) {
        return eye && !layer.solid ? layer.parallax : Point{1, 1};
    };
    planesInUse_ = 0;
    nextMillis_.reset();
    auto next = level.layers.begin();
    for (Level part = level; planesInUse_ == 0 || next != level.layers.end(); ++planesInUse_) {
        const bool first = planesInUse_ == 0;
        const Point parallax = first ? Point{1, 1} : parallaxOf(*next);
        const auto end = std::find_if(next, level.layers.end(), [&](const Layer& layer) {
            return layer.visible && parallaxOf(layer) != parallax;
        });
        Plane& plane = planesInUse_ < planes_.size() ? planes_[planesInUse_] : planes_.emplace_back();
        plane.camera = camera;
        plane.camera.corner = camera.corner - (first ? Point() : shiftOf(*next));
        part.layers.assign(next, end);
        plane.plans.push_back(plane.planner.plan(part, plane.camera, millis));
        if (const std::optional<std::int64_t> due = plane.plans.back().nextMillis) {
            nextMillis_ = std::min(*due, nextMillis_.value_or(*due));
        }
        if (profile != nullptr) {
            profile->work.bytesUploaded += plane.plans.back().bytes();
        }
        next = end;
    }
}

void Renderer::draw(const DrawList& drawList, int framebufferHeight, Color backdrop, float lineScale,
                    FrameProfile* profile) {
    const ScopedTimer timer(profile, Stage::Drawing);
    {
        const ScopedTimer uploadTimer(profile, Stage::Upload);
        planes_.resize(planesInUse_);
        std::for_each(planes_.begin(), planes_.end(), uploadPages);
    }
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    glDisable(GL_SCISSOR_TEST);
    glClearColor(share(backdrop.r), share(backdrop.g), share(backdrop.b), share(backdrop.a));
    glClear(GL_COLOR_BUFFER_BIT);

    const ScreenRect viewport = camera_.viewport;
    if (!viewport.empty()) {
        glViewport(viewport.left, framebufferHeight - viewport.bottom, viewport.width(), viewport.height());
        glScissor(viewport.left, framebufferHeight - viewport.bottom, viewport.width(), viewport.height());
        glEnable(GL_SCISSOR_TEST);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        for (const Plane& plane : planes_) {
            drawPages(plane, framebufferHeight);
        }
        glEnable(GL_BLEND);
        drawSprites(drawList);
        drawFlatShapes(drawList, lineScale);
        glDisable(GL_SCISSOR_TEST);
    }
}

void Renderer::uploadPages(Plane& plane) {
    for (PagePlan& plan : plane.plans) {
        for (const PageKey& page : plan.dropped) {
            plane.textures.erase(page);
        }
        for (const auto& [page, at, image] : plan.uploads) {
            GlObject& texture = plane.textures[page];
            if (texture.name() == 0) {
                texture = makeTexture(image.width, image.height);
            }
            upload(texture, at, image);
        }
        plane.shown = std::move(plan.shown);
    }
    plane.plans.clear();
}

void Renderer::drawPages(const Plane& plane, int framebufferHeight) const {
    const bool onSky = &plane == &planes_.front();
    if (onSky) {
        glDisable(GL_BLEND);
    } else {
        glEnable(GL_BLEND);
    }
    glUseProgram(pageProgram_.name());
    glUniform1i(6, onSky ? 1 : 0);
    glBindVertexArray(noVertices_.name());
    const Point size = camera_.screenSize();
    setUniform(0, size.x, size.y);

    // The first screen pixel whose centre is at or past a level position. Neighbours round alike, and a plane
    // that has moved is cut off at the level's edges.
    const auto screenEdge = [&](Pixel level) {
        const Point moved = toPoint(level) + (camera_.corner - plane.camera.corner);
        const Point inside = {std::clamp<double>(moved.x, 0, layout_.width),
                              std::clamp<double>(moved.y, 0, layout_.height)};
        const Point at = (inside - camera_.corner) * camera_.zoom;
        return Point{std::clamp(std::ceil(at.x - 0.5), 0.0, size.x),
                     std::clamp(std::ceil(at.y - 0.5), 0.0, size.y)};
    };
    for (const PageKey& page : plane.shown) {
        const PixelRect texels = page.texels(layout_);
        const Pixel first = {texels.left * page.step, texels.top * page.step};
        const Point from = screenEdge(first);
        const Point to = screenEdge({std::min(texels.right * page.step, layout_.width),
                                     std::min(texels.bottom * page.step, layout_.height)});
        setUniform(1, from.x, from.y, to.x, to.y);

        const double texelsPerPixel = 1 / (camera_.zoom * page.step);
        const Point origin = plane.camera.toScreen(toPoint(first));
        setUniform(2, texelsPerPixel, -texelsPerPixel, -origin.x * texelsPerPixel,
                   (framebufferHeight - origin.y) * texelsPerPixel);
        glUniform2i(3, texels.width() - 1, texels.height() - 1);

        // The sky pales towards the bottom of the level.
        const auto pale = [&](std::uint8_t channel, double rows) {
            return 0.16 * (1 - channel / 255.0) * rows / layout_.height;
        };
        const auto skyAtTop = [&](std::uint8_t channel) { return channel / 255.0 + pale(channel, first.y); };
        setUniform(4, skyAtTop(sky_.r), skyAtTop(sky_.g), skyAtTop(sky_.b), 1);
        setUniform(5, pale(sky_.r, page.step), pale(sky_.g, page.step), pale(sky_.b, page.step), 0);

        glBindTextureUnit(0, plane.textures.at(page).name());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

void Renderer::drawSprites(const DrawList& drawList) {
    const auto toClip = [&](Point offset) {
        return Point{offset.x / camera_.viewport.width(), -offset.y / camera_.viewport.height()} *
               (2 * camera_.zoom);
    };
    glUseProgram(spriteProgram_.name());
    glBindVertexArray(noVertices_.name());
    auto old = std::exchange(sprites_, {});
    for (const auto& [image, corner, angle, scale] : drawList.sprites) {
        sprites_.insert(old.extract(image));
        GlObject& texture = sprites_[image];
        if (texture.name() == 0) {
            texture = makeTexture(image->width, image->height);
            upload(texture, {}, *image);
        }
        const Point origin = toClip(corner - camera_.corner) + Point{-1, 1};
        const Point top = toClip(rotated({scale * image->width, 0}, angle));
        const Point left = toClip(rotated({0, scale * image->height}, angle));
        setUniform(0, origin.x, origin.y);
        setUniform(1, top.x, top.y, left.x, left.y);
        glBindTextureUnit(0, texture.name());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

void Renderer::drawFlatShapes(const DrawList& drawList, float lineScale) const {
    glUseProgram(flatProgram_.name());
    glBindVertexArray(flatVertices_.name());
    // The nudge settles which side a line on the border between two screen pixels falls.
    const Point corner = camera_.corner - Point{0.05, 0.05} / camera_.zoom;
    setUniform(0, corner.x, corner.y);
    setUniform(1, 2 * camera_.zoom / camera_.viewport.width(), -2 * camera_.zoom / camera_.viewport.height());

    const auto drawAll = [&](GLenum mode, const std::vector<DrawList::Vertex>& vertices, float width) {
        if (!vertices.empty()) {
            glLineWidth(std::max(std::floor(width * lineScale), 1.0F));
            glNamedBufferData(flatBuffer_.name(), std::ssize(vertices) * GLsizeiptr{sizeof(DrawList::Vertex)},
                              vertices.data(), GL_STREAM_DRAW);
            glDrawArrays(mode, 0, static_cast<GLsizei>(vertices.size()));
        }
    };
    drawAll(GL_TRIANGLES, drawList.triangles, 1);
    drawAll(GL_LINES, drawList.thinLines, 1);
    drawAll(GL_LINES, drawList.boldLines, camera_.zoom < 0.5 ? 1.5F : 2);
    drawAll(GL_TRIANGLES, drawList.trianglesOver, 1);
}

} // namespace scarp
