#pragma once

#include "core/io/json/json.h"

namespace scarp {

/// A command with its arguments.
struct Call {
    std::string id;
    Json::Object arguments;

    Call(std::string command, Json::Object given = {})
        : id(std::move(command)), arguments(std::move(given)) {}
};

} // namespace scarp
