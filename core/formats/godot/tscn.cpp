#include "core/formats/godot/tscn.h"

namespace scarp {

std::string TscnWriter::nextId() {
    return godot4_ ? fmt::format("\"{}\"", ++ids_) : fmt::format("{}", ++ids_);
}

std::string TscnWriter::addTexture(std::string_view path) {
    std::string& reference = references_[std::string(path)];
    if (!reference.empty()) {
        return reference;
    }
    const std::string id = nextId();
    textures_ += fmt::format("\n[ext_resource path={} type=\"{}\" id={}]\n", text(path),
                             byVersion("Texture", "Texture2D"), id);
    return reference = fmt::format("ExtResource({})", id);
}

std::string TscnWriter::addResource(std::string_view type, std::string_view fields) {
    const std::string id = nextId();
    resources_ += fmt::format("\n[sub_resource type=\"{}\" id={}]\n{}\n", type, id, fields);
    return fmt::format("SubResource({})", id);
}

std::string TscnWriter::addNode(std::string_view name, std::string_view type, const std::string& parent) {
    std::string valid(name.empty() ? "_" : name);
    std::ranges::replace_if(
        valid,
        [](unsigned char c) {
            return c < ' ' ||
                   std::string_view(".:@/\"%\\").find(static_cast<char>(c)) != std::string_view::npos;
        },
        '_');
    valid = names_[parent].take(valid);
    nodes_ += fmt::format("\n[node name={} type=\"{}\"", text(valid), type);
    if (parent.empty()) {
        nodes_ += "]\n";
        return ".";
    }
    nodes_ += fmt::format(" parent={}]\n", text(parent));
    return parent == "." ? valid : fmt::format("{}/{}", parent, valid);
}

void TscnWriter::set(std::string_view field, std::string_view value) {
    nodes_ += fmt::format("{} = {}\n", field, value);
}

void TscnWriter::setMetadata(std::string_view key, std::string_view value) {
    if (godot4_) {
        set(fmt::format("metadata/{}", key), value);
    } else {
        set("__meta__", fmt::format("{{{}: {}}}", text(key), value));
    }
}

/// Godot 3 keeps the filter with an image's import settings, so a shader has to undo it.
void TscnWriter::keepSharp() {
    if (godot4_) {
        set("texture_filter", "1"); // nearest
        return;
    }
    if (sharpMaterial_.empty()) {
        const std::string shader = addResource("Shader", R"(code = "shader_type canvas_item;
void fragment() {
    COLOR *= texture(TEXTURE, (floor(UV / TEXTURE_PIXEL_SIZE) + 0.5) * TEXTURE_PIXEL_SIZE);
}")");
        sharpMaterial_ = addResource("ShaderMaterial", "shader = " + shader);
    }
    set("material", sharpMaterial_);
}

std::string TscnWriter::finish() const {
    return fmt::format("[gd_scene load_steps={} format={}]\n{}{}{}", ids_ + 1, byVersion("2", "3"), textures_,
                       resources_, nodes_);
}

/// Godot reads the bytes between the quotes as UTF-8, so only ASCII may be escaped.
std::string TscnWriter::text(std::string_view words) {
    std::string quoted = "\"";
    for (const char c : words) {
        if (c == '"' || c == '\\') {
            quoted += {'\\', c};
        } else if (static_cast<unsigned char>(c) >= ' ') {
            quoted += c;
        } else if (c != '\0') { // which would end the text
            quoted += fmt::format("\\u{:04x}", static_cast<int>(c));
        }
    }
    return quoted + '"';
}

std::string TscnWriter::real(double number) {
    std::string digits = fmt::format("{}", number + 0.0);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string TscnWriter::vector(Point point) {
    return fmt::format("Vector2({:.9g}, {:.9g})", point.x + 0.0, point.y + 0.0);
}

std::string TscnWriter::rectangle(Point corner, Point size) {
    return fmt::format("Rect2({:.9g}, {:.9g}, {:.9g}, {:.9g})", corner.x + 0.0, corner.y + 0.0, size.x,
                       size.y);
}

std::string TscnWriter::color(Color color) {
    return fmt::format("Color({:.6g}, {:.6g}, {:.6g}, {:.6g})", color.r / 255.0, color.g / 255.0,
                       color.b / 255.0, color.a / 255.0);
}

std::string TscnWriter::fade(double opacity) {
    return fmt::format("Color(1, 1, 1, {})", opacity);
}

std::string TscnWriter::vectors(std::span<const Point> points) const {
    std::string list = byVersion("PoolVector2Array(", "PackedVector2Array(");
    for (const Point& point : points) {
        list += fmt::format("{}{:.9g}, {:.9g}", &point == points.data() ? "" : ", ", point.x + 0.0,
                            point.y + 0.0);
    }
    return list + ')';
}

} // namespace scarp
