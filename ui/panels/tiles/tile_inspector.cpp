#include "ui/panels/tiles/tile_inspector.h"

#include "core/base/text.h"
#include "core/editor/icons.h"
#include "core/editor/tools/tile_tools.h"
#include "core/io/json/tile_json.h"
#include "ui/panels/tiles/palette.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

constexpr std::array<std::string_view, 4> collisionNames = {"Full", "None", "Opaque pixels", "Shapes"};

void showTileMaterial(Ui& ui, const TileSettings& settings, const Call& call) {
    const std::vector<Material>& materials = *ui.level().materials;
    constexpr const char* none = "As it is laid";
    formLabel("Material");
    if (!beginDropDown("##material", settings.material ? materials[*settings.material].name : none)) {
        return;
    }
    if (listRow(-1, none, !settings.material)) {
        ui.calls.push_back(withArgument(call, "material", Json()));
    }
    for (int i = 0; i < std::ssize(materials); ++i) {
        if (listRow(i, materials[i].name, settings.material == i)) {
            ui.calls.push_back(withArgument(call, "material", materials[i].id));
        }
    }
    ImGui::EndCombo();
}

/// An animation is the first tile's alone.
void showAnimation(Ui& ui, const Tileset& tileset, const std::vector<int>& picked) {
    const std::vector<TileFrame>& frames = tileset.settingsOf(picked[0]).frames;
    const Call call = {"tileset.tile", {{"tileset", tileset.id}, {"tiles", picked[0]}}};
    formLabel("Animation");
    if (frames.empty()) {
        ImGui::BeginDisabled(picked.size() < 2);
        if (textButton("Animate", {-FLT_MIN, 0})) {
            ui.calls.push_back(withArgument(call, "frames", toJsonList(picked)));
        }
        ImGui::EndDisabled();
        tooltip("Pick the frames in the palette. The first tile then shows them one after another.");
        return;
    }
    if (textButton(fmt::format("Remove {}", counted(std::ssize(frames), "frame")).c_str(), {-FLT_MIN, 0})) {
        ui.calls.push_back(withArgument(call, "frames", Json::Array()));
    }
    if (int millis = frames[0].millis; formRow("Milliseconds", millis, Between{10, 5000})) {
        Json::Array timed;
        for (const TileFrame& frame : frames) {
            timed.emplace_back(Json::Array{frame.tile, millis});
        }
        ui.adjustments.push_back(withArgument(call, "frames", std::move(timed)));
    }
    tooltip("For each frame");
}

void showTileset(Ui& ui, Tileset tileset) {
    const Call call = {"tileset.set", {{"tileset", tileset.id}}};
    heading("Tileset", 1);
    if (iconButton(icon::trash, "Delete the tileset, with all its tiles in the level")) {
        ui.calls.emplace_back("tileset.delete", call.arguments);
    }
    editFields(ui, tileset, call, {"name", "tile", "margin", "spacing"});
    if (editColorKey(tileset)) {
        ui.adjustments.push_back(withArgument(call, "key", toJson(tileset.key)));
    }
    formLabel("Image");
    if (textButton("Replace…", {-FLT_MIN, 0})) {
        ui.triggers.emplace_back("tileset.image");
    }
    tooltip(tileset.sheet->source.path);
    formLabel("Id");
    text(fitted(tileset.id, ImGui::GetContentRegionAvail().x), theme::faint);
}

} // namespace

void showCollisionRows(Ui& ui, const Tileset& tileset, const std::vector<int>& tiles, float width) {
    const auto current = static_cast<int>(tileset.settingsOf(tiles[0]).collision);
    const auto choose = [&](int index, std::string_view label, Json collision) {
        if (listRow(index, label, index == current, width)) {
            ui.calls.push_back({"tileset.tile",
                                {{"tileset", tileset.id},
                                 {"tiles", toJsonList(tiles)},
                                 {"collision", std::move(collision)}}});
        }
    };
    for (int kind = 0; kind < 3; ++kind) {
        choose(kind, collisionNames[kind], toJson(static_cast<TileCollision>(kind)));
    }
    const PixelRect area = tileset.areaOf(tiles[0]);
    const Point size = toPoint({area.width(), area.height()});
    const double half = std::max(area.height() / 2, 1);
    choose(4, "Top half", toJson(ObjectShape(Rectangle{{}, size.x, half})));
    choose(5, "Bottom half", toJson(ObjectShape(Rectangle{{0, size.y - half}, size.x, half})));
    for (int index = 1; index < std::ssize(tileSymbols); ++index) {
        const auto form = static_cast<TileForm>(index);
        choose(5 + index, sentenceCase(nameOf(form)) + (index <= 2 ? " slope" : ""),
               toJson(ObjectShape(Polygon{pointsOf(triangleOf(form, {0, 0, area.width(), area.height()}))})));
    }
}

bool editColorKey(Tileset& tileset) {
    const std::optional<Color> old = tileset.key;
    if (bool keyed = old.has_value(); formRow("Colour key", keyed)) {
        tileset.key = keyed ? std::optional(withAlpha(tileset.sheet->image.at({}), 255)) : std::nullopt;
    }
    tooltip("A colour that is to be transparent");
    if (tileset.key) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        colorField("##key", *tileset.key);
    }
    return tileset.key != old;
}

void TileInspector::show(Ui& ui, SheetPictures& pictures) {
    const Tileset& tileset = *shownTileset(ui.tools.pen, ui.level());
    if (const std::vector<int> picked = pickedTiles(ui, tileset); !picked.empty()) {
        ImGui::PushID(picked[0]);
        showTiles(ui, tileset, picked, pictures);
        ImGui::PopID();
    } else {
        wrappedText("Pick tiles in the palette to set how they collide.", theme::faint);
    }
    ImGui::Separator();
    ImGui::PushID("tileset");
    showTileset(ui, tileset);
    ImGui::PopID();
}

void TileInspector::showTiles(Ui& ui, const Tileset& tileset, const std::vector<int>& picked,
                              SheetPictures& pictures) {
    const Call call = {"tileset.tile", {{"tileset", tileset.id}, {"tiles", toJsonList(picked)}}};
    const TileSettings& settings = tileset.settingsOf(picked[0]);
    text(picked.size() == 1 ? fmt::format("Tile {}", picked[0])
                            : fmt::format("{} tiles. A change goes to them all.", picked.size()),
         theme::faint);
    if (const std::optional<std::vector<ObjectShape>> shapes = shapes_.show(tileset, picked[0], pictures)) {
        ui.adjustments.push_back(withArgument(call, "collision", toJsonList(*shapes)));
    }
    formLabel("Collision");
    if (beginDropDown("##collision", collisionNames[static_cast<std::size_t>(settings.collision)])) {
        showCollisionRows(ui, tileset, picked);
        ImGui::EndCombo();
    }
    editFields(ui, settings, call, {"oneWay", "behaviour"});
    showTileMaterial(ui, settings, call);
    editFields(ui, settings, call, {"weight"});
    showAnimation(ui, tileset, picked);
    properties_.show(ui, settings.properties, call);
}

void showLayerRules(Ui& ui, const Layer& layer) {
    const Level& level = ui.level();
    const Call call = {"layer.set", {{"layer", layer.id}}};
    const std::optional<std::size_t> followed = findFollowed(level, layer);
    constexpr const char* own = "Its own terrain";
    formLabel("Follows");
    if (beginDropDown("##follows", followed ? level.layers[*followed].name : own)) {
        if (listRow(-1, own, !followed)) {
            ui.calls.push_back(withArgument(call, "follows", ""));
        }
        for (const Layer& other : level.layers) {
            const bool canLead =
                other.id != layer.id && other.hasTiles() && other.cell == layer.cell && other.follows.empty();
            if (canLead && listRow(static_cast<int>(&other - level.layers.data()), other.name,
                                   other.id == layer.follows)) {
                ui.calls.push_back(withArgument(call, "follows", other.id));
            }
        }
        ImGui::EndCombo();
    }
    tooltip("The layer whose terrain this one's rules look at");

    std::string names;
    for (const std::string& id : layer.autoTiles) {
        names += (names.empty() ? "" : ", ") + autoTileNamed(level, id)->name;
    }
    formLabel("Runs rules of");
    if (beginDropDown("##rules", names.empty() ? "None" : names)) {
        for (const AutoTile& autoTile : autoTilesOf(level)) {
            std::vector<std::string> ids = layer.autoTiles;
            const bool runs = std::erase(ids, autoTile.id) > 0;
            if (!runs) {
                ids.push_back(autoTile.id);
            }
            if (listRow(static_cast<int>(&autoTile - level.autoTiles->data()), autoTile.name, runs)) {
                ui.calls.push_back(withArgument(call, "autotiles", toJsonList(ids)));
            }
        }
        ImGui::EndCombo();
    }
    tooltip("From back to front. Click one to add it, or to take it off.");
}

} // namespace scarp
