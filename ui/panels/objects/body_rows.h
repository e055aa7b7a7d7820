#pragma once

#include "ui/panels/objects/form_summary.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {

// The rows that the forms of objects and of types have alike.

/// The size of one object or a type, and the numbers of its kind of shape.
void showShapeRows(Ui& ui, const FormSummary& summary);

/// What it is in play with the settings of that, then any `more` rows, and its kind and its colour.
void showKindRows(Ui& ui, const FormSummary& summary, const std::function<void()>& more = {});

/// The picture, and while `unfolded` a preview, its settings and the button that traces it.
void showSpriteRows(Ui& ui, const FormSummary& summary, SheetPictures& pictures, bool& unfolded);

/// Its body, a camera's lens, how a light shines, and any other field that has no row elsewhere.
void showPhysicsRows(Ui& ui, const FormSummary& summary, const std::function<void()>& afterBody = {});

void showIdRow(std::string_view id);

} // namespace scarp
