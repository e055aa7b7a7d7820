#pragma once

#include "ui/panels/properties/properties.h"
#include "ui/panels/tiles/shape_editor.h"

namespace scarp {

/// The inspector's form for the picked tiles and their tileset. It shows the first, and a change goes to them
/// all.
class TileInspector {
public:
    void show(Ui& ui, SheetPictures& pictures);

private:
    void showTiles(Ui& ui, const Tileset& tileset, const std::vector<int>& picked, SheetPictures& pictures);

    TileShapeEditor shapes_;
    PropertiesForm properties_;
};

/// The rows of a layer's form that say whose terrain it follows, and which rules it runs.
void showLayerRules(Ui& ui, const Layer& layer);

/// A row for a tileset's colour key. Returns whether it changed.
bool editColorKey(Tileset& tileset);

/// A list's rows that give some tiles, at least one, a collision shape. `width` 0 fills the line.
void showCollisionRows(Ui& ui, const Tileset& tileset, const std::vector<int>& tiles, float width = 0);

} // namespace scarp
