#pragma once

// What all the C functions share: the handle, checks of arguments, and C's forms of the C++ types.

#ifdef _WIN32 // where scarp.def says what is exported
#include <scarp/scarp.h>
#else
#pragma GCC visibility push(default)
#include <scarp/scarp.h>
#pragma GCC visibility pop
#endif

#include "core/base/limits.h"

#include <scarp/flatland.h>

#include <algorithm>
#include <cmath>

/// With the lists that it has handed out.
struct scarp_terrain {
    scarp::Terrain terrain;
    std::vector<int> chunks = {};
    std::vector<int> uprooted = {};
    std::vector<scarp_shape> shapes = {};
    std::vector<scarp_shape> pieces = {};
    std::vector<scarp::Area> areas = {};
    std::vector<scarp_property> properties = {};
    std::vector<uint8_t> oneWay = {};
    scarp::CellInfo cell = {};
    std::vector<scarp_property> cellProperties = {};
    std::vector<scarp_shape> typePieces = {};
    scarp::EditResult edit = {};
    std::vector<scarp_piece*> loosePieces = {};
    std::string saved = {};
    std::vector<uint8_t> difference = {};
    std::vector<scarp::TerrainChain> chains = {};
    std::unique_ptr<scarp::Flatland> flatland = {};
    int rays = 0; ///< of the last look

    struct Update {
        std::vector<int64_t> removed;
        std::vector<int64_t> ids;
        std::vector<scarp_shape> shapes;
        std::vector<uint8_t> oneWay;
    };
    Update update = {};
    std::optional<scarp::ShapeUpdate> untoldUpdate = {}; ///< taken by a call that then failed
};

namespace scarp::c {

/// Keeps the cause for scarp_error(), and returns the status.
scarp_status refuse(scarp_status status, const char* cause);

/// What is wrong with an argument, if anything.
using ArgumentError = const char*;

template <class... Pointers>
ArgumentError needed(Pointers... pointers) {
    return (... && (pointers != nullptr)) ? nullptr : "a pointer that is needed is null";
}

/// The operators for comparing would trap on NaN, in a game that has asked for that.
template <class... Numbers>
ArgumentError sane(Numbers... numbers) {
    return (... && std::islessequal(std::abs(static_cast<double>(numbers)), limits::coordinate))
               ? nullptr
               : "a number is not finite, or is beyond a million";
}

inline ArgumentError notNegative(double number) {
    return std::isgreaterequal(number, 0.0) ? nullptr : "a radius, size or count is negative";
}

/// `lowest` is -1 where that stands for none, or for all.
template <class T>
ArgumentError indexIn(const scarp_terrain* handle, const std::vector<T>& (Terrain::*list)() const,
                      int32_t index, int32_t lowest = 0) {
    return handle != nullptr && index >= lowest && index < std::ssize((handle->terrain.*list)())
               ? nullptr
               : "there is no layer, material, object, type, path, joint or image with this number";
}

template <class Sized>
ArgumentError sized(const Sized* result) {
    if (result == nullptr) {
        return needed(result);
    }
    return result->size >= sizeof(Sized) ? nullptr : "the struct's size is not set";
}

/// Runs `call` unless an argument is wrong, and lets no exception out. So that a failure changes nothing,
/// `call` must write to the caller's variables only after all that can throw.
template <class Call>
scarp_status guarded(std::initializer_list<ArgumentError> problems, const Call& call) {
    for (const ArgumentError problem : problems) {
        if (problem != nullptr) {
            return refuse(SCARP_BAD_ARGUMENT, problem);
        }
    }
    try {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            return SCARP_OK;
        } else {
            return call();
        }
    } catch (const std::bad_alloc&) {
        return refuse(SCARP_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return refuse(SCARP_INTERNAL_ERROR, error.what());
    }
}

/// For a struct that may be null.
template <class Sized>
ArgumentError sizedIfAny(const Sized* given) {
    return given != nullptr ? sized(given) : nullptr;
}

inline ArgumentError within(double number, double low, double high) {
    return std::isgreaterequal(number, low) && std::islessequal(number, high)
               ? nullptr
               : "a number is outside its limits";
}

ArgumentError valid(const scarp_stencil* stencil);
ArgumentError valid(const scarp_terrain* handle, const scarp_filter* filter);

// These take what is valid.
Stencil fromC(const scarp_stencil& stencil);
GroundFilter fromC(const scarp_filter* filter);

/// From plain text, a path on Windows would be read in some code page.
inline std::filesystem::path pathOf(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

inline std::optional<int> unlessNegative(int32_t index) {
    return index < 0 ? std::nullopt : std::optional(index);
}

inline scarp_status okIf(bool something) {
    return something ? SCARP_OK : SCARP_NOTHING;
}

inline scarp_vec2 toC(Vec2 point) {
    return {point.x, point.y};
}

inline scarp_area toC(Area area) {
    return {area.x, area.y, area.width, area.height};
}

inline scarp_substance toC(Substance substance) {
    return {substance.layer, substance.material};
}

inline scarp_substance toC(const std::optional<Substance>& substance) {
    return toC(substance.value_or(Substance{-1, -1}));
}

inline scarp_hit toC(const RayHit& hit) {
    return {toC(hit.point), toC(hit.normal), hit.fraction, toC(hit.substance)};
}

inline scarp_shape toC(const std::vector<Vec2>& points) {
    scarp_shape shape = {};
    for (const Vec2 point : points) {
        shape.points[shape.count++] = toC(point);
    }
    return shape;
}

inline scarp_shape toC(const TerrainShape& from) {
    scarp_shape shape = toC(from.points);
    shape.before = toC(from.before);
    shape.after = toC(from.after);
    shape.substance = toC(from.substance);
    return shape;
}

inline scarp_property toC(const PropertyMap::value_type& property) {
    return {property.first.c_str(), property.second.c_str()};
}

int32_t countOf(const auto& list) {
    return static_cast<int32_t>(list.size());
}

template <class List, class To>
void handOut(const List& list, std::vector<To>& kept, const To** items, int32_t* count) {
    kept.resize(list.size());
    std::ranges::transform(list, kept.begin(), [](const auto& item) { return toC(item); });
    *items = kept.data();
    *count = countOf(kept);
}

} // namespace scarp::c
