#include "core/editor/merge/lists.h"

#include "core/io/json/json.h"

namespace scarp {

std::string placeOf(std::string_view noun, const std::string& id) {
    return fmt::format("{} {}", noun, formatLine(id));
}

} // namespace scarp
