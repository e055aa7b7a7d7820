#include "ui/panels/bars/banners.h"

#include "core/editor/icons.h"
#include "core/level/definitions/tileset.h"
#include "ui/shell/regions.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

void showHeldExport(Ui& ui, ScreenRect& room) {
    const Path& target = ui.workspace.document.file.heldExport;
    if (target.empty()) {
        return;
    }
    const Region region("export", cut(room, Side::Top, px(36)), Region::Kind::Bar, theme::selected);
    if (primaryButton("Allow")) {
        ui.triggers.emplace_back("export.allow");
    }
    ImGui::SameLine();
    if (textButton("Not now")) {
        ui.calls.emplace_back("export.refuse");
    }
    ImGui::SameLine();
    text(
        fitted("This level asks to export on save, to " + target.string(), ImGui::GetContentRegionAvail().x));
    tooltip(target.string());
}

void showHints(Ui& ui, ScreenRect& room) {
    const Document& document = ui.workspace.document;
    if (!ui.preferences.showsHints || ui.workspace.project || !document.file.path.empty() ||
        !document.file.source.empty() || !ui.workspace.view().showsEditingAids) {
        return;
    }
    const Region region("hints", cut(room, Side::Top, px(36)), Region::Kind::Bar, theme::bar);
    if (primaryButton("Play")) {
        ui.triggers.emplace_back("play");
    }
    ImGui::SameLine();
    if (textButton("More samples")) {
        ui.triggers.emplace_back("file.samples");
    }
    ImGui::SameLine();
    const bool flat = ui.level().settings.gravity == Point();
    const std::string keys =
        keyHints(ui.workspace, {{"play", flat ? "plays from inside" : "plays"},
                                {flat ? "tool.place" : "file.export", flat ? "places shapes" : "exports"},
                                {"help.keys", "lists the keys"}});
    text(fitted("Drag to build, and with the right button to dig  ·  " + keys,
                ImGui::GetContentRegionAvail().x - px(40)),
         theme::faint);
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - px(8));
    if (iconButton(icon::close, "Hide these hints; the Help menu brings them back")) {
        ui.preferences.showsHints = false;
    }
}

} // namespace

void Banners::show(Ui& ui, ScreenRect& room) {
    showChangedSources(ui, room);
    showHeldExport(ui, room);
    showHints(ui, room);
}

void Banners::showChangedSources(Ui& ui, ScreenRect& room) {
    // The bar must not come in under a drag, since it moves the view.
    if (!ui.tools.gesture) {
        changedSources_ = sources_.changed(ui.workspace.level());
    }
    const std::vector<Path>& changed = changedSources_;
    if (changed.empty() || !ui.workspace.view().showsEditingAids) {
        return;
    }
    // A tileset has no edits to lose, so there is nothing to ask.
    const auto isTileset = [&](const Path& path) {
        return std::ranges::any_of(tilesetsOf(ui.workspace.level()), [&](const Tileset& tileset) {
            return tileset.sheet->source.path == path;
        });
    };
    if (std::ranges::all_of(changed, isTileset)) {
        if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && !ImGui::IsAnyItemActive() &&
            !ui.tools.gesture) {
            ui.triggers.emplace_back("images.reload");
            sources_.ignore(); // or it would come back after an undo
        }
        return;
    }
    const Region region("sources", cut(room, Side::Top, px(36)), Region::Kind::Bar, theme::selected);
    if (primaryButton("Reload")) {
        ui.triggers.emplace_back("images.reload");
    }
    tooltip("Takes the new image wherever you have not edited the layer",
            keyOf(ui.workspace, "images.reload"));
    ImGui::SameLine();
    if (textButton("Replace")) {
        ui.callToLaunch = {"images.reload", {{"keepEdits", false}}};
    }
    tooltip("Takes all of the new image, and drops your edits to the layer. Undo brings them back.");
    ImGui::SameLine();
    if (textButton("Ignore")) {
        sources_.ignore();
    }
    ImGui::SameLine();
    const std::string others =
        changed.size() > 1 ? fmt::format(" and {} more have", changed.size() - 1) : " has";
    text(fitted(changed[0].filename().string() + others + " changed on disk. Reloading keeps your edits.",
                ImGui::GetContentRegionAvail().x));
}

} // namespace scarp
