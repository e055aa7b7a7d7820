// ScarpGround's ways to get a level, to save it, and to send it to other players.

#include "bindings/godot/extension/classes/ground.h"

namespace scarp::godot {
namespace {

/// As one of Godot's Errors.
std::int64_t errorFor(Ground& ground, scarp_status status) {
    constexpr std::int64_t outOfMemory = 6;
    constexpr std::int64_t invalidData = 30;
    constexpr std::int64_t invalidParameter = 31;
    ground.lastError = status < 0 ? scarp_error() : "";
    switch (status) {
    case SCARP_OK:
    case SCARP_NOTHING: return 0;
    case SCARP_OUT_OF_MEMORY: return outOfMemory;
    case SCARP_BAD_ARGUMENT: return invalidParameter;
    default: return invalidData;
    }
}

template <class Make, class... Arguments>
std::int64_t replaceLevel(Ground& ground, Make make, Arguments... arguments) {
    scarp_terrain* made = nullptr;
    const std::int64_t error = errorFor(ground, make(arguments..., &made));
    if (const std::unique_ptr<scarp_terrain, decltype(&scarp_free)> owner(made, scarp_free); owner) {
        ground.assign(made);
    }
    return error;
}

std::int64_t parse(Ground& ground, const PackedBytes& file) {
    const std::span bytes = file.read();
    const char* text = bytes.empty() ? "" : reinterpret_cast<const char*>(bytes.data());
    return replaceLevel(ground, scarp_parse, text, bytes.size());
}

std::int64_t create(Ground& ground, std::int64_t width, std::int64_t height) {
    return replaceLevel(ground, scarp_empty, narrow(width), narrow(height));
}

std::int64_t generate(Ground& ground, const std::string& generator, std::int64_t width, std::int64_t height,
                      std::int64_t seed) {
    return replaceLevel(ground, scarp_generate, generator.c_str(), narrow(width), narrow(height),
                        static_cast<std::uint32_t>(seed));
}

std::string errorMessage(const Ground& ground) {
    return ground.lastError;
}

void assign(Ground& ground, const Ground& from) {
    ground.assign(from.terrain());
}

PackedBytes save(const Ground& ground) {
    const char* text = nullptr;
    const auto size = get<std::size_t>(scarp_save, ground.terrain(), &text);
    return PackedBytes(std::span(reinterpret_cast<const std::uint8_t*>(text), size));
}

std::int64_t checksum(const Ground& ground) {
    return static_cast<std::int64_t>(get<std::uint64_t>(scarp_checksum, ground.terrain()));
}

PackedBytes diff(const Ground& ground, const Ground& base) {
    const std::uint8_t* bytes = nullptr;
    const auto size = get<std::size_t>(scarp_diff, ground.terrain(), base.terrain(), &bytes);
    return PackedBytes(std::span(bytes, size));
}

std::int64_t applyDifference(Ground& ground, const PackedBytes& difference) {
    const std::span bytes = difference.read();
    return errorFor(ground, scarp_apply(ground.terrain(), bytes.data(), bytes.size()));
}

} // namespace

void addLoadingMethods() {
    using Class = NativeClass<Ground>;
    Class::add("parse", parse, {"file"});
    Class::add("create", create, {"width", "height"});
    Class::add("generate", generate, {"generator", "width", "height", "seed"});
    Class::add("get_error_message", errorMessage);
    Class::add("assign", assign, {"from"});
    Class::add("save", save);
    Class::add("checksum", checksum);
    Class::add("diff", diff, {"base"});
    Class::add("apply", applyDifference, {"difference"});
}

} // namespace scarp::godot
