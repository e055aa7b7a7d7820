#pragma once

#include "bindings/godot/extension/classes/values.h"
#include "bindings/godot/extension/engine/native_class.h"

#include <memory>

namespace scarp::godot {

/// Ground that has come loose, in pixels of its own.
struct LoosePiece {
    static constexpr const char* className = "ScarpLoosePiece";

    std::unique_ptr<scarp_piece, decltype(&scarp_free_piece)> piece = {nullptr, scarp_free_piece};
};

/// An array of ScarpLoosePieces, which own these.
[[nodiscard]] Array adoptPieces(scarp_piece* const* pieces, std::int32_t count);

void addPieceMethods();

} // namespace scarp::godot
