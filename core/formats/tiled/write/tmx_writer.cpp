#include "core/formats/tiled/write/tmx_writer.h"

#include <pugixml.hpp>
#include <sstream>

namespace scarp {
namespace {

/// XML has no way to write control characters but for tabs and line ends.
std::string textOf(const Json& value) {
    std::string text = value.as<std::string>() != nullptr ? *value.as<std::string>() : formatLine(value);
    std::erase_if(text, [](unsigned char letter) {
        return letter < ' ' && letter != '\n' && letter != '\t' && letter != '\r';
    });
    return text;
}

const Json::Array& itemsOf(const Json& owner, std::string_view key) {
    static const Json::Array none;
    const Json* list = owner.find(key);
    return list != nullptr ? *list->as<Json::Array>() : none;
}

void setAttribute(pugi::xml_node node, const char* name, const Json& value) {
    const bool* flag = value.as<bool>();
    node.append_attribute(name) = flag != nullptr ? (*flag ? "1" : "0") : textOf(value).c_str();
}

/// An element with the plain members of `source` as its attributes, but for `others`, and with its
/// properties.
pugi::xml_node addElement(pugi::xml_node parent, const char* name, const Json& source,
                          std::initializer_list<std::string_view> others = {}) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : *source.as<Json::Object>()) {
        if (value.as<Json::Array>() == nullptr && value.as<Json::Object>() == nullptr &&
            !key.starts_with("image") && std::ranges::count(others, key) == 0) {
            setAttribute(node, key.c_str(), value);
        }
    }
    if (const Json::Array& properties = itemsOf(source, "properties"); !properties.empty()) {
        pugi::xml_node list = node.append_child("properties");
        for (const Json& property : properties) {
            pugi::xml_node line = list.append_child("property");
            for (const auto& [key, value] : *property.as<Json::Object>()) {
                line.append_attribute(key.c_str()) = textOf(value).c_str();
            }
        }
    }
    if (const Json* image = source.find("image")) {
        pugi::xml_node line = node.append_child("image");
        setAttribute(line, "source", *image);
        if (source.find("imagewidth") != nullptr) {
            setAttribute(line, "width", *source.find("imagewidth"));
            setAttribute(line, "height", *source.find("imageheight"));
        }
    }
    return node;
}

void addObjects(pugi::xml_node group, const Json& layer) {
    for (const Json& object : itemsOf(layer, "objects")) {
        pugi::xml_node node = addElement(group, "object", object, {"ellipse", "point"});
        for (const char* form : {"ellipse", "point"}) {
            if (const Json* flag = object.find(form); flag != nullptr && *flag->as<bool>()) {
                node.append_child(form);
            }
        }
        for (const char* form : {"polygon", "polyline"}) {
            std::string points;
            for (const Json& point : itemsOf(object, form)) {
                points += fmt::format("{}{},{}", points.empty() ? "" : " ", textOf(*point.find("x")),
                                      textOf(*point.find("y")));
            }
            if (!points.empty()) {
                node.append_child(form).append_attribute("points") = points.c_str();
            }
        }
    }
}

void addTileset(pugi::xml_node map, const Json& tileset) {
    pugi::xml_node node = addElement(map, "tileset", tileset);
    if (const Json* offset = tileset.find("tileoffset")) {
        addElement(node, "tileoffset", *offset);
    }
    for (const Json& tile : itemsOf(tileset, "tiles")) {
        pugi::xml_node line = addElement(node, "tile", tile);
        if (const Json* shapes = tile.find("objectgroup")) {
            addObjects(addElement(line, "objectgroup", *shapes, {"type", "x", "y"}), *shapes);
        }
        const pugi::xml_node animation =
            tile.find("animation") != nullptr ? line.append_child("animation") : pugi::xml_node();
        for (const Json& frame : itemsOf(tile, "animation")) {
            addElement(animation, "frame", frame);
        }
    }
}

/// A line for each row.
void addCells(pugi::xml_node node, const Json& block) {
    const auto width = static_cast<std::size_t>(*block.find("width")->as<double>());
    const Json::Array& cells = itemsOf(block, "data");
    std::string text = "\n";
    for (std::size_t i = 0; i < cells.size(); ++i) {
        fmt::format_to(std::back_inserter(text), "{}{}{}", static_cast<std::uint32_t>(*cells[i].as<double>()),
                       i + 1 < cells.size() ? "," : "", (i + 1) % width == 0 ? "\n" : "");
    }
    node.text() = text.c_str();
}

void addLayer(pugi::xml_node map, const Json& layer) {
    const std::string type = textOf(*layer.find("type"));
    pugi::xml_node node = addElement(map, type == "tilelayer" ? "layer" : type.c_str(), layer,
                                     {"type", "x", "y", "startx", "starty"});
    addObjects(node, layer);
    if (type != "tilelayer") {
        return;
    }
    pugi::xml_node data = node.append_child("data");
    data.append_attribute("encoding") = "csv";
    for (const Json& chunk : itemsOf(layer, "chunks")) {
        addCells(addElement(data, "chunk", chunk), chunk);
    }
    if (layer.find("data") != nullptr) {
        addCells(data, layer);
    }
}

} // namespace

std::string formatTmx(const Json& map) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    const pugi::xml_node root = addElement(document, "map", map, {"type"});
    for (const Json& tileset : itemsOf(map, "tilesets")) {
        addTileset(root, tileset);
    }
    for (const Json& layer : itemsOf(map, "layers")) {
        addLayer(root, layer);
    }
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

} // namespace scarp
