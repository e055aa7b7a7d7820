#include "ui/panels/objects/outliner.h"

#include "core/editor/icons.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_type.h"
#include "ui/panels/objects/object_menu.h"
#include "ui/panels/properties/target_list.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// What a row shows.
struct RowLook {
    const char* icon;
    std::string name;
    std::string label; ///< among the controls, where a name alone might be that of something else
    bool visible = true;
    bool locked = false;
    Point center = {};
};

RowLook lookOf(const Level& level, const OutlinerTree& tree, const OutlinerRow& row) {
    if (row.kind == OutlinerRow::Kind::Object) {
        const Object& object = level.objects[row.index];
        const char* glyph = object.sprite ? icon::picture : icon::square;
        if (isAimed(object.kind)) {
            glyph = object.kind == ObjectKind::Light ? icon::light : icon::eye;
        }
        return {object.type.empty() ? glyph : icon::type,
                object.name,
                nameWithId(object.name, object.id),
                object.visible,
                object.locked,
                object.center()};
    }
    if (row.kind == OutlinerRow::Kind::Route) {
        const LevelPath& path = level.paths[row.index];
        return {icon::path,   path.name,   nameWithId(path.name, path.id),
                path.visible, path.locked, boxOf(path).center()};
    }
    const OutlinerTree::Branch& branch = tree.branches[row.index];
    const char* arrow = branch.unfolded ? icon::unfolded : icon::folded;
    const std::string count = "  " + withCommas(std::ssize(branch.members));
    if (row.kind == OutlinerRow::Kind::Group) {
        return {arrow,
                fmt::format("{} {}", icon::group, branch.group),
                "Group " + branch.group,
                branch.visible,
                branch.locked,
                lookOf(level, tree, branch.members[0]).center};
    }
    if (row.layer == level.layers.size()) {
        return {arrow, "In front of all" + count, "Objects in front of all"};
    }
    return {arrow, level.layers[row.layer].name + count, "Objects on " + level.layers[row.layer].name};
}

/// A group counts if its first few members do.
bool isRowSelected(const Ui& ui, const OutlinerTree& tree, const OutlinerRow& row) {
    const Level& level = ui.workspace.level();
    switch (row.kind) {
    case OutlinerRow::Kind::Object: return ui.selectedObjects.contains(level.objects[row.index].id);
    case OutlinerRow::Kind::Route: return ui.selectedObjects.contains(level.paths[row.index].id);
    case OutlinerRow::Kind::Layer: return false;
    default: break;
    }
    const std::span members = tree.branches[row.index].members;
    return std::ranges::all_of(members.first(std::min<std::size_t>(members.size(), 32)),
                               [&](const OutlinerRow& member) { return isRowSelected(ui, tree, member); });
}

} // namespace

void Outliner::showButtons(Ui& ui) {
    commandButton(ui, "selection.group", icon::group);
    ImGui::SameLine(0, 0);
    commandButton(ui, "selection.ungroup", icon::ungroup);
    ImGui::SameLine(0, 0);
    commandButton(ui, "selection.savePrefab", icon::prefab);
}

void Outliner::sync(const Level& level) {
    if (stale_ || level.objects != level_.objects || level.paths != level_.paths ||
        level.types != level_.types ||
        !std::ranges::equal(level.layers, level_.layers, {}, &Layer::id, &Layer::id)) {
        level_ = level;
        tree_ = outlinerTreeOf(level, search_, folds_);
        stale_ = false;
    }
}

void Outliner::revealSelection(const Ui& ui, float rowHeight) {
    const auto old = std::exchange(revealed_, selectedOf(ui.workspace));
    if (old == revealed_ || std::exchange(clicked_, false) || revealed_->empty() ||
        (old && old->asked == revealed_->asked)) {
        return;
    }
    const auto found = std::ranges::find_if(
        tree_.rows, [&](const OutlinerRow& row) { return isRowSelected(ui, tree_, row); });
    const float top = static_cast<float>(found - tree_.rows.begin()) * rowHeight;
    if (found != tree_.rows.end() &&
        (top < ImGui::GetScrollY() || top + rowHeight > ImGui::GetScrollY() + ImGui::GetWindowHeight())) {
        ImGui::SetScrollY(std::max(top - ImGui::GetWindowHeight() / 2, 0.0F));
    }
}

void Outliner::select(Ui& ui, std::size_t place) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool removes = io.KeyCtrl && isRowSelected(ui, tree_, tree_.rows[place]);
    if (!io.KeyCtrl) {
        ui.selectedObjects.clear();
    }
    anchor_ = io.KeyShift ? std::min(anchor_, tree_.rows.size() - 1) : place;
    for (std::size_t i = std::min(anchor_, place); i <= std::max(anchor_, place); ++i) {
        if (tree_.rows[i].kind == OutlinerRow::Kind::Layer && anchor_ != place) {
            continue;
        }
        for (std::string& id : tree_.idsOf(level_, tree_.rows[i])) {
            if (removes) {
                ui.selectedObjects.erase(id);
            } else {
                ui.selectedObjects.insert(std::move(id));
            }
        }
    }
    clicked_ = true;
}

void Outliner::markDrop(Ui& ui, const OutlinerRow& row) {
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const bool isBelowAll = &row == &tree_.rows.back() && isPointerInList() && ImGui::GetMousePos().y >= to.y;
    if (!ImGui::IsMouseHoveringRect(from, to) && !isBelowAll) {
        return;
    }
    const double share = std::min((ImGui::GetMousePos().y - from.y) / (to.y - from.y), 1.0F);
    const float edge = share < 0.5 ? from.y : to.y;
    const bool into = dropsInto(row, share);
    ImGui::GetWindowDrawList()->AddRect({from.x, into ? from.y : edge - px(1)},
                                        {to.x, into ? to.y : edge + px(1)}, theme::packed(theme::accent), 0,
                                        0, px(1));
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
        (row.kind == OutlinerRow::Kind::Layer || tree_.idsOf(level_, row) != dragged_)) {
        ui.calls.push_back(dropCall(level_, tree_, row, share, dragged_));
    }
}

void Outliner::showRow(Ui& ui, std::size_t place) {
    const OutlinerRow& row = tree_.rows[place];
    const RowLook look = lookOf(ui.workspace.level(), tree_, row);
    const bool isLayer = row.kind == OutlinerRow::Kind::Layer;
    const bool selected = isRowSelected(ui, tree_, row);
    const float side = px(22);
    const float indent = isLayer ? 0 : px(row.isInGroup ? 24 : 10);
    const ImVec2 start = ImGui::GetCursorPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (compat::rowUnderButtons(selected, side) && dragged_.empty()) {
        select(ui, place);
    }
    labelLastItem(look.label);
    if (contextMenu([&] { showSelectedObjectsMenu(ui); }) && !selected) {
        select(ui, place);
    }
    if (!isLayer && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        ui.calls.push_back({"view.center", {{"at", toJson(look.center)}}});
    }
    if (!dragged_.empty()) {
        markDrop(ui, row);
    } else if (!isLayer && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        dragged_ = selected ? idsOf(level_, *selectedOf(ui.workspace)) : tree_.idsOf(level_, row);
    }
    textOnItem(indent + side, look.name, look.visible && !isLayer ? theme::text : theme::faint,
               isLayer ? 0 : 2 * side);

    const auto button = [&](float x, const char* glyph, const std::string& tip, bool dimmed) {
        ImGui::SetCursorPos({start.x + x, start.y});
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, dimmed ? 0.35F : 1);
        const bool pressed = iconButton(glyph, tip, false, side);
        ImGui::PopStyleVar();
        return pressed;
    };
    if (!isLayer && row.kind != OutlinerRow::Kind::Group) {
        textOnItem(indent + px(4), look.icon, theme::faint);
    } else if (const OutlinerTree::Branch& branch = tree_.branches[row.index];
               button(indent, look.icon, (branch.unfolded ? "Fold " : "Unfold ") + look.label,
                      branch.members.empty())) {
        if (folds_.erase(branch.key) == 0) {
            folds_.insert(branch.key);
        }
        stale_ = true;
    }
    if (isLayer) {
        return;
    }
    const auto set = [&](const char* field, bool value) {
        ui.calls.push_back(
            {"object.set", {{"object", toJsonList(tree_.idsOf(level_, row))}, {field, value}}});
    };
    if (button(width - 2 * side, look.visible ? icon::eye : icon::eyeShut,
               (look.visible ? "Hide " : "Show ") + look.label, look.visible)) {
        set("visible", !look.visible);
    }
    if (button(width - side, look.locked ? icon::lock : icon::unlock,
               (look.locked ? "Unlock " : "Lock ") + look.label, !look.locked)) {
        set("locked", !look.locked);
    }
}

void Outliner::show(Ui& ui) {
    if (std::exchange(shownIn_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1 ||
        compat::keyPressed("Esc")) {
        dragged_.clear(); // the list went away in the middle of a drag, or the user has given it up
    }
    if (const Level& level = ui.workspace.level(); level.objects.empty() && level.paths.empty()) {
        wrappedText("The objects that you place are listed here.", theme::faint);
        return;
    }
    stale_ = searchField("Search the objects", search_) || stale_;
    sync(ui.workspace.level());
    ImGui::BeginChild("rows");
    if (tree_.rows.empty()) {
        wrappedText("Nothing has that in its name, its type or its group.", theme::faint);
    }
    revealSelection(ui, px(22));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(tree_.rows.size()), px(22));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            showRow(ui, i);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        dragged_.clear();
    }
    if (!dragged_.empty()) {
        scrollUnderDrag();
    }
    ImGui::EndChild();
}

} // namespace scarp
