#pragma once

#include "core/editor/editor.h"
#include "ui/input.h"

namespace scarp {

/// The keys that steer the character. In play they come before the commands that they otherwise stand for.
class PlayKeys {
public:
    /// Returns whether it took the event. `covered` says that a dialog or a field has the keyboard.
    bool handle(Editor& editor, const InputEvent& event, bool covered);

    /// Steers as the keys that are down say, if that is news.
    void steer(Editor& editor) const;

private:
    std::set<std::string> down_;
};

} // namespace scarp
