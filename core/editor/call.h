#pragma once

#include "core/io/json.h"

namespace scarp {

/// A command with its arguments.
struct Call {
    std::string id;
    Json::Object arguments = {};
};

} // namespace scarp
