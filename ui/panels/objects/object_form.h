#pragma once

#include "ui/panels/machines/joint_form.h"
#include "ui/panels/objects/form_summary.h"
#include "ui/panels/properties/properties.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {

/// The inspector's form for the selected objects, paths and joints.
class ObjectForm {
public:
    void show(Ui& ui, SheetPictures& pictures);

private:
    void showChoice(Ui& ui);
    void showObjects(Ui& ui, SheetPictures& pictures);
    void showPaths(Ui& ui);

    // The summaries are kept while these stay the same.
    std::shared_ptr<const SelectedObjects> selected_;
    Level level_;
    FormSummary objects_;
    FormSummary paths_;

    TargetList choices_;
    PropertiesForm objectProperties_;
    PropertiesForm pathProperties_;
    JointForm joints_;
    bool showsSprite_ = false;
};

} // namespace scarp
