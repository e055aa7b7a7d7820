#include "core/formats/godot/tscn.h"

namespace scarp {

std::string SceneText::nextId() {
    return four_ ? fmt::format("\"{}\"", ++ids_) : fmt::format("{}", ++ids_);
}

std::string SceneText::addTexture(std::string_view path) {
    const std::string id = nextId();
    textures_ += fmt::format("\n[ext_resource path={} type=\"{}\" id={}]\n", text(path),
                             pick("Texture", "Texture2D"), id);
    return fmt::format("ExtResource({})", id);
}

std::string SceneText::addResource(std::string_view type, std::string_view fields) {
    const std::string id = nextId();
    resources_ += fmt::format("\n[sub_resource type=\"{}\" id={}]\n{}\n", type, id, fields);
    return fmt::format("SubResource({})", id);
}

std::string SceneText::addNode(std::string_view name, std::string_view type, const std::string& parent) {
    std::string valid(name.empty() ? "_" : name);
    std::ranges::replace_if(
        valid,
        [](unsigned char c) {
            return c < ' ' ||
                   std::string_view(".:@/\"%\\").find(static_cast<char>(c)) != std::string_view::npos;
        },
        '_');
    valid = names_[parent].take(valid);
    nodes_ += fmt::format("\n[node name={} type=\"{}\"{}{}]\n", text(valid), type,
                          parent.empty() ? "" : " parent=", parent.empty() ? "" : text(parent));
    if (parent.empty()) {
        return ".";
    }
    return parent == "." ? valid : fmt::format("{}/{}", parent, valid);
}

void SceneText::set(std::string_view field, std::string_view value) {
    nodes_ += fmt::format("{} = {}\n", field, value);
}

void SceneText::setMetadata(std::string_view key, std::string_view value) {
    four_ ? set(fmt::format("metadata/{}", key), value)
          : set("__meta__", fmt::format("{{{}: {}}}", text(key), value));
}

std::string SceneText::finish() const {
    return fmt::format("[gd_scene load_steps={} format={}]\n{}{}{}", ids_ + 1, pick("2", "3"), textures_,
                       resources_, nodes_);
}

/// Godot reads the bytes between the quotes as UTF-8, so only ASCII may be escaped.
std::string SceneText::text(std::string_view words) {
    std::string quoted = "\"";
    for (const char c : words) {
        if (c == '"' || c == '\\') {
            quoted += {'\\', c};
        } else if (static_cast<unsigned char>(c) < ' ') {
            quoted +=
                c == '\0' ? "" : fmt::format("\\u{:04x}", static_cast<int>(c)); // a zero would end the text
        } else {
            quoted += c;
        }
    }
    return quoted + '"';
}

std::string SceneText::real(double number) {
    std::string digits = fmt::format("{}", number + 0.0);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string SceneText::vector(Point point) {
    return fmt::format("Vector2({:.9g}, {:.9g})", point.x + 0.0, point.y + 0.0);
}

std::string SceneText::color(Color color) {
    return fmt::format("Color({:.6g}, {:.6g}, {:.6g}, {:.6g})", color.r / 255.0, color.g / 255.0,
                       color.b / 255.0, color.a / 255.0);
}

std::string SceneText::vectors(std::span<const Point> points) const {
    std::string list = pick("PoolVector2Array(", "PackedVector2Array(");
    for (const Point& point : points) {
        list += fmt::format("{}{:.9g}, {:.9g}", &point == points.data() ? "" : ", ", point.x + 0.0,
                            point.y + 0.0);
    }
    return list + ')';
}

} // namespace scarp
