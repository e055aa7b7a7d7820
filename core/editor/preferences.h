#pragma once

#include "core/base/drawing/color.h"
#include "core/io/platform/file.h"
#include "core/level/export_settings.h"
#include "core/level/fields.h"

#include <array>
#include <map>
#include <vector>

namespace scarp {

enum class Dock : std::uint8_t { Closed, Profiler, Compare, Events, Flatland, Problems, Rules };

[[nodiscard]] constexpr std::array<std::string_view, 7> namesOf(Dock /*tag*/) {
    return {"closed", "profiler", "compare", "events", "flatland", "problems", "rules"};
}

/// The inspector's tabs.
enum class Inspected : std::uint8_t { Layer, Material, Object, Type, Level, Tile };

[[nodiscard]] std::vector<Color> defaultSwatches();

/// How the user has left one section of a sidebar.
struct SectionState {
    double height = 0; ///< with its title, while it is open
    bool folded = false;
    bool isAskedFor = false; ///< until its sidebar has seen that

    /// Even if others have to be folded to make room.
    void open() {
        folded = false;
        isAskedFor = true;
    }
};

/// What the editor remembers from one run to the next. Lengths are on an ordinary display.
struct Preferences {
    Dock dock = Dock::Closed;
    bool bothSidebars = true; ///< in a window that is wide enough
    double leftSidebarWidth = 244;
    double sidebarWidth = 284;
    SectionState layers = {200};
    SectionState palette = {108};
    SectionState colors = {150};
    SectionState tiles = {300};
    SectionState types = {170};
    SectionState outliner = {260};
    SectionState minimap = {130};
    SectionState inspector = {300};
    SectionState colliders = {252, true};
    SectionState history = {160, true};
    double dockHeight = 236;
    double problemsHeight = 150;            ///< of the dock, while it shows that list
    bool panelsHidden = false;              ///< not remembered
    Inspected inspected = Inspected::Layer; ///< likewise
    std::vector<Color> swatches = defaultSwatches();
    std::map<std::string, std::string, std::less<>> keys; ///< the user's own, by command; see key_bindings.h
    std::vector<Path> recentFiles;                        ///< newest first
    std::vector<std::pair<Path, Path>> allowedExports;    ///< levels, and where they may export to
    std::map<Path, ExportSettings> projectExports;        ///< each project's last, whose path is a folder
    bool showsHints = true;

    /// Brings a tab of the inspector into sight.
    void inspect(Inspected subject) {
        inspected = subject;
        inspector.open();
    }

    static void fields(auto& self, auto&& visit) {
        visit("dock", self.dock);
        visit("bothSidebars", self.bothSidebars);
        visit("leftSidebarWidth", self.leftSidebarWidth, FieldInfo{.range = {0, 1e5}});
        visit("sidebarWidth", self.sidebarWidth, FieldInfo{.range = {0, 1e5}});
        const auto visitSection = [&](const char* height, const char* folded, auto& section) {
            visit(height, section.height, FieldInfo{.range = {0, 1e5}});
            visit(folded, section.folded);
        };
        visitSection("layersHeight", "layersFolded", self.layers);
        visitSection("paletteHeight", "paletteFolded", self.palette);
        visitSection("colorsHeight", "colorsFolded", self.colors);
        visitSection("tilesHeight", "tilesFolded", self.tiles);
        visitSection("typesHeight", "typesFolded", self.types);
        visitSection("outlinerHeight", "outlinerFolded", self.outliner);
        visitSection("minimapHeight", "minimapFolded", self.minimap);
        visitSection("inspectorHeight", "inspectorFolded", self.inspector);
        visitSection("collidersHeight", "collidersFolded", self.colliders);
        visitSection("historyHeight", "historyFolded", self.history);
        visit("dockHeight", self.dockHeight, FieldInfo{.range = {0, 1e5}});
        visit("problemsHeight", self.problemsHeight, FieldInfo{.range = {0, 1e5}});
        visit("showsHints", self.showsHints);
    }
};

void noteRecentFile(Preferences& preferences, const Path& path);

/// The defaults if the file is missing or damaged: nothing in it is worth an error.
[[nodiscard]] Preferences loadPreferences(const Path& file);

/// Makes the file's folder if need be.
[[nodiscard]] Result<> savePreferences(const Preferences& preferences, const Path& file);

} // namespace scarp
