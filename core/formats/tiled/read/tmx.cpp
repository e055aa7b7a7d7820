#include "core/formats/tiled/read/tmx.h"

#include "core/base/limits.h"
#include "core/io/text/git_marks.h"

#include <pugixml.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <set>

namespace scarp {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// Text that is no number stays text, for the reader to refuse in its place.
Json asNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number) ? Json(number)
                                                                                             : Json(text);
}

Json attributeValue(std::string_view name, std::string_view text) {
    if (isOneOf(name, {"visible", "locked", "infinite", "repeatx", "repeaty"})) {
        return text != "0" && text != "false";
    }
    const bool numeric =
        isOneOf(name, {"x",       "y",         "width",      "height",          "id",
                       "gid",     "firstgid",  "tilewidth",  "tileheight",      "spacing",
                       "margin",  "columns",   "rotation",   "opacity",         "offsetx",
                       "offsety", "parallaxx", "parallaxy",  "parallaxoriginx", "parallaxoriginy",
                       "tileid",  "duration",  "probability"});
    return numeric ? asNumber(text) : Json(text);
}

Json pointList(std::string_view text) {
    Json::Array points;
    while (!text.empty()) {
        const std::string_view pair = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(pair.size() + 1, text.size()));
        if (const std::size_t comma = std::min(pair.find(','), pair.size()); !pair.empty()) {
            points.emplace_back(Json::Object{{"x", asNumber(pair.substr(0, comma))},
                                             {"y", asNumber(pair.substr(std::min(comma + 1, pair.size())))}});
        }
    }
    return points;
}

void setMember(Json::Object& object, std::string_view key, Json value) {
    std::erase_if(object, [&](const Json::Member& member) { return member.key == key; });
    object.push_back({std::string(key), std::move(value)});
}

class TmxConverter {
public:
    bool tooDeep = false;
    std::set<std::string> unsupported;

    Json::Object convert(pugi::xml_node node, int depth) {
        Json::Object object;
        checkDepth(depth);
        for (const pugi::xml_attribute attribute : node.attributes()) {
            object.push_back({attribute.name(), attributeValue(attribute.name(), attribute.value())});
        }
        std::map<std::string, Json::Array> lists;
        for (pugi::xml_node child = node.first_child(); !child.empty() && !tooDeep;
             child = child.next_sibling()) {
            const std::string_view name = child.name();
            const bool single = std::string_view(node.name()) == "template" ||
                                (std::string_view(node.name()) == "tile" && name == "objectgroup");
            if (single && !name.empty()) {
                setMember(object, name, convert(child, depth + 1));
            } else if (isOneOf(name, {"layer", "objectgroup", "imagelayer", "group"})) {
                Json::Object layer = convert(child, depth + 1);
                setMember(layer, "type", name == "layer" ? "tilelayer" : name);
                lists["layers"].emplace_back(std::move(layer));
            } else if (isOneOf(name, {"tileset", "tile", "object", "wangcolor", "wangtile"})) {
                lists[name == "wangcolor" ? "colors" : std::string(name) + "s"].emplace_back(
                    convert(child, depth + 1));
            } else {
                convertDetail(child, depth, object);
            }
        }
        for (auto& [key, list] : lists) {
            setMember(object, key, std::move(list));
        }
        return object;
    }

private:
    void checkDepth(int depth) {
        if (depth > limits::jsonDepth) {
            tooDeep = true;
        }
    }

    Json::Array childrenOf(pugi::xml_node node, int depth) {
        Json::Array children;
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                children.emplace_back(convert(child, depth + 1));
            }
        }
        return children;
    }

    void convertDetail(pugi::xml_node node, int depth, Json::Object& owner) {
        const std::string_view name = node.name();
        if (name == "properties") {
            setMember(owner, name, propertyList(node, depth + 1));
        } else if (name == "data") {
            convertData(node, owner);
        } else if (name == "image") {
            setMember(owner, "image", node.attribute("source").value());
            setMember(owner, "transparentcolor", node.attribute("trans").value());
            for (const char* side : {"width", "height"}) {
                setMember(owner, fmt::format("image{}", side), node.attribute(side).as_int());
            }
            setMember(owner, "imagedata", node.child("data").text().get());
        } else if (name == "polygon" || name == "polyline") {
            setMember(owner, name, pointList(node.attribute("points").value()));
        } else if (name == "text") {
            setMember(owner, name, Json::Object{{"text", node.text().get()}});
        } else if (isOneOf(name, {"animation", "wangsets", "terraintypes"})) {
            setMember(owner, name == "terraintypes" ? "terrains" : name, childrenOf(node, depth));
        } else if (name == "tileoffset") {
            setMember(owner, name, convert(node, depth + 1));
        } else if (isOneOf(name, {"ellipse", "point", "capsule"})) {
            setMember(owner, name, true);
        } else if (!isOneOf(name, {"", "wangcornercolor", "wangedgecolor", "editorsettings", "grid",
                                   "transformations"})) {
            unsupported.insert(fmt::format("<{}> elements", name));
        }
    }

    static Json cellsOf(pugi::xml_node node, bool encoded) {
        if (encoded) {
            return node.text().get();
        }
        Json::Array cells;
        for (const pugi::xml_node tile : node.children("tile")) {
            cells.push_back(asNumber(tile.attribute("gid").as_string("0")));
        }
        return cells;
    }

    static void convertData(pugi::xml_node data, Json::Object& layer) {
        const std::string_view encoding = data.attribute("encoding").value();
        setMember(layer, "encoding", encoding);
        setMember(layer, "compression", data.attribute("compression").value());
        Json::Array chunks;
        for (const pugi::xml_node chunk : data.children("chunk")) {
            Json::Object fields = {{"data", cellsOf(chunk, !encoding.empty())}};
            for (const char* key : {"x", "y", "width", "height"}) {
                fields.push_back({key, asNumber(chunk.attribute(key).value())});
            }
            chunks.emplace_back(std::move(fields));
        }
        if (chunks.empty()) {
            setMember(layer, "data", cellsOf(data, !encoding.empty()));
        } else {
            setMember(layer, "chunks", std::move(chunks));
        }
    }

    /// A class's members are a list here too, where the JSON format has an object.
    Json::Array propertyList(pugi::xml_node list, int depth, const char* element = "property") {
        Json::Array properties;
        checkDepth(depth);
        for (pugi::xml_node node = list.child(element); !node.empty() && !tooDeep;
             node = node.next_sibling(element)) {
            const std::string_view type = node.attribute("type").as_string("string");
            const std::string_view text = node.attribute("value").as_string(node.text().get());
            Json value = isOneOf(type, {"int", "float", "object"}) ? asNumber(text) : Json(text);
            if (type == "bool") {
                value = text == "true" || text == "1";
            } else if (type == "class") {
                value = propertyList(node.child("properties"), depth + 1);
            } else if (type == "list") {
                value = propertyList(node, depth + 1, "item");
            }
            properties.emplace_back(Json::Object{
                {"name", node.attribute("name").value()}, {"type", type}, {"value", std::move(value)}});
        }
        return properties;
    }
};

} // namespace

Result<Json> parseTiledDocument(std::string_view text) {
    if (!text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with('<')) {
        return parseJson(text);
    }
    pugi::xml_document document;
    // The text is UTF-8 by now, unless it says that it is Latin-1, which pugixml sees to.
    if (const pugi::xml_parse_result parsed = document.load_buffer(
            text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
        !parsed) {
        SCARP_TRY(checkNoGitMarks(text));
        const std::string_view read = text.substr(0, parsed.offset);
        return fail("line {}: not valid XML: {}", 1 + std::ranges::count(read, '\n'), parsed.description());
    }
    TmxConverter converter;
    Json::Object root = converter.convert(document.document_element(), 0);
    if (converter.tooDeep) {
        return fail("elements are nested more than {} deep", limits::jsonDepth);
    }
    setMember(root, "type", document.document_element().name());
    setMember(root, "unsupported", Json::Array(converter.unsupported.begin(), converter.unsupported.end()));
    return root;
}

} // namespace scarp
