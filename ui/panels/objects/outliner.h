#pragma once

#include "ui/panels/objects/outliner_rows.h"
#include "ui/shell/ui.h"

namespace scarp {

/// A list of the level's objects and paths, by layer and group. A frame costs only the rows that are in
/// sight.
class Outliner {
public:
    static constexpr int buttonCount = 3;

    static void showButtons(Ui& ui);
    void show(Ui& ui);

private:
    void sync(const Level& level);
    void revealSelection(const Ui& ui, float rowHeight);
    void showRow(Ui& ui, std::size_t place);
    void select(Ui& ui, std::size_t place);
    void markDrop(Ui& ui, const OutlinerRow& row);

    std::string search_;
    OutlinerTree::Folds folds_;
    Level level_; // that the tree is of
    bool stale_ = true;
    OutlinerTree tree_;

    std::shared_ptr<const SelectedObjects> revealed_;
    bool clicked_ = false;   // the selection is the list's own doing
    std::size_t anchor_ = 0; // the row from which Shift+click selects
    std::vector<std::string> dragged_;
    int shownIn_ = 0; // a frame
};

} // namespace scarp
