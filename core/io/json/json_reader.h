#pragma once

#include "core/base/drawing/color.h"
#include "core/base/geometry.h"
#include "core/io/json/json.h"
#include "core/level/fields.h"

#include <memory>
#include <optional>
#include <span>

namespace scarp {

/// A place in a JSON value that someone else wrote.
///
/// Asking for something that is missing, of the wrong type or out of range gives a harmless value, and the
/// first such problem is kept with its path. So read everything, then look at status() once.
/// The Json must outlive the reader and those that it hands out.
class JsonReader {
public:
    explicit JsonReader(const Json& value)
        : value_(&value), problem_(std::make_shared<std::optional<Error>>()) {}

    [[nodiscard]] JsonReader operator[](std::string_view key) const;
    [[nodiscard]] bool present() const { return value_ != nullptr; }
    [[nodiscard]] const Json* value() const { return value_; }

    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(Between range) const;
    [[nodiscard]] int integer(int low, int high) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] Color color() const;
    [[nodiscard]] Point point(Between range) const;

    /// The index of the text in `names`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

    [[nodiscard]] std::vector<JsonReader> items() const;
    /// As items(), but a list that is missing or null has none.
    [[nodiscard]] std::vector<JsonReader> itemsIfAny() const;

    /// One place in a list, which saves making readers for all of a long one.
    [[nodiscard]] JsonReader item(std::size_t index) const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<std::string_view> keys() const;

    /// A list of exactly `count` values; `form` shows it in the error, as in "[x, y]".
    [[nodiscard]] std::vector<JsonReader> tuple(std::size_t count, std::string_view form) const;

    /// Refuses members with other names, since a mistyped option would otherwise be ignored.
    void allowOnly(std::span<const std::string_view> keys) const;

    /// Records a problem at this place, unless there already is one.
    void refuse(std::string_view cause) const;

    /// Records the result's error, if it has one.
    void check(const Result<>& result) const {
        if (!result) {
            refuse(result.error().message);
        }
    }

    /// The result's value, or else a default one and a problem at this place.
    template <class T>
    [[nodiscard]] T accept(Result<T> result) const {
        if (!result) {
            refuse(result.error().message);
            return T();
        }
        return std::move(*result);
    }

    /// For work that went on with the harmless values: if it failed, the first problem here is the real
    /// cause.
    template <class T>
    [[nodiscard]] Result<T> explain(Result<T> result) const {
        if (!result && *problem_ && !result.error().message.ends_with((*problem_)->message)) {
            return tl::unexpected(**problem_);
        }
        return result;
    }

    /// The same place, whose problems are kept apart from this reader's.
    [[nodiscard]] JsonReader detached() const;

    /// The same place, as part of a file. A command refuses a field that it does not know, but a file may
    /// come from a later version or another tool.
    [[nodiscard]] JsonReader ofFile() const;
    [[nodiscard]] bool isOfFile() const { return ofFile_; }

    [[nodiscard]] Result<> status() const;

private:
    template <class T>
    const T* expect(std::string_view what) const;
    [[nodiscard]] JsonReader child(const Json* value, std::string path) const;

    const Json* value_;
    std::string path_;
    bool ofFile_ = false;
    std::shared_ptr<std::optional<Error>> problem_;
};

} // namespace scarp
