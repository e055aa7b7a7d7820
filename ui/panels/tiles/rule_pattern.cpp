#include "ui/panels/tiles/rule_pattern.h"

#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

Color colorOfSymbol(char asked) {
    constexpr std::array others = {rgb(0x7aa2f7), rgb(0xbb9af7), rgb(0x63d69a), rgb(0xf7768e)};
    if (asked == symbol::own || asked == symbol::notOwn) {
        return theme::accent;
    }
    return asked == symbol::anyTerrain || asked == symbol::empty
               ? theme::text
               : others[(asked - (asked >= 'a' ? 'a' : 'A')) % others.size()];
}

bool forbids(char asked) {
    return asked == symbol::notOwn || asked == symbol::empty || (asked >= 'A' && asked <= 'Z');
}

std::string describeSymbol(const Level& level, const TileRule& rule, char asked) {
    switch (asked) {
    case symbol::anything: return "Anything";
    case symbol::own: return "The terrain";
    case symbol::notOwn: return "Not the terrain";
    case symbol::anyTerrain: return "Any terrain";
    case symbol::empty: return "No terrain";
    default:
        return (forbids(asked) ? "Not " : "") +
               autoTileNamed(level, rule.values[asked - (forbids(asked) ? 'A' : 'a')])->name;
    }
}

/// About its middle.
std::vector<std::string> resizedPattern(const std::vector<std::string>& pattern, int side) {
    std::vector<std::string> rows(side, std::string(side, symbol::anything));
    const int old = static_cast<int>(pattern.size());
    const int shift = (side - old) / 2;
    forEachIn(intersection(PixelRect{0, 0, old, old}.moved({shift, shift}), {0, 0, side, side}),
              [&](Pixel at) { rows[at.y][at.x] = pattern[at.y - shift][at.x - shift]; });
    return rows;
}

/// Values at the end that nothing asks for any more would keep their terrains from being deleted.
void dropUnusedValues(TileRule& rule) {
    std::string symbols = rule.outside;
    for (const std::string& row : rule.pattern) {
        symbols += row;
    }
    const auto isAsked = [&](std::size_t index) {
        return symbols.find_first_of(std::string{static_cast<char>('a' + index),
                                                 static_cast<char>('A' + index)}) != std::string::npos;
    };
    while (!rule.values.empty() && !isAsked(rule.values.size() - 1)) {
        rule.values.pop_back();
    }
}

} // namespace

void drawPattern(const TileRule& rule, const PictureView& view) {
    const int side = static_cast<int>(rule.pattern.size());
    const bool isLarge = view.zoom >= px(12);
    forEachIn(PixelRect{0, 0, side, side}, [&](Pixel at) {
        const char asked = rule.pattern[at.y][at.x];
        const bool isFilled = asked != symbol::anything && !forbids(asked);
        view.fill(rectOf(at), isFilled         ? colorOfSymbol(asked)
                              : forbids(asked) ? theme::backdrop
                                               : theme::hovered);
        if (!isLarge) {
            return;
        }
        view.frame(rectOf(at), theme::panel);
        if (forbids(asked)) {
            for (const double end : {0.25, 0.75}) {
                ImGui::GetWindowDrawList()->AddLine(view.toScreen(toPoint(at) + Point{end, 0.25}),
                                                    view.toScreen(toPoint(at) + Point{1 - end, 0.75}),
                                                    theme::packed(colorOfSymbol(asked)), px(2));
            }
        }
    });
    if (isLarge) {
        view.frame(rectOf(Pixel{side / 2, side / 2}), theme::text, 2);
    }
}

void PatternEditor::showSubject(const Level& level, const AutoTile& autoTile) {
    const AutoTile& own = autoTile.isTerrain() ? autoTile : *autoTileNamed(level, autoTile.terrain);
    if (terrain_ == own.id || !checkTerrain(level, terrain_)) {
        terrain_.clear();
    }
    const std::string& current = terrain_.empty() ? own.id : terrain_;
    ImGui::SetNextItemWidth(-FLT_MIN);
    labelNextItem("What a click asks for");
    if (!beginDropDown("##subject", asksForAny_ ? "Any terrain" : autoTileNamed(level, current)->name)) {
        tooltip("What a click asks for");
        return;
    }
    for (const AutoTile& other : autoTilesOf(level)) {
        if (other.isTerrain() && listRow(static_cast<int>(&other - level.autoTiles->data()), other.name,
                                         !asksForAny_ && other.id == current)) {
            asksForAny_ = false;
            terrain_ = other.id == own.id ? "" : other.id;
        }
    }
    asksForAny_ = listRow(-1, "Any terrain", asksForAny_) || asksForAny_;
    ImGui::EndCombo();
}

char PatternEditor::symbolFor(TileRule& rule, bool wanted) const {
    if (asksForAny_) {
        return wanted ? symbol::anyTerrain : symbol::empty;
    }
    if (terrain_.empty()) {
        return wanted ? symbol::own : symbol::notOwn;
    }
    const auto place = std::ranges::find(rule.values, terrain_) - rule.values.begin();
    if (place == std::ssize(rule.values)) {
        rule.values.push_back(terrain_);
    }
    return static_cast<char>((wanted ? 'a' : 'A') + std::min<std::ptrdiff_t>(place, symbol::letters - 1));
}

bool PatternEditor::show(const Level& level, const AutoTile& autoTile, TileRule& rule) {
    const TileRule old = rule;
    showSubject(level, autoTile);
    const int side = static_cast<int>(rule.pattern.size());
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float buttons = px(44);
    const PictureView view = PictureView::atCursor(std::floor(
        std::clamp<double>(std::min(room.x - buttons, room.y) / static_cast<float>(side), px(12), px(40))));
    view.cover("pattern", {side, side});
    drawPattern(rule, view);
    forEachIn(PixelRect{0, 0, side, side}, [&](Pixel at) {
        view.label(fmt::format("Cell {}, {}", at.x - side / 2, at.y - side / 2), rectOf(at));
    });

    if (const Pixel at = ImGui::IsItemHovered() ? toPixel(view.pointer()) : Pixel{-1, -1};
        PixelRect{0, 0, side, side}.contains(at)) {
        char& asked = rule.pattern[at.y][at.x];
        tooltip(describeSymbol(level, rule, asked), "Left: must be. Right: must not be.");
        if (ImGui::IsItemActivated()) {
            const char clicked = symbolFor(rule, ImGui::IsMouseDown(ImGuiMouseButton_Left));
            asked = asked == clicked ? symbol::anything : clicked;
        }
    }
    ImGui::SameLine(0, px(4));
    ImGui::BeginGroup();
    for (int other = 1; other <= limits::pattern; other += 2) {
        ImGui::PushStyleColor(ImGuiCol_Button, theme::packed(other == side ? theme::selected : theme::field));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(3)});
        if (textButton(fmt::format("{0}×{0}", other).c_str(), {buttons - px(6), 0})) {
            rule.pattern = resizedPattern(rule.pattern, other);
        }
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
    }
    ImGui::EndGroup();
    if (rule == old) {
        return false;
    }
    dropUnusedValues(rule);
    return true;
}

} // namespace scarp
