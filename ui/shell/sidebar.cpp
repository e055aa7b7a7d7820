#include "ui/shell/sidebar.h"

#include "core/editor/icons.h"
#include "ui/shell/regions.h"
#include "ui/shell/section_heights.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

constexpr double titleHeight = 33; // with the edge under it
constexpr double edgeHeight = 5;

double displayScale() {
    return px(100) / 100;
}

/// Moves the edge under section `above` by `distance`, between the nearest open sections on either side of
/// it.
void moveEdge(std::span<const Section> sections, const std::vector<double>& heights, std::size_t above,
              double distance) {
    std::optional<std::size_t> upper;
    std::optional<std::size_t> lower;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (heights[i] > titleHeight) {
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

} // namespace

std::vector<double> Sidebar::heightsIn(std::span<const Section> sections, ScreenRect area) const {
    std::vector<SectionNeeds> needs;
    for (const Section& section : sections) {
        needs.push_back({section.state->height, section.least, section.state->folded, section.rank,
                         section.state == lastOpened_ || section.isForTool});
    }
    return shareHeight(needs, area.height() / displayScale(), titleHeight);
}

void Sidebar::showSection(const Section& section, ScreenRect area, bool open) {
    {
        const auto height = static_cast<float>((titleHeight - edgeHeight) * displayScale());
        const Region title((section.title + std::string(" title")).c_str(),
                           open ? cut(area, Side::Top, height) : area, Region::Kind::Title);
        if (showSectionTitle(section, open)) {
            section.state->folded = open;
            lastOpened_ = section.state;
        }
    }
    if (open) {
        const Region body(section.title, area, Region::Kind::Section);
        section.show();
    }
}

void Sidebar::show(std::span<const Section> sections, ScreenRect area) {
    const std::vector<double> heights = heightsIn(sections, area);
    const auto isOpen = [](double height) { return height > titleHeight; };
    for (std::size_t i = 0; i + 1 < sections.size(); ++i) {
        ScreenRect part = cut(area, Side::Top, static_cast<float>(std::round(heights[i] * displayScale())));
        const ScreenRect edge = cut(part, Side::Bottom, px(edgeHeight));
        showSection(sections[i], part, isOpen(heights[i]));

        const auto below = heights.begin() + static_cast<std::ptrdiff_t>(i) + 1;
        const bool movable =
            std::any_of(heights.begin(), below, isOpen) && std::any_of(below, heights.end(), isOpen);
        const std::string label = fmt::format("The edge under {}", sections[i].title);
        if (const std::optional<Point> pointer = showSplitter(label.c_str(), edge, Side::Top, movable)) {
            moveEdge(sections, heights, i,
                     std::trunc((pointer->y - (edge.top + edge.bottom) / 2.0) / displayScale()));
        }
    }
    showSection(sections.back(), area, isOpen(heights.back()));
}

} // namespace scarp
