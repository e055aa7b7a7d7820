#include "core/editor/overlays/object_drawer.h"

#include "core/editor/overlays/level_drawing.h"
#include "core/level/objects/roots.h"

#include <algorithm>

namespace scarp {
namespace {

/// Sprites with the same key have the same frames.
std::string framesKeyOf(const Sprite& sprite) {
    const PixelRect region = sprite.region.value_or(PixelRect());
    return fmt::format("{} {} {} {} {} {} {} {}:{}{}", sprite.tile, sprite.frames, sprite.millis, region.left,
                       region.top, region.right, region.bottom, sprite.image.size(), sprite.image,
                       sprite.tileset);
}

DrawList::Quad quadOfFrame(const Object& object, const SpriteFrame& frame) {
    const auto [corner, across, down] = placeOfSprite(object, frame.size());
    return DrawList::quadOf(frame.area, corner, across, down, object.sprite->opacity);
}

bool haveSameLayerIds(const Level& a, const Level& b) {
    return std::ranges::equal(a.layers, b.layers, {}, &Layer::id, &Layer::id);
}

} // namespace

void ObjectDrawer::sync(const Level& level) {
    const Level old = std::exchange(level_, level); // which keeps the old entries' objects alive
    if (level.paths != old.paths) {
        std::vector<Line> lines = std::exchange(lines_, {});
        for (const LevelPath& path : level_.paths) {
            if (lines_.size() < lines.size() && lines[lines_.size()].path == &path) {
                lines_.push_back(std::move(lines[lines_.size()]));
                continue;
            }
            std::vector<Point> points = lineOf(path);
            const Rectangle box = boxOf(Polygon{points});
            lines_.push_back(
                {&path, std::move(points),
                 enclosing(rectOf(toPixel(box.corner)), rectOf(toPixel(box.corner + box.size())))});
        }
    }

    if (level.objects != old.objects || !haveSameFooting(level, old)) {
        uprooted_.reset();
    }

    const bool sameArt =
        level.images == old.images && level.tilesets == old.tilesets && haveSameLayerIds(level, old);
    if (sameArt && level.objects == old.objects && !layers_.empty()) {
        return;
    }
    if (!sameArt || animations_.size() > 2 * entries_.size()) {
        entries_.clear();
        animations_.clear();
    }
    entries_.resize(level_.objects.size());
    layers_.assign(level_.layers.size() + 1, {});
    places_.clear();
    std::size_t index = 0;
    bool anyCombines = false;
    for (const Object& object : level_.objects) {
        Entry& entry = entries_[index];
        if (entry.object != &object) {
            entry = entryFor(object);
        }
        anyCombines = anyCombines || entry.combines;
        if (entry.visible) {
            layers_[entry.layer].push_back(index);
        }
        ++index;
    }
    auto kept = std::exchange(combined_, {});
    modifiers_.clear();
    for (Compound& compound : anyCombines ? compoundsOf(level_.objects) : std::vector<Compound>()) {
        for (const Object& modifier : compound.modifiers) {
            modifiers_.insert(modifier.id);
        }
        if (auto same = kept.extract(compound.base.id); same && same.mapped().first == compound) {
            combined_.insert(std::move(same));
        } else if (!compound.modifiers.empty()) {
            combined_[compound.base.id] = {compound, tessellate(compound)};
        }
    }
}

ObjectDrawer::Entry ObjectDrawer::entryFor(const Object& object) {
    Entry entry;
    entry.object = &object;
    entry.layer = std::ranges::find(level_.layers, object.layer, &Layer::id) - level_.layers.begin();
    entry.center = object.center();
    entry.visible = object.visible;
    entry.combines = object.hasSurface() && object.combine != Combine::None;
    entry.isCamera = object.kind == ObjectKind::Camera;
    const bool isLight = object.kind == ObjectKind::Light;
    entry.showsInPlay = !object.isMarker() || (isLight && object.sprite);
    entry.showsInDark = isLight || (isSeeThrough(object) && !object.sprite);
    if (!object.sprite) {
        return entry;
    }
    const bool stands = object.kind == ObjectKind::Spawn; // its frames are the character's walk
    const auto [found, isNew] =
        animations_.try_emplace((stands ? "still " : "") + framesKeyOf(*object.sprite));
    entry.animation = &found->second;
    if (isNew) {
        found->second.frames = framesOf(level_, *object.sprite);
    }
    if (stands) {
        found->second.frames.erase(found->second.frames.begin() + 1, found->second.frames.end());
    }
    const SpriteFrame& frame = found->second.frames.front();
    entry.quad = quadOfFrame(object, frame);
    for (const Point corner : placeOfSprite(object, frame.size()).corners()) {
        entry.radius = std::max(entry.radius, length(corner - entry.center));
    }
    return entry;
}

void ObjectDrawer::drawLayers(const Viewing& viewing, DrawList& drawList, const DrawEntry& drawEntry) {
    ++frame_;
    millis_ = viewing.millis;
    nextMillis_.reset();
    const bool isLit = hasLight(level_);
    drawList.endPass();
    const Layer front;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const bool isFront = i == level_.layers.size();
        const Layer& layer = isFront ? front : level_.layers[i];
        if (!layer.visible || layers_[i].empty()) {
            continue;
        }
        const Point shift = viewing.eye ? parallaxShift(level_, layer, *viewing.eye) : Point();
        Camera camera = viewing.camera;
        camera.corner = camera.corner - shift;
        visible_ = camera.visible();
        const auto drawThose = [&](bool lit) {
            pass_ = {drawList.mark(), isFront ? DrawList::Pass::inFront : static_cast<int>(i),
                     !layer.solid && layer.parallax != Point{1, 1}, lit};
            passHasShapes_ = false;
            for (const std::size_t index : layers_[i]) {
                if (!isLit || entries_[index].showsInDark != lit) {
                    drawEntry(index, camera);
                }
            }
            drawList.adjustSince(pass_.end, shift, layer.opacity, layer.brightness);
            endPass(drawList);
        };
        drawThose(true);
        if (isLit) {
            drawThose(false);
        }
    }
}

void ObjectDrawer::endPass(DrawList& drawList) const {
    if (pass_.lit) {
        drawList.endPass(pass_.layer, pass_.clipped);
    } else {
        drawList.endUnlitPass(pass_.layer, pass_.clipped);
    }
}

void ObjectDrawer::drawOne(const Entry& entry, const Motion& motion, const Camera& camera,
                           DrawList& drawList) {
    if (entry.animation != nullptr) {
        drawSprite(entry, motion, drawList);
    }
    if (entry.animation == nullptr || entry.isCamera) {
        const DrawList::Mark before = drawList.mark();
        drawFlat(*entry.object, motion, camera, drawList);
        passHasShapes_ = passHasShapes_ || drawList.mark() != before;
    }
}

void ObjectDrawer::drawSprite(const Entry& entry, const Motion& motion, DrawList& drawList) {
    const Point at = entry.center + motion.offset;
    if (at.x + entry.radius < visible_.left || at.x - entry.radius > visible_.right ||
        at.y + entry.radius < visible_.top || at.y - entry.radius > visible_.bottom) {
        return;
    }
    // Within a pass, pictures lie under shapes.
    if (std::exchange(passHasShapes_, false)) {
        endPass(drawList);
    }

    Animation& animation = *entry.animation;
    if (std::exchange(animation.shownIn, frame_) != frame_) {
        const auto [shown, next] = frameAt(animation.frames, millis_);
        animation.shown = shown;
        animation.picture = drawList.addPicture(animation.frames[shown].picture);
        if (animation.frames.size() > 1) {
            nextMillis_ = std::min(next, nextMillis_.value_or(next));
        }
    }
    const SpriteFrame& frame = animation.frames[animation.shown];
    DrawList::Quad quad = entry.quad;
    if (frame.area.width() != quad.area[2] || frame.area.height() != quad.area[3]) {
        quad = quadOfFrame(*entry.object, frame); // the tiles of a folder differ in size
    }
    if (motion.offset != Point() || motion.turn != 0) {
        const Point axis = rotated({1, 0}, motion.turn);
        const auto turned = [&](Point way) { return axis * way.x + Point{-axis.y, axis.x} * way.y; };
        const Color tint = quad.tint;
        quad =
            DrawList::quadOf(frame.area, at + turned(Point{quad.corner[0], quad.corner[1]} - entry.center),
                             turned({quad.sides[0], quad.sides[1]}), turned({quad.sides[2], quad.sides[3]}));
        quad.tint = tint;
    }
    quad.area[0] = static_cast<std::uint16_t>(frame.area.left);
    quad.area[1] = static_cast<std::uint16_t>(frame.area.top);
    quad.picture = animation.picture;
    drawList.quads.push_back(quad);
}

void ObjectDrawer::drawFlat(const Object& object, const Motion& motion, const Camera& camera,
                            DrawList& drawList) const {
    if (const auto found = combined_.find(object.id); found != combined_.end()) {
        const Point center = object.center();
        const auto carried = [&](Point point) {
            return center + motion.offset + rotated(point - center, motion.turn);
        };
        drawCombined(object, found->second.second, carried, drawList);
    } else if (modifiers_.contains(object.id) ||
               (object.hasSurface() && object.combine == Combine::Subtract)) {
        drawList.loop(outlineOf(object.shape, object.angle),
                      withAlpha(object.combine == Combine::Subtract ? rgb(0xff8a7a) : object.color, 130));
    } else if (motion.offset == Point() && motion.turn == 0) {
        drawShape(object, camera, drawList);
    } else {
        Object moved = object;
        moved.shape = movedBy(object.shape, motion.offset);
        moved.angle += motion.turn;
        drawShape(moved, camera, drawList);
    }
}

void ObjectDrawer::draw(const Level& level, const Viewing& viewing, DrawList& drawList, bool withJoints) {
    sync(level);
    drawLayers(viewing, drawList, [&](std::size_t index, const Camera& camera) {
        drawOne(entries_[index], {}, camera, drawList);
    });
    const PixelRect visible = viewing.camera.visible().grown(static_cast<int>(8 / viewing.camera.zoom) + 1);
    for (const Line& line : lines_) {
        if (line.path->visible && !intersection(line.bounds, visible).empty()) {
            drawPath(*line.path, line.points, viewing.camera, drawList);
        }
    }
    drawList.endUnlitPass();
    for (const JointState& state :
         withJoints ? std::span(joints_.statesIn(level)) : std::span<const JointState>()) {
        if (state.joint->visible || !isPin(state.joint->type)) {
            drawJoint(state, viewing.camera, drawList);
        }
    }
    drawList.endUnlitPass();
}

void ObjectDrawer::drawMoved(const Level& level, const Viewing& viewing,
                             std::span<const std::pair<std::string_view, Motion>> motions,
                             const std::set<std::string>& absent, bool withStill, DrawList& drawList) {
    sync(level);
    for (std::size_t i = places_.size(); i < entries_.size(); ++i) {
        places_.emplace(entries_[i].object->id, i);
    }
    const Motion still;
    std::vector<const Motion*> byIndex(entries_.size(), withStill ? &still : nullptr);
    const auto set = [&](std::string_view id, const Motion* motion) {
        if (const auto found = places_.find(id); found != places_.end()) {
            byIndex[found->second] = motion;
        }
    };
    for (const auto& [id, motion] : motions) {
        set(id, &motion);
    }
    for (const std::string& id : absent) {
        set(id, nullptr);
    }
    if (!uprooted_) {
        uprooted_ = findUprooted(level_);
    }
    for (const std::size_t index : *uprooted_) {
        byIndex[index] = nullptr;
    }
    drawLayers(viewing, drawList, [&](std::size_t index, const Camera& camera) {
        const Entry& entry = entries_[index];
        const bool isModifier = entry.combines && (entry.object->combine == Combine::Subtract ||
                                                   modifiers_.contains(entry.object->id));
        if (byIndex[index] != nullptr && entry.showsInPlay && !isModifier) {
            drawOne(entry, *byIndex[index], camera, drawList);
        }
    });
}

} // namespace scarp
