#pragma once

#include "ui/panels/objects/form_summary.h"
#include "ui/panels/properties/target_list.h"

namespace scarp {

// The rows in which objects name other things of their level. Each shows only where it applies.

void showPathRow(Ui& ui, const FormSummary& summary, TargetList& list);

/// What triggers a switch or a goal, and a switch's targets.
void showTriggerRows(Ui& ui, const FormSummary& summary, TargetList& list);

} // namespace scarp
