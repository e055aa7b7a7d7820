#pragma once

#include "core/base/result.h"

#include <concepts>
#include <cstdint>
#include <variant>
#include <vector>

namespace scarp {

/// A JSON value whose objects keep their order. It is the plain data behind files and commands, and keeps
/// nlohmann/json, which is slow to compile, inside json.cpp.
class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    /// An object that is already formatted. Long lists use it to save memory.
    struct Line {
        std::string text;
    };

    /// A whole number with more digits than a double holds, such as another tool's id. It reads as a double,
    /// and is written exactly.
    struct BigInteger {
        double rounded;
        std::uint64_t magnitude;
    };

    Json();
    Json(bool flag);
    Json(double number);
    template <std::integral Integer>
    Json(Integer number) : Json(static_cast<double>(number)) {}
    Json(std::string text);
    Json(std::string_view text);
    Json(const char* text);
    Json(Array items);
    Json(Object members);
    Json(Line line);
    Json(BigInteger number);

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    /// Null unless the value is a T: bool, double, std::string, Array, Object, Line or BigInteger.
    template <class T>
    [[nodiscard]] const T* as() const {
        if constexpr (std::same_as<T, double>) {
            if (const auto* big = std::get_if<BigInteger>(&value_)) {
                return &big->rounded;
            }
        }
        return std::get_if<T>(&value_);
    }

    [[nodiscard]] bool isNull() const { return value_.index() == 0; }

    /// Null if this is not an object, or has no such member.
    [[nodiscard]] const Json* find(std::string_view key) const;

private:
    std::variant<std::monostate, bool, double, std::string, Array, Object, Line, BigInteger> value_;
};

struct Json::Member {
    std::string key;
    Json value;
};

/// Accepts comments, trailing commas and a byte order mark. An error gives line and column, counting from
/// `firstLine`.
[[nodiscard]] Result<Json> parseJson(std::string_view text, int firstLine = 1);

/// On one line. Numbers take the fewest digits that read back the same, whatever the locale.
[[nodiscard]] std::string formatLine(const Json& value);

/// As a file: each member of the top object, and each object of a list, has a line of its own.
[[nodiscard]] std::string formatDocument(const Json& value);

} // namespace scarp
