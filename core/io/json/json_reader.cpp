#include "core/io/json/json_reader.h"

#include "core/base/text.h"

namespace scarp {
namespace {

std::string summary(const Json& value) {
    if (value.as<Json::Array>() != nullptr) {
        return "a list";
    }
    if (value.as<Json::Object>() != nullptr) {
        return "an object";
    }
    const std::string text = formatLine(value);
    return text.size() <= 40 ? text : "a long text";
}

} // namespace

template <class T>
const T* JsonReader::expect(std::string_view what) const {
    const T* typed = value_ != nullptr ? value_->as<T>() : nullptr;
    if (typed == nullptr) {
        refuse(value_ != nullptr ? fmt::format("expected {}, found {}", what, summary(*value_))
                                 : fmt::format("missing; expected {}", what));
    }
    return typed;
}

JsonReader JsonReader::child(const Json* value, std::string path) const {
    JsonReader reader = *this;
    reader.value_ = value;
    reader.path_ = std::move(path);
    return reader;
}

JsonReader JsonReader::operator[](std::string_view key) const {
    const Json* member = expect<Json::Object>("an object") != nullptr ? value_->find(key) : nullptr;
    return child(member, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

bool JsonReader::flag() const {
    const auto* flag = expect<bool>("true or false");
    return flag != nullptr && *flag;
}

double JsonReader::number(Between range) const {
    const auto* number = expect<double>("a number");
    if (number == nullptr) {
        return range.low;
    }
    if (*number >= range.low && *number <= range.high) {
        return *number;
    }
    refuse(fmt::format("must be from {} to {}, not {}", range.low, range.high, *number));
    return range.low;
}

int JsonReader::integer(int low, int high) const {
    const double value = number({static_cast<double>(low), static_cast<double>(high)});
    if (value != std::floor(value)) {
        refuse(fmt::format("must be a whole number, not {}", value));
    }
    return static_cast<int>(value);
}

const std::string& JsonReader::text() const {
    static const std::string nothing;
    const auto* text = expect<std::string>("text");
    return text != nullptr ? *text : nothing;
}

Color JsonReader::color() const {
    return accept(parseColor(text()));
}

Point JsonReader::point(Between range) const {
    const std::vector<JsonReader> xy = tuple(2, "[x, y]");
    return {xy[0].number(range), xy[1].number(range)};
}

std::size_t JsonReader::choice(std::span<const std::string_view> names) const {
    const std::string& name = text();
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        refuse(fmt::format("\"{}\" is not known; {}", name, suggestName(name, names)));
        return 0;
    }
    return found - names.begin();
}

std::vector<JsonReader> JsonReader::items() const {
    std::vector<JsonReader> readers;
    if (const auto* items = expect<Json::Array>("a list")) {
        for (const Json& item : *items) {
            readers.push_back(child(&item, fmt::format("{}[{}]", path_, readers.size())));
        }
    }
    return readers;
}

std::vector<JsonReader> JsonReader::itemsIfAny() const {
    return present() && !value_->isNull() ? items() : std::vector<JsonReader>();
}

std::size_t JsonReader::size() const {
    const auto* items = expect<Json::Array>("a list");
    return items != nullptr ? items->size() : 0;
}

JsonReader JsonReader::item(std::size_t index) const {
    return child(index < size() ? &(*value_->as<Json::Array>())[index] : nullptr,
                 fmt::format("{}[{}]", path_, index));
}

std::vector<std::string_view> JsonReader::keys() const {
    std::vector<std::string_view> keys;
    if (const auto* members = expect<Json::Object>("an object")) {
        for (const Json::Member& member : *members) {
            keys.emplace_back(member.key);
        }
    }
    return keys;
}

std::vector<JsonReader> JsonReader::tuple(std::size_t count, std::string_view form) const {
    std::vector<JsonReader> readers;
    if (expect<Json::Array>(form) != nullptr) {
        readers = items();
    }
    if (readers.size() != count) {
        refuse(fmt::format("expected {}, found a list of {}", form, readers.size()));
        readers.resize(count, child(nullptr, path_));
    }
    return readers;
}

void JsonReader::allowOnly(std::span<const std::string_view> keys) const {
    if (const auto* members = expect<Json::Object>("an object")) {
        for (const Json::Member& member : *members) {
            if (std::find(keys.begin(), keys.end(), member.key) == keys.end()) {
                refuse(
                    fmt::format("there is no field \"{}\"; {}", member.key, suggestName(member.key, keys)));
                return;
            }
        }
    }
}

void JsonReader::refuse(std::string_view cause) const {
    if (!*problem_) {
        *problem_ = Error{fmt::format("{}{}{}", path_, path_.empty() ? "" : ": ", cause)};
    }
}

JsonReader JsonReader::detached() const {
    JsonReader reader = *this;
    reader.problem_ = std::make_shared<std::optional<Error>>();
    return reader;
}

JsonReader JsonReader::ofFile() const {
    JsonReader reader = *this;
    reader.ofFile_ = true;
    return reader;
}

Result<> JsonReader::status() const {
    if (*problem_) {
        return tl::unexpected(**problem_);
    }
    return {};
}

} // namespace scarp
