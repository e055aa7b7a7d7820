#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The part of the inspector that lists, edits, adds and removes custom properties.
class PropertiesForm {
public:
    /// `call` is the command that sets the fields of whatever has them.
    void show(Ui& ui, const Properties& properties, const Call& call);

private:
    void open(const Property& property);
    void showDefinition(Ui& ui, const Properties& properties, const Call& call);

    Property draft_;         // the one whose name and type are being set
    std::string original_;   // its name before that; empty for a new one
    std::string choices_;    // with commas between them
    int framesToReveal_ = 0; // until the list is scrolled to a row that has been added
};

/// A drop-down list of the level's objects. Returns the id that was picked, which is empty for `none`.
[[nodiscard]] std::optional<std::string> pickObject(const Level& level, std::string_view current,
                                                    const char* none);

} // namespace scarp
