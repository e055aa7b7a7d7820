#include "ui/panels/viewport/object_labels.h"

#include "core/editor/icons.h"
#include "core/editor/tools/objects/picking.h"
#include "ui/widgets/widget_context.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

ScreenRect screenBoxOf(const Workspace& workspace, const Hit& hit) {
    const Camera& camera = workspace.view().camera;
    Rectangle box = hit.path != nullptr ? Rectangle{hit.path->points[0], 0, 0}
                                        : visibleBoxOf(workspace.shownLevel(), *hit.object);
    if (hit.object != nullptr) {
        box.corner = box.corner + parallaxOffsetOf(workspace, *hit.object);
    }
    // Cut to a little more than the view, so that a huge object's box fits in ints.
    const auto cornerAt = [&](Point point) {
        const Point screen = camera.toScreen(point);
        const ScreenRect view = camera.viewport.grown(1000);
        return toPixel({std::clamp<double>(screen.x, view.left, view.right),
                        std::clamp<double>(screen.y, view.top, view.bottom)});
    };
    const Pixel from = cornerAt(box.corner);
    const Pixel to = cornerAt(box.corner + box.size());
    return {from.x, from.y, to.x, to.y};
}

/// At most `most` of the objects and paths in a part of the screen.
std::vector<Hit> shownWithin(const Workspace& workspace, ScreenRect area, std::size_t most) {
    const View& view = workspace.view();
    const auto pixelAt = [&](int x, int y) {
        return rectOf(toPixel(view.camera.toLevel({1.0 * x, 1.0 * y})));
    };
    const Level& level = workspace.shownLevel();
    std::vector<Hit> hits;
    for (const ObjectFinder::Found& found : workspace.tools.finder.find(
             workspace.level(), view.parallaxCenter(),
             enclosing(pixelAt(area.left, area.top), pixelAt(area.right, area.bottom)), most)) {
        hits.push_back(found.isPath ? Hit{.path = &level.paths[found.index]}
                                    : Hit{.object = &level.objects[found.index]});
    }
    return hits;
}

/// What is pointed at, then what is selected, then on request all else that is in view. Some come twice.
std::vector<Hit> wantingLabels(const Workspace& workspace) {
    constexpr std::size_t most = 200;
    const Level& level = workspace.shownLevel();
    std::vector<Hit> hits;
    if (workspace.tools.pointer && !workspace.tools.gesture) {
        const Hit hit = hitAt(workspace, *workspace.tools.pointer);
        const bool isScenery = hit.object != nullptr && hit.object->kind == ObjectKind::Decoration &&
                               !workspace.tools.tool->worksOnObjects();
        if ((hit.object != nullptr && !isScenery) || hit.path != nullptr) {
            hits.push_back(hit);
        }
    }
    if (const auto selected = selectedOf(workspace); selected->size() <= most) {
        std::set<std::pair<std::string_view, std::string_view>>
            named; // so that a rope has one label, and not one a link
        for (const std::size_t index : selected->objects) {
            if (const Object& object = level.objects[index];
                object.group.empty() || named.emplace(object.group, object.name).second) {
                hits.push_back({.object = &object});
            }
        }
        for (const std::size_t index : selected->paths) {
            hits.push_back({.path = &level.paths[index]});
        }
    }
    if (workspace.view().overlays.labels) {
        std::ranges::copy(shownWithin(workspace, workspace.view().camera.viewport, most),
                          std::back_inserter(hits));
    }
    return hits;
}

std::vector<ScreenRect> obstaclesRound(const Workspace& workspace, ScreenRect area) {
    std::vector<ScreenRect> boxes;
    for (const Hit& hit : shownWithin(workspace, area, 24)) {
        if (hit.object != nullptr && hit.object->kind != ObjectKind::Zone &&
            hit.object->kind != ObjectKind::Decoration) {
            boxes.push_back(screenBoxOf(workspace, hit));
        }
    }
    return boxes;
}

std::string labelTextOf(const Hit& hit) {
    if (hit.path != nullptr) {
        return fitted(hit.path->name, px(160));
    }
    constexpr std::array<const char*, namesOf(PlayRole()).size()> badges = {
        nullptr,      icon::pickup,  icon::goal, icon::warning, icon::pin,
        icon::ladder, icon::grenade, icon::bolt, icon::enter};
    const char* glyph = badges[static_cast<std::size_t>(roleOf(*hit.object))];
    const std::string badge = glyph == nullptr ? "" : fmt::format("{} ", glyph);
    return badge + fitted(hit.object->name, px(160));
}

/// Below a spawn point is the ground that it stands on, and below such a camera is its view.
bool prefersLabelAbove(const Object& object) {
    return object.kind == ObjectKind::Spawn ||
           (isAimed(object.kind) && rotated({1, 0}, object.angle).y > 0.5);
}

ImVec2 floats(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

std::optional<ScreenRect> placeLabel(ScreenRect owner, ScreenPixel size, bool prefersAbove, ScreenRect view,
                                     std::span<const ScreenRect> labels,
                                     std::span<const ScreenRect> objects) {
    const ScreenPixel centered = {(owner.left + owner.right - size.x) / 2,
                                  (owner.top + owner.bottom - size.y) / 2};
    std::array<ScreenPixel, 5> corners = {{{centered.x, owner.bottom},
                                           {centered.x, owner.top - size.y},
                                           {owner.right, centered.y},
                                           {owner.left - size.x, centered.y},
                                           {centered.x, owner.bottom + size.y + 1}}};
    if (prefersAbove) {
        std::swap(corners[0], corners[1]);
    }
    std::optional<ScreenRect> overAnObject;
    for (const ScreenPixel corner : corners) {
        const ScreenRect place = ScreenRect{0, 0, size.x, size.y}.moved(corner);
        const auto isUnder = [&](ScreenRect other) { return !intersection(other, place).empty(); };
        if (intersection(place, view) != place || std::ranges::any_of(labels, isUnder)) {
            continue;
        }
        if (std::ranges::none_of(objects, isUnder)) {
            return place;
        }
        overAnObject = overAnObject.value_or(place);
    }
    return overAnObject;
}

void showObjectLabels(const Workspace& workspace) {
    const ScreenRect view = workspace.view().camera.viewport;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    std::vector<ScreenRect> labels;
    std::set<std::string> done;
    const bool hasHandles = selectedOf(workspace)->size() == 1;
    for (const Hit& hit : wantingLabels(workspace)) {
        ScreenRect owner = screenBoxOf(workspace, hit).grown(static_cast<int>(px(4)));
        if (!done.insert(hit.id()).second || intersection(owner, view).empty()) {
            continue;
        }
        if (hasHandles && workspace.selection().objects.contains(hit.id())) {
            // clear of its handles, and the knob that turns it
            owner = owner.grown(static_cast<int>(px(hit.path != nullptr ? 4 : 10)));
            owner.top -= hit.path != nullptr ? 0 : static_cast<int>(px(22));
        }
        const std::string name = labelTextOf(hit);
        const ImVec2 words = ImGui::CalcTextSize(name.c_str());
        const ScreenPixel size = {static_cast<int>(words.x + px(8)), static_cast<int>(words.y)};
        const bool above = hit.object != nullptr && prefersLabelAbove(*hit.object);
        if (const auto place = placeLabel(owner, size, above, view, labels,
                                          obstaclesRound(workspace, owner.grown(2 * size.y)))) {
            labels.push_back(*place);
            list.AddRectFilled(floats(place->left, place->top), floats(place->right, place->bottom),
                               theme::packed(withAlpha(theme::backdrop, 170)), px(3));
            list.AddText(floats(place->left + static_cast<int>(px(4)), place->top),
                         theme::packed(theme::text), name.c_str());
            WidgetContext::current().controls.push_back({"The label of " + hit.id(), *place});
        }
    }
}

} // namespace scarp
