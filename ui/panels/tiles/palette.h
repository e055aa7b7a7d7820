#pragma once

#include "core/level/definitions/sheet_layout.h"
#include "ui/shell/ui.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {

/// The terrains, and a tileset's sheet to pick tiles from.
class TilePalette {
public:
    void show(Ui& ui, SheetPictures& pictures);

    /// For its title.
    static constexpr int buttonCount = 3;
    void showButtons(Ui& ui);

private:
    void showTerrainMenu(Ui& ui);
    void showTileMenu(Ui& ui, const Tileset& tileset);
    void showSheet(Ui& ui, const Tileset& tileset, double zoom, SheetPictures& pictures);
    void pickInSheet(Ui& ui, const Tileset& tileset, Pixel place);

    std::map<std::string, double> zooms_; // by tileset; without one it fills the width
    Pixel dragStart_;                     // a column and row of the sheet
    std::vector<int> proposed_;           // the tiles of the layout that the pointer is on in the menu
};

/// The tiles that are picked in the palette, and still there.
[[nodiscard]] std::vector<int> pickedTiles(const Ui& ui, const Tileset& tileset);

/// The columns and rows of the sheet that some tiles span.
[[nodiscard]] PixelRect blockOf(const Tileset& tileset, std::span<const int> tiles);

/// The command that adds a layer for a tileset's tiles, with an id that is free.
[[nodiscard]] Call layerForTiles(const Level& level, const Tileset& tileset);

} // namespace scarp
