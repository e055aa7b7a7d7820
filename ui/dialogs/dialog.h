#pragma once

#include "core/editor/command.h"

namespace scarp {

class Dialog;

/// What to do once a question has been answered. It may open a dialog of its own.
using Continuation = std::function<std::unique_ptr<Dialog>(Workspace&)>;

/// A modal window that gathers a command's arguments. It runs the command itself, so that it can stay open
/// and show the reason if that fails.
class Dialog {
public:
    virtual ~Dialog() = default;

    /// Returns true when it has closed, and then sets `next` to the dialog that follows it, if any.
    [[nodiscard]] bool show(Workspace& workspace, std::unique_ptr<Dialog>& next);

    /// Whether it needs frames even without input.
    [[nodiscard]] virtual bool isWorking() const { return false; }

    /// While this is true, the next key goes to takeKey() and nowhere else.
    [[nodiscard]] virtual bool wantsKey() const { return false; }
    virtual void takeKey(Workspace& /*workspace*/, std::string_view /*key*/) {}

protected:
    /// `width` is on an ordinary display.
    Dialog(std::string title, float width) : title_(std::move(title)), width_(width) {}

    virtual void showContents(Workspace& workspace) = 0;

    /// The last error, then Cancel and the action. Returns whether the action was chosen, by click or Enter.
    /// With no action there is only a Close button.
    bool showButtons(const char* action, bool enabled = true);

    /// Runs a command, closes, and goes on to `continuation`. If the command fails, it stays open and shows
    /// why.
    void attempt(Workspace& workspace, const Call& call, const Continuation& continuation = {});

    void close(std::unique_ptr<Dialog> next = nullptr);

    /// Says which files an error would be about. When they change, the last error goes.
    void setSubject(std::vector<Path> files);

    std::string error;

private:
    std::string title_;
    float width_;
    int framesShown_ = 0;
    bool closed_ = false;
    bool hadPopup_ = false; // when this frame began
    std::unique_ptr<Dialog> next_;
    std::vector<Path> subject_;
};

} // namespace scarp
