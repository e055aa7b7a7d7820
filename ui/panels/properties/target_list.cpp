#include "ui/panels/properties/target_list.h"

#include "core/editor/project/project.h"
#include "core/level/objects/references.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// Null if the project has no other level of that name.
const Level* otherLevelNamed(const Workspace& workspace, std::string_view name) {
    const std::vector<NamedLevel> levels = otherLevels(workspace);
    const auto found = std::ranges::find(levels, name, &NamedLevel::name);
    return found != levels.end() ? found->level : nullptr;
}

std::string nameOfTarget(const Workspace& workspace, const PropertyValue& value, std::string_view none) {
    if (const auto* foreign = std::get_if<ForeignReference>(&value)) {
        const Level* level = otherLevelNamed(workspace, foreign->level);
        const std::optional<std::size_t> index =
            level != nullptr ? indexOfObject(*level, foreign->object) : std::nullopt;
        return index ? fmt::format("{}/{}", foreign->level, level->objects[*index].name) : formatValue(value);
    }
    const Level& level = workspace.level();
    if (const std::optional<std::size_t> object = indexOfObject(level, std::get<std::string>(value))) {
        return level.objects[*object].name;
    }
    const std::optional<std::size_t> path = indexOfPath(level, std::get<std::string>(value));
    return path ? level.paths[*path].name : std::string(none);
}

} // namespace

std::string nameWithId(std::string_view name, std::string_view id) {
    return name == id ? std::string(id) : fmt::format("{} ({})", name, id);
}

bool matchesSearch(std::string_view words, std::string_view lowerCaseSearch) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    };
    return lowerCaseSearch.empty() || !std::ranges::search(words, lowerCaseSearch, {}, lower).empty();
}

void TargetList::showLevelChoice(const Workspace& workspace) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    labelNextItem("In which level");
    if (!beginDropDown("##level", level_.empty() ? "This level" : level_)) {
        return;
    }
    if (listRow(-1, "This level", level_.empty())) {
        level_.clear();
    }
    int row = 0;
    for (const NamedLevel& other : otherLevels(workspace)) {
        if (listRow(row++, other.name, other.name == level_)) {
            level_ = other.name;
        }
    }
    ImGui::EndCombo();
}

template <class List>
std::optional<std::string> TargetList::showItems(const List& items, std::string_view current,
                                                 bool searchAgain) {
    if (searchAgain || (!matches_.empty() && matches_.back() >= items.size())) {
        const std::string search = lowerCase(search_);
        matches_.clear();
        std::size_t index = 0;
        for (const auto& item : items) {
            if (matchesSearch(item.name, search) || matchesSearch(item.id, search)) {
                matches_.push_back(index);
            }
            ++index;
        }
    }
    std::optional<std::string> picked;
    if (listRow(-1, level_.empty() ? "None" : "The level as a whole", false, 0,
                level_.empty() ? theme::faint : theme::text)) {
        picked = "";
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(matches_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            if (const auto& item = items[matches_[i]];
                listRow(i, nameWithId(item.name, item.id), item.id == current)) {
                picked = item.id;
            }
        }
    }
    return picked;
}

std::optional<PropertyValue> TargetList::show(const Workspace& workspace, Scope scope,
                                              const PropertyValue& current, std::string_view none) {
    if (!beginDropDown("##target", nameOfTarget(workspace, current, none), ImGuiComboFlags_HeightLargest)) {
        return std::nullopt;
    }
    const auto* foreign = std::get_if<ForeignReference>(&current);
    const bool isNew = ImGui::IsWindowAppearing();
    if (isNew) {
        search_.clear();
        level_ =
            foreign != nullptr && otherLevelNamed(workspace, foreign->level) != nullptr ? foreign->level : "";
    }
    const std::string listed = level_;
    if (scope == Scope::ProjectObjects && workspace.project) {
        showLevelChoice(workspace);
    }
    const bool searchAgain = searchField("Search by name", search_) || isNew || level_ != listed;
    const Level* other = level_.empty() ? nullptr : otherLevelNamed(workspace, level_);
    const Level& level = other != nullptr ? *other : workspace.level();
    const bool isListed = level_ == (foreign != nullptr ? foreign->level : "");
    const std::string& id = foreign != nullptr ? foreign->object : std::get<std::string>(current);

    ImGui::BeginChild("targets", {px(240), px(200)});
    ImGui::Dummy({0, 0});
    const std::optional<std::string> picked = scope == Scope::Paths
                                                  ? showItems(level.paths, id, searchAgain)
                                                  : showItems(level.objects, isListed ? id : "", searchAgain);
    ImGui::EndChild();
    if (picked) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndCombo();
    if (!picked) {
        return std::nullopt;
    }
    return other != nullptr ? PropertyValue(ForeignReference{level_, *picked}) : PropertyValue(*picked);
}

} // namespace scarp
