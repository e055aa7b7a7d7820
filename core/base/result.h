#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace scarp {

/// Why some input was refused, in words for the person who supplied it.
struct Error {
    std::string message;
};

/// A value, or the reason that there is none. Bad input ends here; broken invariants end in SCARP_CHECK.
template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

/// Says where a failure happened, as "place: cause". Success passes through.
template <class T>
[[nodiscard]] Result<T> within(std::string_view place, Result<T> result) {
    if (!result) {
        return fail("{}: {}", place, result.error().message);
    }
    return result;
}

} // namespace scarp

/// Returns from the calling function if `result` holds an error.
#define SCARP_TRY(result)                                                                                    \
    if (const auto& tried = (result); !tried) {                                                              \
        return tl::unexpected(tried.error());                                                                \
    }
