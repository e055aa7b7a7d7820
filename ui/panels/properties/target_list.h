#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// A drop-down list of objects or paths, with a search. One instance serves any number of them.
class TargetList {
public:
    enum class Scope : std::uint8_t { Objects, ProjectObjects, Paths };

    /// Returns what was picked: an id, which is empty for none, or something in another level. `none` shows
    /// while `current` names nothing.
    [[nodiscard]] std::optional<PropertyValue> show(const Workspace& workspace, Scope scope,
                                                    const PropertyValue& current, std::string_view none);

private:
    void showLevelChoice(const Workspace& workspace);
    template <class List>
    [[nodiscard]] std::optional<std::string> showItems(const List& items, std::string_view current,
                                                       bool searchAgain);

    std::string level_; // the name of the one that is listed, or empty for the open one
    std::string search_;
    std::vector<std::size_t> matches_;
};

/// "Bat (bat3)", or only the id if that is its name too.
[[nodiscard]] std::string nameWithId(std::string_view name, std::string_view id);

/// Whether `words` has `lowerCaseSearch` in it, in either case.
[[nodiscard]] bool matchesSearch(std::string_view words, std::string_view lowerCaseSearch);

} // namespace scarp
