#pragma once

#include "core/level/export_settings.h"

namespace scarp {

/// Rows of a form for the format and its options. Returns whether the format has changed.
bool showExportOptions(ExportSettings& settings);

} // namespace scarp
