#include "ui/panels/project/overview.h"

#include "core/editor/icons.h"
#include "core/editor/project/level_list.h"
#include "core/io/json/json_fields.h"
#include "ui/panels/project/level_tabs.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"
#include <numeric>

namespace scarp {
namespace {

ImVec2 onOverview(const Camera& camera, Point world) {
    const Point at = camera.toScreen(world);
    return {static_cast<float>(std::round(at.x)), static_cast<float>(std::round(at.y))};
}

Point overviewPointer() {
    return {ImGui::GetMousePos().x, ImGui::GetMousePos().y};
}

void writeOnOverview(ImVec2 at, const std::string& words, Color color, float wrap = 0) {
    ImGui::GetBackgroundDrawList()->AddText(nullptr, 0, at, theme::packed(color), words.c_str(), nullptr,
                                            wrap);
}

/// The corner of `moved`, with its sides against or in line with those of others within `reach`, or else on a
/// grid.
Pixel snappedPlace(PixelRect moved, std::span<const PixelRect> others, double reach) {
    constexpr int grid = 16;
    const auto snapped = [&](int PixelRect::*low, int PixelRect::*high) {
        const int place = moved.*low;
        std::optional<int> best;
        for (const PixelRect& other : others) {
            const int size = moved.*high - place;
            for (const int candidate : {other.*low, other.*high, other.*low - size, other.*high - size}) {
                if (std::abs(candidate - place) <= (best ? std::abs(*best - place) : reach)) {
                    best = candidate;
                }
            }
        }
        return std::clamp(best.value_or(static_cast<int>(std::lround(1.0 * place / grid)) * grid),
                          -worldReach, worldReach);
    };
    return {snapped(&PixelRect::left, &PixelRect::right), snapped(&PixelRect::top, &PixelRect::bottom)};
}

void drawLinkArrow(ImVec2 from, ImVec2 to, Color color) {
    const Point start = {from.x, from.y};
    const Point end = {to.x, to.y};
    if (length(end - start) < 1) {
        return;
    }
    // It bows to its left, so that the way back is another line.
    const Point bend = (start + end) / 2 + rotated(end - start, -90) * 0.12;
    const Point back = (bend - end) * (px(9) / length(bend - end));
    const auto vector = [](Point at) { return ImVec2(static_cast<float>(at.x), static_cast<float>(at.y)); };
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddBezierQuadratic(from, vector(bend), to, theme::packed(withAlpha(theme::backdrop, 160)), px(4));
    list.AddBezierQuadratic(from, vector(bend), to, theme::packed(color), px(1.5F));
    list.AddCircleFilled(from, px(3), theme::packed(color));
    list.AddTriangleFilled(to, vector(end + rotated(back, 25)), vector(end + rotated(back, -25)),
                           theme::packed(color));
}

} // namespace

std::vector<PixelRect> Overview::areasOf(const Workspace& workspace) const {
    std::vector<PixelRect> areas;
    for (std::size_t i = 0; i < workspace.project->levels.size(); ++i) {
        ListedLevel listed = workspace.project->levels[i].listed;
        if (drag_ && drag_->level == listed.name()) {
            listed.at = drag_->at;
        }
        areas.push_back(areaInWorld(listed, documentOf(workspace, i)));
    }
    return areas;
}

void Overview::goOnDragging(Ui& ui, std::span<const PixelRect> areas) {
    const Result<std::size_t> index = findLevel(*ui.workspace.project, drag_->level);
    if (!index || compat::keyPressed("Esc")) {
        drag_.reset();
    } else if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ui.calls.push_back({"project.place", {{"level", drag_->level}, {"at", toJson(drag_->at)}}});
        drag_.reset();
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && ImGui::IsMousePosValid()) {
        std::vector<PixelRect> others(areas.begin(), areas.end());
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(*index));
        const Pixel corner = toPixel(camera_.toLevel(overviewPointer()) - drag_->grip);
        drag_->at = snappedPlace(areas[*index].moved(corner - drag_->at), others, px(8) / camera_.zoom);
        fitted_ = false;
    }
}

void Overview::takePointer(Ui& ui, std::span<const PixelRect> areas) {
    const ImGuiIO& io = ImGui::GetIO();
    const Point pointer = camera_.toLevel(overviewPointer());
    panning_ = panning_ && ImGui::IsItemActive();
    if (drag_) {
        goOnDragging(ui, areas);
    } else if (panning_ && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
        camera_.corner = camera_.corner - Point{io.MouseDelta.x, io.MouseDelta.y} / camera_.zoom;
        fitted_ = false;
    }
    if (!ImGui::IsItemHovered() || drag_) {
        return;
    }
    if (io.MouseWheel != 0) {
        camera_.zoomAt(overviewPointer(), camera_.zoom * std::pow(1.25, io.MouseWheel));
        fitted_ = false;
    }

    const ProjectLevel* pointed = nullptr;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (areas[i].contains(toPixel(pointer))) {
            pointed = &ui.workspace.project->levels[i];
        }
    }
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) ||
        (pointed == nullptr && ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
        panning_ = true;
    }
    if (pointed == nullptr) {
        return;
    }
    const std::string name = pointed->listed.name();
    tooltip(pointed->failure);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        ui.calls.push_back({"project.switch", {{"level", name}}});
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        ui.calls.push_back({"project.overview", {{"level", name}}});
        drag_ = {name, pointer - toPoint(pointed->listed.at), pointed->listed.at};
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        ui.calls.push_back({"project.overview", {{"level", name}}});
        ImGui::OpenPopup("level");
    }
}

void Overview::drawLevel(const Workspace& workspace, std::size_t index, PixelRect area) {
    const ProjectLevel& level = workspace.project->levels[index];
    const std::string name = level.listed.name();
    const ImVec2 from = onOverview(camera_, toPoint(area.origin()));
    const ImVec2 to = onOverview(camera_, toPoint({area.right, area.bottom}));
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const Document* document = documentOf(workspace, index);
    list.AddRectFilled(
        from, to, theme::packed(document != nullptr ? document->history.level().settings.sky : theme::panel));
    if (document != nullptr) {
        if (const UiTexture& texture = pictures_.of(name, document->history.level()).texture;
            !texture.empty()) {
            texture.drawOver(list, from, to);
        }
    }

    list.PushClipRect(from, to, true);
    if (document == nullptr) {
        writeOnOverview({from.x + px(6), from.y + px(26)}, "Cannot be opened", theme::faint,
                        std::max(to.x - from.x - px(12), px(40)));
    }
    if (to.x - from.x > px(40) && to.y - from.y > px(22)) {
        const std::string label = fitted(name, to.x - from.x - px(12));
        const ImVec2 size = ImGui::CalcTextSize(label.c_str());
        list.AddRectFilled(from, {from.x + size.x + px(12), from.y + size.y + px(6)},
                           theme::packed(withAlpha(theme::backdrop, 200)));
        writeOnOverview({from.x + px(6), from.y + px(3)}, label,
                        document != nullptr ? theme::text : theme::bad);
    }
    list.PopClipRect();
    list.AddRect(from, to, theme::packed(document != nullptr ? theme::line : theme::bad));
    labelArea("Level " + name, {static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x),
                                static_cast<int>(to.y)});
}

void Overview::drawLinks(const Workspace& workspace, std::span<const PixelRect> areas) {
    constexpr int mostArrows = 400; // which Dear ImGui's 16-bit indices can always hold
    const Project& project = *workspace.project;
    std::map<std::string, std::size_t> indices;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (documentOf(workspace, i) != nullptr) {
            indices[project.levels[i].listed.name()] = i;
        }
    }
    int arrows = 0;
    for (const auto& [name, index] : indices) {
        for (const LevelLink& link : pictures_.linksIn(name)) {
            const auto target = indices.find(link.target.level);
            if (target == indices.end() || ++arrows > mostArrows) {
                continue;
            }
            const PixelRect area = areas[target->second];
            const Object* arrival =
                arrivalIn(documentOf(workspace, target->second)->history.level(), link.target.object);
            const Point end =
                arrival != nullptr ? arrival->center() : toPoint({area.width(), area.height()}) / 2;
            const bool isBroken = arrival == nullptr && (link.isDoor || !link.target.object.empty());
            drawLinkArrow(onOverview(camera_, toPoint(areas[index].origin()) + link.at),
                          onOverview(camera_, toPoint(area.origin()) + end),
                          isBroken ? theme::bad : theme::accent);
        }
    }
}

void Overview::showButtons(Ui& ui) {
    ImGui::SetCursorPos({px(10), px(8)});
    if (textButton("New level")) {
        ui.triggers.emplace_back("project.newLevel");
    }
    ImGui::SameLine();
    if (textButton("Add a level file")) {
        ui.triggers.emplace_back("project.add");
    }
    ImGui::SameLine();
    if (iconButton(icon::fit, "Show all levels", fitted_)) {
        fitted_ = true;
    }
    ImGui::SameLine(0, px(16));
    const std::string hint =
        drag_ ? fmt::format("{} at {}, {}  ·  Esc puts it back", drag_->level, drag_->at.x, drag_->at.y)
              : "Drag a level to place it  ·  Double-click opens it";
    text(fitted(hint, ImGui::GetContentRegionAvail().x - px(10)), theme::faint);
}

void Overview::show(Ui& ui, ScreenRect area) {
    const Workspace& workspace = ui.workspace;
    const Project& project = *workspace.project;
    if (std::exchange(project_, project.path) != project.path) {
        pictures_.clear();
        fitted_ = true;
    }
    pictures_.update();
    std::vector<PixelRect> areas = areasOf(workspace);
    camera_.viewport = area;
    camera_.viewport.top = std::min(area.top + static_cast<int>(px(40)), area.bottom);
    if (camera_.viewport.empty()) {
        return;
    }
    const PixelRect world = std::accumulate(areas.begin(), areas.end(), PixelRect(),
                                            [](PixelRect a, PixelRect b) { return enclosing(a, b); });
    if (fitted_) {
        camera_.fit(world);
    }
    camera_.keepNear(world);

    const ImVec2 corner = {static_cast<float>(area.left), static_cast<float>(area.top)};
    const ImVec2 end = {static_cast<float>(area.right), static_cast<float>(area.bottom)};
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize({end.x - corner.x, end.y - corner.y});
    ImGui::Begin("overview", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    showButtons(ui);
    const ImVec2 top = {corner.x, static_cast<float>(camera_.viewport.top)};
    ImGui::SetCursorScreenPos(top);
    ImGui::InvisibleButton("world", {end.x - top.x, end.y - top.y},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    const bool wasDragging = drag_.has_value();
    takePointer(ui, areas);
    if (drag_ || !wasDragging) { // one that has been dropped is only placed after this frame
        areas = areasOf(workspace);
    }

    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(corner, end, theme::packed(theme::backdrop));
    list.PushClipRect(top, end);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (!intersection(areas[i], camera_.visible()).empty()) {
            drawLevel(workspace, i, areas[i]);
        }
    }
    const Result<std::size_t> selected = findLevel(project, project.selected);
    if (selected) {
        const PixelRect frame = areas[*selected];
        list.AddRect(onOverview(camera_, toPoint(frame.origin())),
                     onOverview(camera_, toPoint({frame.right, frame.bottom})), theme::packed(theme::accent),
                     0, 0, px(2));
    }
    drawLinks(workspace, areas);
    list.PopClipRect();

    popupMenu("level", [&] {
        if (menuItem("Open")) {
            ui.calls.push_back({"project.switch", {{"level", project.selected}}});
        }
        showLevelMenu(ui);
    });
    ImGui::End();
}

void Overview::hide(const Workspace& workspace) {
    drag_.reset();
    pictures_.update();
    if (!workspace.project) {
        pictures_.clear();
        project_.clear();
    }
}

} // namespace scarp
