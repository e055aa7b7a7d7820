#pragma once

#include "core/base/drawing/color.h"
#include "core/base/geometry.h"
#include "core/formats/common/unique_names.h"

#include <vector>

namespace scarp {

/// Writes Godot's text scene format, in the dialect of version 3 or of version 4.
class TscnWriter {
public:
    explicit TscnWriter(bool godot4) : godot4_(godot4) {}

    [[nodiscard]] bool isGodot4() const { return godot4_; }

    /// Whichever of the two spellings this dialect uses.
    [[nodiscard]] const char* byVersion(const char* inGodot3, const char* inGodot4) const {
        return godot4_ ? inGodot4 : inGodot3;
    }

    /// Each returns how to refer to it. `path` counts from the scene's folder, and each is added only once.
    [[nodiscard]] std::string addTexture(std::string_view path);
    [[nodiscard]] std::string addResource(std::string_view type, std::string_view fields);

    /// Begins a node and returns its path. The first is the root, which has no parent. The name is made valid
    /// and unique.
    std::string addNode(std::string_view name, std::string_view type, const std::string& parent);

    /// On the newest node. `value` is as one of the functions below gives it.
    void set(std::string_view field, std::string_view value);
    void setMetadata(std::string_view key, std::string_view value);

    /// Keeps the newest node's pixels sharp when it is scaled, and their neighbours in a sheet out. In Godot
    /// 4 its children inherit that.
    void keepSharp();

    [[nodiscard]] std::string finish() const;

    [[nodiscard]] static std::string text(std::string_view words);
    [[nodiscard]] static std::string real(double number);
    [[nodiscard]] static std::string vector(Point point);
    [[nodiscard]] static std::string rectangle(Point corner, Point size);
    [[nodiscard]] static std::string color(Color color);
    [[nodiscard]] static std::string fade(double opacity); ///< a colour to modulate by
    [[nodiscard]] std::string vectors(std::span<const Point> points) const;

private:
    [[nodiscard]] std::string nextId();

    bool godot4_;
    int ids_ = 0;
    std::string textures_;
    std::string resources_;
    std::string nodes_;
    std::string sharpMaterial_;
    std::map<std::string, UniqueNames> names_;      // by parent
    std::map<std::string, std::string> references_; // to textures, by path
};

} // namespace scarp
