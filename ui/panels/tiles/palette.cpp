#include "ui/panels/tiles/palette.h"

#include "core/editor/icons.h"
#include "core/editor/tools/tile_tools.h"
#include "core/io/json/json_fields.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/tiles/tile_inspector.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"

#include <utility>

namespace scarp {
namespace {

/// After a pick, a click on the level should lay it.
void takeBuildingTool(Ui& ui) {
    const Tool& tool = *ui.tools.tool;
    if (tool.target != ToolTarget::Ground || tool.id == "tool.eraser" || tool.id == "tool.smooth" ||
        tool.id == "tool.picker" || ui.tools.holdsToy) {
        ui.triggers.emplace_back("tool.brush");
    }
}

/// The tile of a cell that is alone, if the rules are a layout's.
std::optional<int> emblemOf(const AutoTile& autoTile) {
    for (const TileRule& rule : autoTile.rules) {
        if (rule.stop && !rule.tiles.empty() &&
            rule.pattern[rule.pattern.size() / 2][rule.pattern.size() / 2] == symbol::own) {
            return rule.tiles[0];
        }
    }
    return std::nullopt;
}

void showAutoTileMenu(Ui& ui, const AutoTile& autoTile) {
    const Json::Member named = {"autotile", autoTile.id};
    if (menuItem("Rename…")) {
        ui.dialog = renameDialog({"autotile.set", {named}}, autoTile.name);
    }
    if (menuItem("Edit its rules")) {
        ui.preferences.dock = Dock::Rules;
    }
    if (menuItem("Joins the level's edges", nullptr, autoTile.joinsEdges)) {
        ui.calls.push_back({"autotile.set", {named, {"joinsEdges", !autoTile.joinsEdges}}});
    }
    if (menuItem("Delete the terrain")) {
        ui.calls.push_back({"autotile.delete", {named}});
    }
}

void showTerrains(Ui& ui, SheetPictures& pictures) {
    const float height = ImGui::GetFrameHeight();
    const bool paints = usableKindOf(ui.tools.pen, ui.level()) == TilePen::Kind::Terrain;
    bool isFirst = true;
    for (const AutoTile& autoTile : autoTilesOf(ui.level())) {
        if (!autoTile.isTerrain()) {
            continue;
        }
        const std::string name = fitted(autoTile.name, px(90));
        const float width = height + ImGui::CalcTextSize(name.data(), name.data() + name.size()).x + px(10);
        if (!std::exchange(isFirst, false)) {
            ImGui::SameLine(0, px(3));
        }
        if (ImGui::GetContentRegionAvail().x < width) {
            ImGui::NewLine();
        }
        ImGui::PushID(static_cast<int>(&autoTile - ui.level().autoTiles->data()));
        ImGui::PushStyleColor(
            ImGuiCol_Button,
            theme::packed(paints && ui.tools.pen.autoTile == autoTile.id ? theme::selected : theme::field));
        const bool clicked = ImGui::Button("##terrain", {width, height});
        if (contextMenu([&] { showAutoTileMenu(ui, autoTile); }) || clicked) {
            holdTerrain(ui.tools, ui.level(), autoTile.id);
            takeBuildingTool(ui);
        }
        ImGui::PopStyleColor();
        ImGui::PopID();
        labelLastItem(autoTile.name);
        const ImVec2 corner = ImGui::GetItemRectMin();
        if (const std::optional<int> tile = emblemOf(autoTile)) {
            pictures.drawTile(*tilesetNamed(ui.level(), autoTile.tileset), *tile,
                              {corner.x + px(3), corner.y + px(3)}, height - px(6));
        } else if (const Result<MaterialId> material = findMaterial(ui.level(), autoTile.id)) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                {corner.x + px(4), corner.y + px(4)}, {corner.x + height - px(4), corner.y + height - px(4)},
                theme::packed((*ui.level().materials)[*material].color), px(2));
        } else {
            textOnItem(px(4), icon::wand, theme::faint);
        }
        textOnItem(height + px(2), name);
        tooltip("Paint this terrain. Its tiles choose themselves.");
    }
}

void addAutoTile(Ui& ui, const Tileset& tileset, const char* noun, Json::Object fields) {
    const int number = freeNumber(autoTilesOf(ui.level()), "autotile");
    ui.tools.pen.kind = TilePen::Kind::Terrain;
    ui.tools.pen.autoTile = fmt::format("autotile{}", number);
    fields.insert(fields.end(), {{"id", ui.tools.pen.autoTile},
                                 newUid(),
                                 {"name", fmt::format("{} {}", noun, number - 1)},
                                 {"tileset", tileset.id}});
    ui.calls.emplace_back("autotile.add", std::move(fields));
    takeBuildingTool(ui);
}

/// A whole number of screen pixels to each of the sheet's, if it fits at all.
double zoomToFit(const Tileset& tileset) {
    const double fitting = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize) /
                           static_cast<double>(tileset.picture->width);
    const double legible = px(12) / static_cast<double>(std::max(tileset.tile.x, tileset.tile.y));
    return std::max(fitting >= 1 ? std::min(std::floor(fitting), 4 * legible) : fitting, legible);
}

} // namespace

std::vector<int> pickedTiles(const Ui& ui, const Tileset& tileset) {
    std::vector<int> tiles = ui.tools.pen.tileset == tileset.id ? ui.tools.pen.picked : std::vector<int>();
    std::erase_if(tiles, [&](int number) { return number >= tileset.count(); });
    return tiles;
}

PixelRect blockOf(const Tileset& tileset, std::span<const int> tiles) {
    PixelRect block;
    for (const int number : tiles) {
        block = enclosing(block, rectOf(Pixel{number % tileset.columns(), number / tileset.columns()}));
    }
    return block;
}

Call layerForTiles(const Level& level, const Tileset& tileset) {
    const std::string number =
        findLayer(level, "tiles") ? std::to_string(freeNumber(level.layers, "tiles")) : "";
    int cell = std::min(tileset.tile.x, tileset.tile.y);
    for (const TileImage& image : tileset.images) {
        cell = std::min(cell, std::max(image.size.x, image.size.y));
    }
    return {"layer.add",
            {{"id", "tiles" + number},
             newUid(),
             {"name", number.empty() ? "Tiles" : "Tiles " + number},
             {"kind", "tiles"},
             {"cell", cell}}};
}

void TilePalette::showButtons(Ui& ui) {
    commandButton(ui, "tileset.new", icon::plus);
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(!ui.level().tilesets);
    if (iconButton(icon::wand, "Make a terrain that tiles itself")) {
        ImGui::OpenPopup("terrain");
    }
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    commandButton(ui, "view.rules", icon::rules);
    popupMenu("terrain", [&] { showTerrainMenu(ui); });
}

void TilePalette::showTileMenu(Ui& ui, const Tileset& tileset) {
    if (menuItem("Settings")) {
        ui.preferences.inspect(Inspected::Tile);
    }
    const std::vector<int> picked = pickedTiles(ui, tileset);
    if (beginMenu("Collision", !picked.empty())) {
        showCollisionRows(ui, tileset, picked, px(150));
        ImGui::EndMenu();
    }
    if (beginMenu("Make a terrain")) {
        showTerrainMenu(ui);
        ImGui::EndMenu();
    }
    ImGui::Separator();
    commandMenuItems(ui, {"tileset.image", "tileset.new"});
}

void TilePalette::showTerrainMenu(Ui& ui) {
    const Tileset* tileset = shownTileset(ui.tools.pen, ui.level());
    if (tileset == nullptr) {
        return;
    }
    const std::vector<int> picked = pickedTiles(ui, *tileset);
    const int width = blockOf(*tileset, picked).width();
    text(picked.empty() ? "Pick the terrain's first tile, or drag over its block."
                        : fmt::format("From tile {}{}, as:", picked[0],
                                      width > 1 ? fmt::format(" in rows of {}", width) : ""),
         theme::faint);
    constexpr std::array labels = {"16 sides", "16 corners", "47-tile blob", "3×3 box"};
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const SheetBlock block = {static_cast<SheetLayout>(i), picked.empty() ? -1 : picked[0],
                                  width > 1 ? width : 0};
        const Result<std::vector<int>> tiles = tilesOf(block, *tileset);
        if (menuItem(labels[i], nullptr, false, tiles.has_value())) {
            Json::Object fields = {{"layout", toJson(block.layout)}, {"first", block.first}};
            if (block.columns > 0) {
                fields.push_back({"columns", block.columns});
            }
            addAutoTile(ui, *tileset, "Terrain", std::move(fields));
        }
        if (tiles && ImGui::IsItemHovered()) {
            proposed_ = *tiles;
        }
        tooltip(tiles || picked.empty() ? "" : capitalized(tiles.error().message));
    }
    ImGui::Separator();
    if (menuItem("A terrain with rules of your own")) {
        addAutoTile(ui, *tileset, "Terrain", {});
        ui.preferences.dock = Dock::Rules;
    }
    const AutoTile* current = autoTileNamed(ui.level(), ui.tools.pen.autoTile);
    if (menuItem("More rules for the selected terrain", nullptr, false, current != nullptr)) {
        addAutoTile(ui, *tileset, "Rules",
                    {{"terrain", current->isTerrain() ? current->id : current->terrain}});
        ui.preferences.dock = Dock::Rules;
    }
    tooltip("For another layer that follows it, such as shadows or plants");
}

void TilePalette::show(Ui& ui, SheetPictures& pictures) {
    const Tileset* tileset = shownTileset(ui.tools.pen, ui.level());
    showTerrains(ui, pictures);
    if (tileset == nullptr) {
        wrappedText("Draw with a sheet of tiles, or a folder of images.", theme::faint);
        if (textButton("Add a tileset", {-FLT_MIN, 0})) {
            ui.triggers.emplace_back("tileset.new");
        }
        return;
    }
    if (!ui.workspace.activeLayer().hasTiles()) {
        if (textButton("Add a layer for these tiles", {-FLT_MIN, 0})) {
            ui.calls.push_back(layerForTiles(ui.level(), *tileset));
            ui.tools.layer = *ui.calls.back().arguments[0].value.as<std::string>();
        }
        tooltip("The selected layer is of pixels, so the tools lay materials there");
    }

    const double zoom = zooms_.contains(tileset->id) ? zooms_[tileset->id] : zoomToFit(*tileset);
    ImGui::SetNextItemWidth(-2 * ImGui::GetFrameHeight() - px(4));
    if (beginDropDown("##tileset", tileset->name)) {
        for (const Tileset& other : tilesetsOf(ui.level())) {
            if (listRow(static_cast<int>(&other - ui.level().tilesets->data()), other.name,
                        &other == tileset)) {
                ui.tools.pen.tileset = other.id;
                ui.tools.pen.picked.clear();
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, px(4));
    int steps = iconButton(icon::zoomOut, "Smaller tiles") ? -1 : 0;
    ImGui::SameLine(0, 0);
    steps += iconButton(icon::zoomIn, "Larger tiles") ? 1 : 0;

    ImGui::BeginChild("sheet", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    if (ImGui::IsWindowHovered() && ImGui::GetIO().KeyCtrl) {
        steps += static_cast<int>(ImGui::GetIO().MouseWheel);
    }
    if (steps != 0) {
        zooms_[tileset->id] =
            std::clamp(std::exp2(std::round(std::log2(zoom) + (steps > 0 ? 0.51 : -0.51))), 1.0 / 16, 16.0);
    }
    showSheet(ui, *tileset, zoom, pictures);
    ImGui::EndChild();
}

void TilePalette::showSheet(Ui& ui, const Tileset& tileset, double zoom, SheetPictures& pictures) {
    const PictureView view = PictureView::atCursor(zoom);
    const PixelRect all = tileset.picture->bounds();
    view.cover("tiles", {all.right, all.bottom});
    view.fill(all, theme::field);
    pictures.draw(tileset, all, view);

    if (ImGui::IsMousePosValid() && (ImGui::IsItemHovered() || ImGui::IsItemActive())) {
        const Pixel place = tilesTouching(tileset, rectOf(toPixel(view.pointer()))).origin();
        if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            pickInSheet(ui, tileset, place);
        } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            if (std::ranges::count(pickedTiles(ui, tileset), place.y * tileset.columns() + place.x) == 0) {
                holdStamp(ui.tools.pen, stampOfSheet(tileset, rectOf(place)));
            }
        } else if (const int number = place.y * tileset.columns() + place.x; number < tileset.count()) {
            view.frame(tileset.squareOf(number), theme::text);
            tooltip(fmt::format("Tile {}{}", number,
                                tileset.images.empty() ? "" : ", " + tileset.images[number].file),
                    "Drag for a block, Ctrl for more");
        }
    }

    contextMenu([&] { showTileMenu(ui, tileset); });

    const std::vector<int> proposed = std::exchange(proposed_, {});
    const std::vector<int> picked = pickedTiles(ui, tileset);
    const bool isHeld = usableKindOf(ui.tools.pen, ui.level()) == TilePen::Kind::Tiles;
    forEachIn(tilesTouching(tileset, view.visible()), [&](Pixel place) {
        const int number = place.y * tileset.columns() + place.x;
        if (number >= tileset.count()) {
            return;
        }
        const PixelRect square = tileset.squareOf(number);
        if (tileset.tile.x * zoom >= 8) {
            view.label(fmt::format("Tile {}", number), square);
        }
        if (std::ranges::count(proposed, number) > 0) {
            view.fill(square, withAlpha(theme::accent, 110));
        } else if (std::ranges::binary_search(picked, number)) {
            view.frame(square, isHeld ? theme::accent : theme::faint, 2);
        }
    });
}

void TilePalette::pickInSheet(Ui& ui, const Tileset& tileset, Pixel place) {
    const bool adds = ImGui::GetIO().KeyCtrl;
    if (ImGui::IsItemActivated()) {
        dragStart_ = place;
        ui.preferences.inspected = Inspected::Tile;
        takeBuildingTool(ui);
    } else if (adds) {
        return;
    }
    TileStamp stamp = stampOfSheet(tileset, enclosing(rectOf(dragStart_), rectOf(place)));
    if (std::optional<PlacedTile> clicked = stamp.rows[0][0]; adds && clicked) {
        stamp.rows = {{}};
        std::vector<int> tiles = pickedTiles(ui, tileset);
        if (std::erase(tiles, clicked->tile) == 0) {
            tiles.push_back(clicked->tile);
        }
        for (const int number : tiles) {
            stamp.rows[0].emplace_back(PlacedTile{tileset.id, number});
        }
    }
    holdStamp(ui.tools.pen, std::move(stamp));
}

} // namespace scarp
