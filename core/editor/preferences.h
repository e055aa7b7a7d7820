#pragma once

#include "core/io/platform/file.h"
#include "core/level/fields.h"

#include <array>
#include <vector>

namespace scarp {

enum class Dock : std::uint8_t { Closed, Profiler, Compare, Events, Flatland, Problems };
enum class SidebarTab : std::uint8_t { Colliders, Inspector, History };

[[nodiscard]] constexpr std::array<std::string_view, 6> namesOf(Dock /*tag*/) {
    return {"closed", "profiler", "compare", "events", "flatland", "problems"};
}

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(SidebarTab /*tag*/) {
    return {"colliders", "inspector", "history"};
}

/// What the editor remembers from one run to the next. Lengths are on an ordinary display.
struct Preferences {
    Dock dock = Dock::Closed;
    SidebarTab tab = SidebarTab::Colliders;
    double sidebarWidth = 284;
    double minimapHeight = 92;
    double layersHeight = 124;
    double dockHeight = 236;
    double problemsHeight = 130;                       ///< of the dock, while it shows that list
    bool panelsHidden = false;                         ///< not remembered
    std::vector<Path> recentFiles;                     ///< newest first
    std::vector<std::pair<Path, Path>> allowedExports; ///< levels, and where they may export to
    bool showsHints = true;
    bool tabsFillSidebar = false;
    bool objectsFillSidebar = true; ///< the same, while the tool is one for objects

    static void fields(auto& self, auto&& visit) {
        visit("dock", self.dock);
        visit("tab", self.tab);
        visit("sidebarWidth", self.sidebarWidth, FieldInfo{.range = {0, 1e5}});
        visit("minimapHeight", self.minimapHeight, FieldInfo{.range = {0, 1e5}});
        visit("layersHeight", self.layersHeight, FieldInfo{.range = {0, 1e5}});
        visit("dockHeight", self.dockHeight, FieldInfo{.range = {0, 1e5}});
        visit("problemsHeight", self.problemsHeight, FieldInfo{.range = {0, 1e5}});
        visit("showsHints", self.showsHints);
        visit("tabsFillSidebar", self.tabsFillSidebar);
        visit("objectsFillSidebar", self.objectsFillSidebar);
    }
};

void noteRecentFile(Preferences& preferences, const Path& path);

/// The defaults if the file is missing or damaged: nothing in it is worth an error.
[[nodiscard]] Preferences loadPreferences(const Path& file);

/// Makes the file's folder if need be.
[[nodiscard]] Result<> savePreferences(const Preferences& preferences, const Path& file);

} // namespace scarp
