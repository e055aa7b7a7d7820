#include "core/io/json/json.h"

#include "core/base/check.h"
#include "core/base/limits.h"
#include "core/io/text/git_marks.h"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace scarp {
namespace {

/// Builds a Json from the parser's events, which is how nesting is limited before it can use up the stack.
class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Json root;
    std::string problem;
    std::optional<std::size_t> problemOffset;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override {
        return value < 0 ? addInteger(value, 0 - static_cast<std::uint64_t>(value))
                         : addInteger(value, value);
    }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value, value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::string(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_array() override { return close(std::move(open_.back().items)); }

    bool key(string_t& key) override {
        open_.back().members.push_back({key, {}});
        return true;
    }

    bool end_object() override {
        std::vector<std::string_view> keys;
        for (const Json::Member& member : open_.back().members) {
            keys.push_back(member.key);
        }
        std::sort(keys.begin(), keys.end());
        if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end()) {
            problem = fmt::format("an object has the field \"{}\" twice", *twice);
            return false;
        }
        return close(std::move(open_.back().members));
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // Of the library's message, only the cause: not its id, its position, or the text that it last read.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        problem = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 160));
        problemOffset = offset;
        return false;
    }

private:
    struct Container {
        bool isObject;
        Json::Array items;
        Json::Object members;
    };

    bool add(Json value) {
        if (open_.empty()) {
            root = std::move(value);
        } else if (open_.back().isObject) {
            open_.back().members.back().value = std::move(value);
        } else {
            open_.back().items.push_back(std::move(value));
        }
        return true;
    }

    bool addInteger(std::integral auto value, std::uint64_t magnitude) {
        if (magnitude >> std::numeric_limits<double>::digits != 0) {
            return add(Json::BigInteger{static_cast<double>(value), magnitude});
        }
        return add(value);
    }

    bool open(bool isObject) {
        if (open_.size() == limits::jsonDepth) {
            problem = fmt::format("lists and objects are nested more than {} deep", limits::jsonDepth);
            return false;
        }
        open_.push_back({isObject, {}, {}});
        return true;
    }

    bool close(Json value) {
        open_.pop_back();
        return add(std::move(value));
    }

    std::vector<Container> open_;
};

/// Where the string that opens at `quote` closes, or the end of the text.
std::size_t closingQuote(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

/// With a space in place of each comma that only comments and blanks separate from a closing bracket.
/// None if there is no such comma.
std::optional<std::string> withoutTrailingCommas(std::string_view text) {
    std::optional<std::string> cleaned;
    std::size_t comma = std::string_view::npos;
    char last = ',';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const std::string_view end = rest[1] == '/' ? "\n" : "*/";
            at = std::min(text.find(end, at + 2), text.size()) + end.size() - 1;
        } else if (static_cast<unsigned char>(rest[0]) > ' ') {
            if ((rest[0] == ']' || rest[0] == '}') && comma != std::string_view::npos) {
                if (!cleaned) {
                    cleaned.emplace(text);
                }
                (*cleaned)[comma] = ' ';
            }
            const bool followsValue = last != ',' && last != '[' && last != '{';
            comma = rest[0] == ',' && followsValue ? at : std::string_view::npos;
            last = rest[0];
            if (last == '"') {
                at = closingQuote(text, at);
            }
        }
    }
    return cleaned;
}

void appendText(std::string& out, const std::string& text) {
    if (std::all_of(text.begin(), text.end(),
                    [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

bool needsLines(const Json& value) {
    if (const auto* items = value.as<Json::Array>()) {
        return !items->empty() && (items->front().as<Json::Object>() || items->front().as<Json::Line>());
    }
    const auto* members = value.as<Json::Object>();
    return members != nullptr &&
           std::any_of(members->begin(), members->end(),
                       [](const Json::Member& member) { return needsLines(member.value); });
}

void append(std::string& out, const Json& value, std::optional<std::size_t> indent);

template <class Items, class AppendItem>
void appendAll(std::string& out, std::string_view brackets, const Items& items,
               std::optional<std::size_t> indent, const AppendItem& appendItem) {
    out += brackets.front();
    for (const auto& item : items) {
        if (&item != &items.front()) {
            out += indent ? "," : ", ";
        }
        if (indent) {
            out.append(1, '\n').append(*indent + 2, ' ');
        }
        appendItem(item);
    }
    if (indent) {
        out.append(1, '\n').append(*indent, ' ');
    }
    out += brackets.back();
}

/// With no indent, all goes on one line.
void append(std::string& out, const Json& value, std::optional<std::size_t> indent) {
    const auto appendChild = [&](const Json& child) {
        append(out, child, indent && needsLines(child) ? std::optional(*indent + 2) : std::nullopt);
    };
    if (const auto* flag = value.as<bool>()) {
        out += *flag ? "true" : "false";
    } else if (const auto* big = value.as<Json::BigInteger>()) {
        out += fmt::format("{}{}", big->rounded < 0 ? "-" : "", big->magnitude);
    } else if (const auto* number = value.as<double>()) {
        SCARP_CHECK(std::isfinite(*number));
        std::array<char, 32> digits = {};
        const char* end = fmt::format_to(digits.data(), "{}", *number + 0.0); // adding zero turns -0 into 0
        out.append(digits.data(), end - digits.data());
    } else if (const auto* text = value.as<std::string>()) {
        appendText(out, *text);
    } else if (const auto* line = value.as<Json::Line>()) {
        out += line->text;
    } else if (const auto* items = value.as<Json::Array>()) {
        appendAll(out, "[]", *items, indent, appendChild);
    } else if (const auto* members = value.as<Json::Object>()) {
        appendAll(out, "{}", *members, indent, [&](const Json::Member& member) {
            appendText(out, member.key);
            out += ": ";
            appendChild(member.value);
        });
    } else {
        out += "null";
    }
}

} // namespace

Json::Json() = default;
Json::Json(bool flag) : value_(flag) {}
Json::Json(double number) : value_(number) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(std::string_view text) : value_(std::string(text)) {}
Json::Json(const char* text) : value_(std::string(text)) {}
Json::Json(Line line) : value_(std::move(line)) {}
Json::Json(BigInteger number) : value_(number) {}
Json::Json(Array items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

const Json* Json::find(std::string_view key) const {
    if (const auto* members = as<Object>()) {
        for (const Member& member : *members) {
            if (member.key == key) {
                return &member.value;
            }
        }
    }
    return nullptr;
}

Result<Json> parseJson(std::string_view text, int firstLine) {
    JsonBuilder builder;
    constexpr bool strict = true;
    constexpr bool ignoreComments = true;
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        builder.problem = "a zero byte"; // which the parser would take for the end
        builder.problemOffset = zero + 1;
    } else if (nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, strict,
                                         ignoreComments)) {
        return std::move(builder.root);
    }
    if (const std::optional<std::string> cleaned = withoutTrailingCommas(text)) {
        builder = JsonBuilder();
        return parseJson(*cleaned, firstLine);
    }
    SCARP_TRY(checkNoGitMarks(text, firstLine));
    if (!builder.problemOffset) {
        return fail("line {}{}: {}", firstLine, text.find('\n') == std::string_view::npos ? "" : " or later",
                    builder.problem);
    }
    const std::string_view read = text.substr(0, *builder.problemOffset - 1);
    return fail("line {}, column {}: not valid JSON: {}",
                firstLine + std::count(read.begin(), read.end(), '\n'), read.size() - read.rfind('\n'),
                builder.problem);
}

std::string formatLine(const Json& value) {
    std::string out;
    append(out, value, std::nullopt);
    return out;
}

std::string formatDocument(const Json& value) {
    std::string out;
    append(out, value, 0);
    out += '\n';
    return out;
}

} // namespace scarp
