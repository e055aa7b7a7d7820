#include "core/editor/project/project.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/files/choice_dialog.h"
#include "ui/dialogs/files/file_browser.h"
#include "ui/widgets/widget_context.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// Adds the file's path to `call`, as the argument `key`.
std::unique_ptr<Dialog> askForFile(const char* title, Call call, const char* key, const Path& folder,
                                   std::vector<std::string> extensions) {
    const auto callFor = [call = std::move(call), key](const Workspace&, const Path& path) {
        Call whole = call;
        whole.arguments.push_back({key, path.string()});
        return whole;
    };
    return fileChoiceDialog({title, "Open", folder, std::move(extensions), callFor});
}

class WriteDialog final : public Dialog {
public:
    struct Purpose {
        std::string command;
        const char* title;
        const char* action;
        Path suggestion;
        Path own; ///< a file that may be replaced without asking
    };

    WriteDialog(Purpose purpose, Continuation continuation)
        : Dialog(purpose.title, 620), purpose_(std::move(purpose)),
          browser_(purpose_.suggestion, {purpose_.suggestion.extension().string()}),
          continuation_(std::move(continuation)) {
        browser_.allowNewFolders();
    }

    [[nodiscard]] bool isWorking() const override { return browser_.isWorking(); }

private:
    [[nodiscard]] Path withExtension(Path path) const {
        return path.extension() == purpose_.suggestion.extension() ? path
                                                                   : path += purpose_.suggestion.extension();
    }

    void showContents(Workspace& workspace) override {
        const bool doubleClicked = browser_.show();
        const Path path = withExtension(browser_.choice());
        setSubject({path});
        const bool warned = path == warnedOf_;
        if (warned) {
            wrappedText(fmt::format("{} is already there. Replace it?", path.filename().string()),
                        theme::accent);
        }
        const bool accepted =
            showButtons(warned ? "Replace" : purpose_.action, browser_.hasName()) || doubleClicked;
        if (!accepted || !browser_.accept()) {
            return;
        }
        if (std::error_code ignored; !warned && exists(path, ignored) && !isSameFile(path, purpose_.own)) {
            warnedOf_ = path;
        } else {
            attempt(workspace, {purpose_.command, {{"path", path.string()}}}, continuation_);
        }
    }

    Purpose purpose_;
    FileBrowser browser_;
    Continuation continuation_;
    Path warnedOf_;
};

} // namespace

Path folderOfWork(const Workspace& workspace) {
    const DocumentFile& file = workspace.document.file;
    const bool onlyProjectHasFile =
        workspace.project && !workspace.project->isUntitled() && file.path.empty();
    return (onlyProjectHasFile ? workspace.project->path : file.namedLike("")).parent_path();
}

Path folderOfImages(const Workspace& workspace) {
    const Path& last = WidgetContext::current().imageFolder;
    return last.empty() ? folderOfWork(workspace) : last;
}

std::unique_ptr<Dialog> openDialog(const Workspace& workspace) {
    std::vector<std::string> extensions = importExtensions();
    extensions.emplace_back(".scarp");
    extensions.emplace_back(projectExtension);
    return askForFile("Open a level, a project, an image or a map", Call("file.open"), "path",
                      folderOfWork(workspace), std::move(extensions));
}

std::unique_ptr<Dialog> addLevelDialog(const Workspace& workspace) {
    return askForFile("Add a level to the project", Call("project.add"), "path", folderOfWork(workspace),
                      {".scarp"});
}

std::unique_ptr<Dialog> replayDialog(const Workspace& workspace) {
    return askForFile("Replay a play-through", Call("play.replay"), "path", folderOfWork(workspace),
                      {".jsonl"});
}

std::unique_ptr<Dialog> imageDialog(const Workspace& workspace, const char* title, Call call,
                                    const char* key) {
    return askForFile(title, std::move(call), key, folderOfImages(workspace), imageExtensions());
}

std::unique_ptr<Dialog> writeDialog(const Workspace& workspace, std::string_view id,
                                    Continuation continuation) {
    const Document& document = workspace.document;
    WriteDialog::Purpose purpose = {std::string(id), "Save the level", "Save",
                                    document.file.namedLike(".scarp"), document.file.path};
    if (document.file.changedOnDisk()) {
        purpose.title = "Save the level: another program has changed its file";
        purpose.own.clear();
    }
    if (id == "project.new") {
        purpose = {"project.new",
                   "Make a project of this level",
                   "Create",
                   folderOfWork(workspace) / "game.scarp-project",
                   {}};
    } else if (id == "file.saveAs" && workspace.project && workspace.project->isUntitled()) {
        purpose = {"file.saveAs",
                   "Save the project, and its levels beside it",
                   "Save",
                   workspace.project->importedFrom.parent_path() / workspace.project->path.filename(),
                   {}};
    } else if (id == "file.saveAs" && workspace.project) {
        purpose = {"file.saveAs",
                   "Save a copy of the project and its levels, in another folder",
                   "Save",
                   workspace.project->path,
                   {}};
    } else if (id == "file.savePlay") {
        purpose = {"file.savePlay",
                   "Save the play-through as a script",
                   "Save",
                   document.file.namedLike(".play.jsonl"),
                   {}};
    } else if (id == "file.saveTrace") {
        purpose = {
            "file.saveTrace", "Save a Chrome trace", "Save", document.file.namedLike(".trace.json"), {}};
    }
    return std::make_unique<WriteDialog>(std::move(purpose), std::move(continuation));
}

} // namespace scarp
