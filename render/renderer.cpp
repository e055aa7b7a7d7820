#include "render/renderer.h"
#include "core/level/objects/keys.h"

#include <glad/gl.h>

namespace scarp {

namespace embedded {
extern const std::string_view pageVertexShader;
extern const std::string_view pageFragmentShader;
extern const std::string_view litFragmentShader;
} // namespace embedded

namespace {

template <class... Numbers>
void setUniform(GLint location, Numbers... numbers) {
    const std::array values = {static_cast<float>(numbers)...};
    (values.size() == 2 ? glUniform2fv : glUniform4fv)(location, 1, values.data());
}

void setUniform(GLint location, Color color) {
    setUniform(location, color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
}

/// From gl_FragCoord to texels of `step` pixels, which are counted from `first` in the level.
void setToTexel(const Camera& camera, Pixel first, int step, int framebufferHeight) {
    const double texelsPerPixel = 1 / (camera.zoom * step);
    const Point origin = camera.toScreen(toPoint(first));
    setUniform(2, texelsPerPixel, -texelsPerPixel, -origin.x * texelsPerPixel,
               (framebufferHeight - origin.y) * texelsPerPixel);
}

void setScissor(ScreenRect area, int framebufferHeight) {
    glScissor(area.left, framebufferHeight - area.bottom, std::max(area.width(), 0),
              std::max(area.height(), 0));
}

} // namespace

Result<Renderer> Renderer::create() {
    Result<GlObject> pageProgram = makeProgram(embedded::pageVertexShader, embedded::pageFragmentShader);
    SCARP_TRY(pageProgram);
    Result<ListRenderer> lists = ListRenderer::create();
    SCARP_TRY(lists);
    Renderer renderer(std::move(*lists));
    renderer.pageProgram_ = std::move(*pageProgram);
    renderer.noVertices_ = makeVertexArray();
    return renderer;
}

void Renderer::prepare(const Level& level, const Camera& camera, FrameProfile* profile,
                       std::optional<Point> eye, std::int64_t millis) {
    const ScopedTimer timer(profile, Stage::Upload);
    camera_ = camera;
    layout_ = level.layout;
    sky_ = level.settings.sky;
    isLit_ = false;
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
        auto end = next;
        bool coveredByObjects = false;
        while (end != level.layers.end() &&
               (!end->visible || (!coveredByObjects && parallaxOf(*end) == parallax))) {
            coveredByObjects =
                coveredByObjects || (end->visible && level.objects.hasKey(keyOf(KeyKind::OnLayer, end->id)));
            ++end;
        }
        Plane& plane = planesInUse_ < planes_.size() ? planes_[planesInUse_] : planes_.emplace_back();
        plane.camera = camera;
        plane.camera.corner = camera.corner - (first ? Point() : shiftOf(*next));
        plane.layersEnd = static_cast<int>(end - level.layers.begin());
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

Result<> Renderer::prepareLight(const Scene& scene, FrameProfile* profile) {
    if (!light_) {
        Result<GlObject> program = makeProgram(embedded::pageVertexShader, embedded::litFragmentShader);
        SCARP_TRY(program);
        Result<LightMap> map = LightMap::create();
        SCARP_TRY(map);
        litProgram_ = std::move(*program);
        light_ = std::move(*map);
    }
    const LightPlan plan = light_->plan(scene, camera_);
    light_->compute(plan);
    if (profile != nullptr) {
        profile->work.tilesLit += std::ssize(plan.jobs);
    }
    isLit_ = true;
    return {};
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
        setScissor(viewport, framebufferHeight);
        glEnable(GL_SCISSOR_TEST);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        lists_.upload(drawList, camera_, lineScale);
        if (isLit_) {
            drawLayersInLight(drawList, framebufferHeight, backdrop);
        } else {
            drawLayers(drawList, framebufferHeight);
        }
        lists_.draw(drawList.passes.empty() ? DrawList::Mark() : drawList.passes.back().end, drawList.mark());
        glDisable(GL_SCISSOR_TEST);
    }
}

void Renderer::drawLayers(const DrawList& drawList, int framebufferHeight) const {
    int layersDrawn = 0;
    for (const Plane& plane : planes_) {
        drawPages(plane, framebufferHeight);
        drawPasses(drawList, std::exchange(layersDrawn, plane.layersEnd), plane.layersEnd - 1,
                   framebufferHeight);
    }
    drawPasses(drawList, layersDrawn, DrawList::Pass::inFront, framebufferHeight);
}

// The layers are drawn aside, without the sky, and one pass then puts them over it and lights both.
void Renderer::drawLayersInLight(const DrawList& drawList, int framebufferHeight, Color backdrop) {
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    if (const Pixel size = {camera_.viewport.right, framebufferHeight}; !unlit_ || unlit_->size() != size) {
        unlit_.emplace(size.x, size.y);
    }
    unlit_->bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    drawLayers(drawList, framebufferHeight);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));

    const int step = light_->field().step();
    const LightColor ambient = light_->field().ambient();
    const Point size = camera_.screenSize();
    glDisable(GL_BLEND);
    glUseProgram(litProgram_.name());
    glBindVertexArray(noVertices_.name());
    setUniform(0, size.x, size.y);
    setUniform(1, 0, 0, size.x, size.y);
    setToTexel(camera_, {}, step, framebufferHeight);
    setUniform(3, 1.0 * layout_.width / step, 1.0 * layout_.height / step);
    setSky(0, step);
    setUniform(6, ambient.r, ambient.g, ambient.b, 1);
    setUniform(7, backdrop);
    glUniform2i(8, light_->size().x - 1, light_->size().y - 1);
    const LightColor sun = light_->field().sun().color;
    setUniform(9, sun.r, sun.g, sun.b, 1);
    glBindTextureUnit(0, unlit_->texture().name());
    glBindTextureUnit(1, light_->texture().name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glBindTextureUnit(0, 0); // it is drawn on again in the next frame

    drawPasses(drawList, 0, DrawList::Pass::inFront, framebufferHeight, false);
}

/// It pales towards the bottom of the level.
void Renderer::setSky(double row, double rows) const {
    const auto pale = [&](std::uint8_t channel, double down) {
        return 0.16 * (1 - channel / 255.0) * down / layout_.height;
    };
    const auto atRow = [&](std::uint8_t channel) { return channel / 255.0 + pale(channel, row); };
    setUniform(4, atRow(sky_.r), atRow(sky_.g), atRow(sky_.b), 1);
    setUniform(5, pale(sky_.r, rows), pale(sky_.g, rows), pale(sky_.b, rows), 0);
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

        setToTexel(plane.camera, first, page.step, framebufferHeight);
        glUniform2i(3, texels.width() - 1, texels.height() - 1);
        if (isLit_) {
            setUniform(4, Color());
            setUniform(5, Color());
        } else {
            setSky(first.y, page.step);
        }
        glBindTextureUnit(0, plane.textures.at(page).name());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

void Renderer::drawPasses(const DrawList& drawList, int first, int last, int framebufferHeight,
                          bool lit) const {
    const auto onScreen = [&](Pixel corner) {
        const Point at = camera_.toScreen(toPoint(corner));
        return Pixel{static_cast<int>(std::ceil(at.x - 0.5)), static_cast<int>(std::ceil(at.y - 0.5))};
    };
    const Pixel from = onScreen({});
    const Pixel to = onScreen({layout_.width, layout_.height});
    const ScreenRect level = intersection(ScreenRect{from.x, from.y, to.x, to.y}, camera_.viewport);

    glEnable(GL_BLEND);
    DrawList::Mark begin;
    for (const DrawList::Pass& pass : drawList.passes) {
        if (pass.layer >= first && pass.layer <= last && (!isLit_ || pass.lit == lit)) {
            setScissor(pass.clipped ? level : camera_.viewport, framebufferHeight);
            lists_.draw(begin, pass.end);
        }
        begin = pass.end;
    }
    setScissor(camera_.viewport, framebufferHeight);
}

} // namespace scarp
