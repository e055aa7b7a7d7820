#include "ui/panels/tiles/rules.h"

#include "core/editor/icons.h"
#include "core/editor/tools/tile_tools.h"
#include "core/io/json/tile_json.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/tiles/palette.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/list_gestures.h"
#include <utility>

namespace scarp {
namespace {

/// The palette's picked tiles, if the auto-tile can use them.
std::vector<int> tilesForRule(const Ui& ui, const AutoTile& autoTile) {
    const Tileset* tileset = tilesetNamed(ui.level(), autoTile.tileset);
    return tileset != nullptr ? pickedTiles(ui, *tileset) : std::vector<int>();
}

void showRuleTiles(Ui& ui, const AutoTile& autoTile, const TileRule& rule, const Call& call,
                   SheetPictures& pictures) {
    const Tileset* tileset = tilesetNamed(ui.level(), autoTile.tileset);
    const float side = ImGui::GetFrameHeight();
    formLabel("Tiles");
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto room = static_cast<std::size_t>(std::max(ImGui::GetContentRegionAvail().x / side, 0.0F));
    text(rule.tiles.empty() ? "None" : "", theme::faint);
    for (std::size_t i = 0; i < std::min(rule.tiles.size(), room); ++i) {
        pictures.drawTile(*tileset, rule.tiles[i], {corner.x + side * static_cast<float>(i), corner.y},
                          side - px(2));
    }

    const std::vector<int> picked = tilesForRule(ui, autoTile);
    const auto use = [&](const char* label, const std::vector<int>& tiles, Pixel stamp, const char* tip) {
        if (textButton(label)) {
            Call& change = ui.calls.emplace_back(call);
            change.arguments.insert(change.arguments.end(),
                                    {{"stamp", toJson(stamp)}, {"tiles", toJsonList(tiles)}});
        }
        tooltip(tip);
    };
    const PixelRect block = picked.empty() ? PixelRect() : blockOf(*tileset, picked);
    ImGui::BeginDisabled(picked.empty());
    use("Use picked", picked, {1, 1},
        "The rule lays one of the tiles that are picked in the palette, by their weights");
    ImGui::SameLine(0, px(4));
    use("As a stamp", {picked.empty() ? 0 : block.top * tileset->columns() + block.left},
        {block.width(), block.height()}, "The rule lays the whole block that is picked in the palette");
    ImGui::EndDisabled();
}

void showOutside(Ui& ui, const TileRule& rule, const Call& call) {
    std::vector<std::pair<std::string, std::string>> choices = {
        {"", "As for all rules"}, {"#", "The terrain"}, {".", "No terrain"}, {"!", "Never fits"}};
    for (std::size_t i = 0; i < rule.values.size(); ++i) {
        choices.emplace_back(std::string(1, static_cast<char>('a' + i)),
                             autoTileNamed(ui.level(), rule.values[i])->name);
    }
    const auto current =
        std::ranges::find_if(choices, [&](const auto& choice) { return choice.first == rule.outside; });
    formLabel("Past the edge");
    if (beginDropDown("##outside", current->second)) {
        for (int i = 0; i < std::ssize(choices); ++i) {
            if (listRow(i, choices[i].second, choices[i].first == rule.outside)) {
                ui.calls.emplace_back(call).arguments.push_back({"outside", choices[i].first});
            }
        }
        ImGui::EndCombo();
    }
}

void showRuleMenu(Ui& ui, const AutoTile& autoTile, int index) {
    const TileRule& rule = autoTile.rules[index];
    const Json::Object named = {{"rule", index}, {"autotile", autoTile.id}};
    if (menuItem("Rename…")) {
        ui.dialog = renameDialog({"rule.set", named}, rule.name);
    }
    if (menuItem("Enabled", nullptr, rule.enabled)) {
        ui.calls.push_back(withArgument({"rule.set", named}, "enabled", !rule.enabled));
    }
    if (menuItem("Delete the rule")) {
        ui.calls.emplace_back("rule.delete", named);
    }
}

void showAutoTileFields(Ui& ui, const AutoTile& autoTile) {
    const Call call = {"autotile.set", {{"autotile", autoTile.id}}};
    ImGui::PushID("all");
    heading("All its rules", 1);
    if (iconButton(icon::trash, "Delete the auto-tile. Its terrain becomes plain blocks.")) {
        ui.calls.emplace_back("autotile.delete", call.arguments);
    }
    editFields(ui, autoTile, call, {"name", "collision", "behaviour", "joinsEdges", "seed", "randomness"});
    const Tileset* own = tilesetNamed(ui.level(), autoTile.tileset);
    formLabel("Tileset");
    if (beginDropDown("##tileset", own != nullptr ? own->name : "None")) {
        for (const Tileset& tileset : tilesetsOf(ui.level())) {
            if (listRow(static_cast<int>(&tileset - ui.level().tilesets->data()), tileset.name,
                        &tileset == own)) {
                ui.calls.emplace_back(call).arguments.push_back({"tileset", tileset.id});
            }
        }
        ImGui::EndCombo();
    }
    const auto runsIt = [&](const Layer& layer) {
        return std::ranges::count(layer.autoTiles, autoTile.id) > 0;
    };
    if (std::ranges::none_of(ui.level().layers, runsIt)) {
        wrappedText(autoTile.isTerrain()
                        ? "Paint this terrain to see its rules at work."
                        : "No layer runs these rules yet. Choose them in a layer's inspector.",
                    theme::accent);
    }
    ImGui::PopID();
}

} // namespace

/// A terrain from LDtk has no rules of its own: those of the layer give it its tiles.
void RulesPanel::followSelection(const Ui& ui) {
    const Layer& layer = ui.workspace.activeLayer();
    const std::pair selection(layer.id, ui.tools.pen.autoTile);
    if (std::exchange(followed_, selection) == selection) {
        return;
    }
    shown_ = ui.tools.pen.autoTile;
    const AutoTile* terrain = autoTileNamed(ui.level(), shown_);
    if (terrain != nullptr && (!terrain->rules.empty() || !terrain->tileset.empty())) {
        return;
    }
    const auto follower = std::ranges::find(ui.level().layers, layer.id, &Layer::follows);
    const Layer& ruled = layer.autoTiles.empty() && follower != ui.level().layers.end() ? *follower : layer;
    if (!ruled.autoTiles.empty()) {
        shown_ = ruled.autoTiles.front();
    }
}

void RulesPanel::showAutoTileChoice(Ui& ui, const AutoTile& autoTile) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    labelNextItem("Whose rules");
    if (beginDropDown("##autotile", autoTile.name)) {
        for (const AutoTile& other : autoTilesOf(ui.level())) {
            if (listRow(static_cast<int>(&other - ui.level().autoTiles->data()), other.name,
                        &other == &autoTile)) {
                shown_ = followed_.second = ui.tools.pen.autoTile = other.id;
            }
        }
        ImGui::EndCombo();
    }
}

void RulesPanel::showListButtons(Ui& ui, const AutoTile& autoTile) {
    const int count = static_cast<int>(autoTile.rules.size());
    const auto button = [&](const char* glyph, const char* tip, bool enabled, const char* command,
                            Json::Object arguments) {
        ImGui::BeginDisabled(!enabled);
        const bool pressed = iconButton(glyph, tip);
        ImGui::EndDisabled();
        ImGui::SameLine(0, 0);
        if (pressed) {
            arguments.push_back({"autotile", autoTile.id});
            ui.calls.emplace_back(command, std::move(arguments));
        }
        return pressed;
    };
    TileRule fresh;
    fresh.pattern = {"???", "?#?", "???"};
    fresh.tiles = tilesForRule(ui, autoTile);
    const auto here = [&](const TileRule& rule) {
        Json::Object arguments = writeRule(rule);
        arguments.push_back({"to", selected_});
        return arguments;
    };
    button(icon::plus, "Add a rule above this one, with the picked tiles", true, "rule.add", here(fresh));
    button(icon::copy, "Duplicate the rule", count > 0, "rule.add",
           here(count > 0 ? autoTile.rules[selected_] : fresh));
    int step = 0;
    if (button(icon::up, "Try it earlier", selected_ > 0, "rule.move",
               {{"rule", selected_}, {"to", selected_ - 1}})) {
        step = -1;
    }
    if (button(icon::down, "Try it later", selected_ + 1 < count, "rule.move",
               {{"rule", selected_}, {"to", selected_ + 1}})) {
        step = 1;
    }
    button(icon::trash, "Delete the rule", count > 0, "rule.delete", {{"rule", selected_}});
    ImGui::NewLine();
    selected_ += step;
}

void RulesPanel::showList(Ui& ui, const AutoTile& autoTile, SheetPictures& pictures) {
    const float side = px(24);
    ListDrag drag("rule");
    for (int i = 0; i < std::ssize(autoTile.rules); ++i) {
        const TileRule& rule = autoTile.rules[i];
        const std::string name = rule.name.empty() ? fmt::format("Rule {}", i) : rule.name;
        ImGui::PushID(i);
        if (ImGui::Selectable("##rule", i == selected_, 0, {0, side})) {
            selected_ = i;
        }
        drag.addRow(name);
        if (contextMenu([&] { showRuleMenu(ui, autoTile, i); })) {
            selected_ = i;
        }
        ImGui::PopID();
        if (i == selected_ && std::exchange(revealed_, i) != i && !ImGui::IsItemVisible()) {
            ImGui::SetScrollHereY();
        }
        if (!ImGui::IsItemVisible()) {
            continue;
        }
        labelLastItem(name);
        const ImVec2 corner = {ImGui::GetItemRectMin().x + px(6),
                               ImGui::GetItemRectMin().y + (ImGui::GetItemRectSize().y - side) / 2};
        drawPattern(rule, {{corner.x, corner.y},
                           std::min(side / static_cast<double>(rule.pattern.size()), double{px(8)})});
        if (!rule.tiles.empty()) {
            pictures.drawTile(*tilesetNamed(ui.level(), autoTile.tileset), rule.tiles[0],
                              {corner.x + side + px(6), corner.y}, side);
        }
        textOnItem(2 * side + px(18), name, rule.enabled ? theme::text : theme::faint);
    }
    if (const std::optional<RowMove> move = drag.finish()) {
        ui.calls.push_back(
            {"rule.move", {{"autotile", autoTile.id}, {"rule", move->from}, {"to", move->to}}});
        selected_ = move->to;
    }
}

void RulesPanel::show(Ui& ui, SheetPictures& pictures) {
    followSelection(ui);
    const AutoTile* named = autoTileNamed(ui.level(), shown_);
    if (named == nullptr && !ui.level().autoTiles) {
        wrappedText("Rules choose a terrain's tiles. Add a tileset, pick a tile, and make a terrain with the "
                    "wand in Tiles.",
                    theme::faint);
        return;
    }
    const AutoTile& autoTile = named != nullptr ? *named : ui.level().autoTiles->front();
    const int last = std::max(static_cast<int>(autoTile.rules.size()) - 1, 0);
    selected_ = std::min(selected_, last);
    const Call call = {"rule.set", {{"autotile", autoTile.id}, {"rule", selected_}}};
    const TileRule* rule = autoTile.rules.empty() ? nullptr : &autoTile.rules[selected_];
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});

    ImGui::BeginChild("list", {px(190), 0});
    showAutoTileChoice(ui, autoTile);
    showListButtons(ui, autoTile);
    ImGui::BeginChild("rows");
    showList(ui, autoTile, pictures);
    ImGui::EndChild();
    ImGui::EndChild();

    const auto showPattern = [&] {
        if (TileRule changed = *rule; pattern_.show(ui.level(), autoTile, changed)) {
            Call& change = ui.calls.emplace_back(call);
            change.arguments.insert(change.arguments.end(), {{"values", toJsonList(changed.values)},
                                                             {"pattern", toJsonList(changed.pattern)}});
        }
    };
    ImGui::SameLine();
    const bool hasThreeColumns = ImGui::GetContentRegionAvail().x >= px(458);
    if (rule != nullptr && hasThreeColumns) {
        ImGui::BeginChild("pattern", {px(200), 0});
        showPattern();
        ImGui::EndChild();
        ImGui::SameLine();
    }

    ImGui::BeginChild("fields", {std::clamp(ImGui::GetContentRegionAvail().x, px(250), px(360)), 0});
    if (rule != nullptr && !hasThreeColumns) {
        ImGui::BeginChild("pattern", {px(200), std::max(ImGui::GetContentRegionAvail().y - px(36), px(110))},
                          false, ImGuiWindowFlags_NoScrollWithMouse);
        showPattern();
        ImGui::EndChild();
    }
    if (rule != nullptr) {
        ImGui::PushID(static_cast<int>(rule - autoTile.rules.data()));
        showRuleTiles(ui, autoTile, *rule, call, pictures);
        editFields(ui, *rule, call, fieldsBut(*rule, {"outside"}));
        showOutside(ui, *rule, call);
        ImGui::PopID();
        ImGui::Separator();
    }
    showAutoTileFields(ui, autoTile);
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

} // namespace scarp
