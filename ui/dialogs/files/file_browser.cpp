#include "ui/dialogs/files/file_browser.h"

#include "core/base/text.h"
#include "core/editor/icons.h"
#include "core/io/platform/system.h"
#include "ui/widgets/widget_context.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// Explorer's "Copy as path" puts quotes round it.
Path pathTyped(std::string typed) {
    if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"')) {
        typed = typed.substr(1, typed.size() - 2);
    }
    return typed == "~" || typed.starts_with("~/")
               ? homeFolder() / typed.substr(std::min<std::size_t>(2, typed.size()))
               : Path(typed);
}

} // namespace

FileBrowser::FileBrowser(const Path& start, std::vector<std::string> extensions)
    : extensions_(std::move(extensions)) {
    std::error_code error;
    const Path place = absolute(start.empty() ? "." : start, error);
    const bool isFolder = is_directory(place, error);
    enter(isFolder ? place : place.parent_path());
    name_ = isFolder ? "" : place.filename().string();
}

void FileBrowser::enter(const Path& folder) {
    folder_ = absoluteOf(folder / "name").parent_path();

    entries_.clear();
    const Result<std::vector<std::string>> names = namesIn(folder_);
    for (const std::string& name : names.value_or(std::vector<std::string>())) {
        std::error_code ignored;
        const bool isFile = !is_directory(folder_ / name, ignored);
        const std::string extension = lowerCase(Path(name).extension().string());
        const bool isWanted = extensions_.empty() || std::ranges::count(extensions_, extension) > 0;
        if (!name.starts_with('.') && (!isFile || isWanted)) {
            const std::uintmax_t bytes = file_size(folder_ / name, ignored);
            entries_.push_back({isFile, lowerCase(name), name, ignored ? 0 : bytes});
        }
    }
    for (const Path& drive : folder_.has_relative_path() ? std::vector<Path>() : drives()) {
        entries_.push_back({false, "", drive.string(), 0});
    }
    std::sort(entries_.begin(), entries_.end());
    problem_ = names ? "" : "This folder cannot be read: " + names.error().message;
}

Path FileBrowser::choice() const {
    return (folder_ / pathTyped(name_)).lexically_normal();
}

std::optional<Path> FileBrowser::accept() {
    focusName_ = true;
    if (std::error_code error; is_directory(choice(), error)) {
        enter(choice());
        name_.clear();
        return std::nullopt;
    }
    if (!makesFolders_ &&
        std::ranges::count(imageExtensions(), lowerCase(choice().extension().string())) > 0) {
        WidgetContext::current().imageFolder = choice().parent_path();
    }
    return choice();
}

void FileBrowser::drawEntry(const Entry& entry) {
    const Thumbnails::Thumbnail* thumbnail = entry.isFile ? thumbnails_.of(folder_ / entry.name) : nullptr;
    std::string details;
    if (thumbnail != nullptr && !thumbnail->picture.empty()) {
        const ImVec2 corner = ImGui::GetItemRectMin();
        thumbnail->picture.drawWithin({corner.x + px(6), corner.y + px(2)},
                                      {corner.x + px(62), ImGui::GetItemRectMax().y - px(2)}, theme::hovered);
        details = fmt::format("{} × {}     ", thumbnail->size.x, thumbnail->size.y);
    } else {
        textOnItem(px(26), entry.isFile ? icon::file : icon::folder,
                   entry.isFile ? theme::faint : theme::accent);
    }
    if (entry.isFile) {
        details += withCommas(static_cast<std::int64_t>((entry.bytes + 1023) / 1024)) + " KiB";
    }
    const float width = ImGui::CalcTextSize(details.c_str()).x + px(10);
    textOnItem(px(72), entry.name, theme::text, width + px(10));
    textOnItem(ImGui::GetItemRectSize().x - width, details, theme::faint);
}

bool FileBrowser::showEntries() {
    thumbnails_.collect();
    bool accepted = false;
    std::optional<Path> destination;
    if (std::exchange(typed_, false)) {
        const std::string start = lowerCase(name_);
        const auto found = std::ranges::find_if(
            entries_, [&](const Entry& entry) { return entry.sortKey.starts_with(start); });
        if (found != entries_.end()) {
            ImGui::SetScrollY(static_cast<float>(found - entries_.begin()) *
                              (px(34) + ImGui::GetStyle().ItemSpacing.y));
        }
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Entry& entry = entries_[i];
            ImGui::PushID(i);
            if (ImGui::Selectable("##entry", entry.name == name_,
                                  ImGuiSelectableFlags_AllowDoubleClick |
                                      ImGuiSelectableFlags_DontClosePopups,
                                  {0, px(34)})) {
                const bool doubleClicked = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
                if (entry.isFile) {
                    name_ = entry.name;
                    accepted = doubleClicked;
                } else if (doubleClicked) {
                    destination = folder_ / entry.name;
                }
            }
            ImGui::PopID();
            drawEntry(entry);
        }
    }
    if (entries_.empty() && problem_.empty() && !wantsFolder_) {
        wrappedText(fmt::format("No {} files here.", extensions_.size() == 1 ? extensions_[0] : "suitable"),
                    theme::faint);
    } else if (entries_.empty()) {
        wrappedText(problem_, theme::bad);
    }
    if (destination) {
        enter(*destination);
        ImGui::SetScrollY(0);
    }
    return accepted;
}

void FileBrowser::setExtension(std::string_view extension) {
    extensions_ = {std::string(extension)};
    if (hasName() && !wantsFolder_) {
        name_ = Path(name_).replace_extension(extension).string();
    }
    enter(Path(folder_));
}

void FileBrowser::showNewFolder() {
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::plus, "A new folder")) {
        newFolder_.clear();
        newFolderError_.clear();
        ImGui::OpenPopup("new folder");
    }
    if (!beginForm("new folder")) {
        return;
    }
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(px(240));
    const bool entered =
        textField("##folder", newFolder_, "The new folder's name", ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if ((primaryButton("Create") || entered) && !newFolder_.empty()) {
        std::error_code error;
        create_directories(folder_ / newFolder_, error);
        if (!error) {
            newFolderError_.clear();
            enter(folder_ / newFolder_);
            focusName_ = true;
            ImGui::CloseCurrentPopup();
        } else if (lastWritten(folder_ / newFolder_)) {
            newFolderError_ = "A file has that name.";
        } else {
            newFolderError_ = "It cannot be made: " + error.message();
        }
    }
    if (!newFolderError_.empty()) {
        text(newFolderError_, theme::bad);
    }
    ImGui::EndPopup();
}

bool FileBrowser::show(float reservedHeight) {
    if (iconButton(icon::up, "The folder above")) {
        enter(folder_.parent_path());
    }
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::home, "Your home folder")) {
        enter(homeFolder());
    }
    if (makesFolders_) {
        showNewFolder();
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(fitted(folder_.string(), ImGui::GetContentRegionAvail().x), theme::faint);

    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::packed(theme::bar));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    ImGui::BeginChild(
        "entries",
        {0, std::max(std::min(ImGui::GetIO().DisplaySize.y - px(220), px(400)) - reservedHeight, px(60))},
        true);
    const bool accepted = showEntries();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();

    if (std::exchange(focusName_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    typed_ = textField("##name", name_,
                       wantsFolder_ ? "This folder, or the name of one in it" : "A file name, or a path",
                       ImGuiInputTextFlags_AutoSelectAll);
    return accepted;
}

} // namespace scarp
