#include "ui/shell/sidebar.h"

#include "core/editor/icons.h"
#include "ui/shell/regions.h"
#include "ui/shell/section_heights.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/widgets.h"

#include <utility>

namespace scarp {
namespace {

constexpr double titleHeight = 33; // with the edge under it
constexpr double edgeHeight = 5;

double displayScale() {
    return px(100) / 100;
}

bool isOpen(double height) {
    return height > titleHeight;
}

void toggleSection(const Section& section, bool open) {
    if (open) {
        section.state->folded = true;
    } else {
        section.state->open();
    }
}

/// Moves the edge under section `above` by `distance`, between the nearest open sections on either side of
/// it.
void moveEdge(std::span<const Section> sections, const std::vector<double>& heights, std::size_t above,
              double distance) {
    std::optional<std::size_t> upper;
    std::optional<std::size_t> lower;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (isOpen(heights[i])) {
            sections[i].state->height = heights[i]; // so that the others stay as they are
            if (i <= above) {
                upper = i;
            } else if (!lower) {
                lower = i;
            }
        }
    }
    if (upper && lower) {
        distance = std::min(std::max(distance, sections[*upper].least - heights[*upper]),
                            heights[*lower] - sections[*lower].least);
        sections[*upper].state->height += distance;
        sections[*lower].state->height -= distance;
    }
}

/// Returns whether it was clicked.
bool showSectionTitle(const Section& section, bool open) {
    const float buttons = open ? static_cast<float>(section.buttonCount) * ImGui::GetFrameHeight() : 0;
    const bool clicked = ImGui::InvisibleButton(
        "title", {std::max(ImGui::GetContentRegionAvail().x - buttons, 1.0F), ImGui::GetFrameHeight()});
    labelLastItem(section.title);
    const Color color = open || ImGui::IsItemHovered() ? theme::text : theme::faint;
    textOnItem(open ? 0 : px(2), open ? icon::unfolded : icon::folded, theme::faint);
    ImGui::PushFont(Fonts::strong());
    textOnItem(px(16), section.title, color);
    const float titleWidth = ImGui::CalcTextSize(section.title).x;
    ImGui::PopFont();
    textOnItem(px(24) + titleWidth, section.detail, theme::faint);
    if (buttons > 0) {
        ImGui::SameLine(0, 0);
        section.showButtons();
    }
    return clicked;
}

void showSection(const Section& section, ScreenRect area, bool open) {
    {
        const auto height = static_cast<float>((titleHeight - edgeHeight) * displayScale());
        const Region title((section.title + std::string(" title")).c_str(),
                           open ? cut(area, Side::Top, height) : area, Region::Kind::Title);
        if (showSectionTitle(section, open)) {
            toggleSection(section, open);
        }
    }
    if (open) {
        const Region body(section.title, area, Region::Kind::Section);
        section.show();
    }
}

/// The row that each section's tab is in.
std::vector<int> rowsOfTabs(std::span<const Section> sections, ScreenRect area) {
    std::vector<int> rows;
    int row = 0;
    float used = 0;
    for (const Section& section : sections) {
        const float width = widthOfTab(section.title);
        if (used > 0 && used + width > static_cast<float>(area.width()) - px(10)) {
            ++row;
            used = 0;
        }
        used += width;
        rows.push_back(row);
    }
    return rows;
}

void showSectionTabs(std::span<const Section> sections, const std::vector<double>& heights, ScreenRect area) {
    const std::vector<int> rows = rowsOfTabs(sections, area);
    const Region region((sections[0].title + std::string(" tabs")).c_str(), area, Region::Kind::Title,
                        theme::bar);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (i > 0 && rows[i] == rows[i - 1]) {
            ImGui::SameLine();
        }
        if (tab(sections[i].title, isOpen(heights[i]))) {
            toggleSection(sections[i], isOpen(heights[i]));
        }
    }
    ImGui::PopStyleVar();
}

} // namespace

std::vector<double> Sidebar::heightsIn(std::span<const Section> sections, ScreenRect area,
                                       bool hasTabs) const {
    std::vector<SectionNeeds> needs;
    for (const Section& section : sections) {
        needs.push_back({section.state->height, section.least, section.state->folded, section.rank,
                         section.state == lastOpened_ || section.isForTool});
    }
    return shareHeight(needs, area.height() / displayScale(), hasTabs ? 0 : titleHeight);
}

void Sidebar::show(std::span<const Section> sections, ScreenRect area, bool hasTabs) {
    for (const Section& section : sections) {
        if (std::exchange(section.state->isAskedFor, false)) {
            lastOpened_ = section.state;
        }
    }
    const ScreenRect whole = area;
    const auto rows = static_cast<float>(rowsOfTabs(sections, area).back() + 1);
    const ScreenRect tabs = cut(area, Side::Top, hasTabs ? rows * ImGui::GetFrameHeight() + px(8) : 0);
    const std::vector<double> heights = heightsIn(sections, area, hasTabs);
    if (hasTabs) {
        showSectionTabs(sections, heights, std::ranges::any_of(heights, isOpen) ? tabs : whole);
    }
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (hasTabs && !isOpen(heights[i])) {
            continue;
        }
        const auto below = heights.begin() + static_cast<std::ptrdiff_t>(i) + 1;
        const bool hasOpenBelow = std::any_of(below, heights.end(), isOpen);
        if (below == heights.end() || (hasTabs && !hasOpenBelow)) {
            showSection(sections[i], area, isOpen(heights[i]));
            break;
        }
        ScreenRect part = cut(area, Side::Top, static_cast<float>(std::round(heights[i] * displayScale())));
        const ScreenRect edge = cut(part, Side::Bottom, px(edgeHeight));
        showSection(sections[i], part, isOpen(heights[i]));

        const bool movable = std::any_of(heights.begin(), below, isOpen) && hasOpenBelow;
        const std::string label = fmt::format("The edge under {}", sections[i].title);
        if (const std::optional<Point> pointer = showSplitter(label.c_str(), edge, Side::Top, movable)) {
            moveEdge(sections, heights, i,
                     std::trunc((pointer->y - (edge.top + edge.bottom) / 2.0) / displayScale()));
        }
    }
}

} // namespace scarp
