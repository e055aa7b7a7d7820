#pragma once

#include "ui/shell/ui.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {

/// Pictures of the level's types and prefabs. A click on one has the pointer place it.
class TypePalette {
public:
    static constexpr int buttonCount = 3;

    static void showButtons(Ui& ui);
    void show(Ui& ui, SheetPictures& pictures);

private:
    std::string search_;
    std::string revealed_; // the id of the entry that was last scrolled into sight
};

} // namespace scarp
