#pragma once

#include "ui/panels/objects/form_fields.h"
#include "ui/panels/properties/properties.h"
#include "ui/panels/properties/target_list.h"

namespace scarp {

/// The inspector's form for the selected joints.
class JointForm {
public:
    /// `indices` are places in the level's joints. There must be one.
    void show(Ui& ui, std::span<const std::size_t> indices);

private:
    void showEnds(Ui& ui, const Joint& joint, const Call& call);

    TargetList objects_;
    PropertiesForm properties_;
};

/// For the form of objects: a button for each of their joints, or with many one for all, that selects it.
void showJointsOf(Ui& ui, std::span<const std::size_t> objects);

} // namespace scarp
