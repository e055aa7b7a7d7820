#pragma once

#include "core/base/drawing/image.h"
#include "core/level/level.h"
#include "tests/support/process.h"

#include <functional>

namespace scarp::test {

/// Waits, for up to half a minute, until something is true.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// The real editor, on an X server of its own, which it fills.
class Window {
public:
    /// The screen is 1280x720 times `scale`, and says so as desktops do.
    Window(const Scratch& folder, Words arguments, double scale = 1);

    /// Runs xdotool with these words, which are split at spaces.
    void act(std::string_view words) const;

    /// Clicks the control with this label, once it is in sight and has stopped moving.
    void click(std::string_view label) const;

    void type(const std::string& text) const;

    [[nodiscard]] Image screenshot() const;

    /// Waits until the picture has stopped changing, and returns it.
    [[nodiscard]] Image settled() const;

    [[nodiscard]] bool titleBecomes(std::string_view title) const;

    /// How often the editor's main thread has gone to sleep, and so how often it has woken.
    [[nodiscard]] long wakeUps() const;

    /// What the editor left for its next run.
    [[nodiscard]] std::string remembered() const { return private_.read("scarp/arrangement.json"); }

    [[nodiscard]] Outcome waitForExit() { return editor_->wait(); }

private:
    [[nodiscard]] Outcome onDisplay(Words words, std::string_view input = "") const;

    Scratch private_;
    std::string display_;
    std::unique_ptr<Process> server_;
    std::unique_ptr<Process> editor_;
};

} // namespace scarp::test
