#include "core/io/level_file/objects_json.h"

#include "core/io/json/id_list.h"
#include "core/level/definitions/object_type.h"

#include <set>

namespace scarp {
namespace {

/// Undoes describeObject(), for an object that has had readFields(). `level` must have its types. It is not
/// checked.
void finishObject(const JsonReader& reader, const Level& level, Object& object) {
    const ObjectType* type = typeNamed(level, object.type);
    if (object.type.empty() || reader["shape"].present()) {
        readField(reader["shape"], object.shape);
    } else if (type != nullptr) {
        object.shape = movedBy(type->defaults.shape, reader["at"].point(anywhere));
        reader["at"].check(checkExtent(object.shape));
    }
    if (type == nullptr) {
        return;
    }
    if (!reader["kind"].present()) {
        object.kind = type->defaults.kind;
        Object::kindFields(object, object.kind, FieldReader{reader});
    }
    object.own = {};
    Object::fields(object, [&](std::string_view name, auto&&...) {
        if (name != "properties" && !isPlacement(name) && reader.value()->find(name) != nullptr) {
            setOverridden(object.own.fields, name, true);
        }
    });
    for (const Property& property : object.properties) {
        setOverridden(object.own.properties, property.name, true);
    }
    object = resolved(level, std::move(object));
}

} // namespace

Json::Object describeObject(const Object& object) {
    if (object.type.empty()) {
        return describe(object);
    }
    Json::Object members = {{"id", object.id}, {"type", object.type}};
    if (!hasOwnField(object, "shape")) {
        members.push_back({"at", toJson(anchorOf(object))});
    }
    Object::fields(object, [&](std::string_view name, const auto& field, const FieldInfo& info = {}) {
        const bool isUsual = name == "type" || (name == "name" && object.name == object.id) ||
                             (name == "angle" && object.angle == 0) || (info.omitted && isPlacement(name));
        if (hasOwnField(object, name) && !isUsual) {
            members.push_back({std::string(name), toJson(field)});
        }
    });
    Properties own = object.properties;
    std::erase_if(own, [&](const Property& property) { return !hasOwnProperty(object, property.name); });
    if (!own.empty()) {
        members.push_back({"properties", toJson(own)});
    }
    return members;
}

void writeObjects(const SharedList<Object>& objects, const SharedList<LevelPath>& paths,
                  const SharedList<Joint>& joints, const Layout& layout, Json::Object& owner) {
    const auto linesOf = [&](const auto& items, const auto& describeOne) {
        Json::Array lines;
        for (const auto& item : items) {
            Json::Object fields = describeOne(item);
            writeUidAndUnknown(item, layout, fields);
            lines.emplace_back(Json::Line{formatLine(std::move(fields))});
        }
        return lines;
    };
    owner.push_back({"objects", linesOf(objects, describeObject)});
    if (!paths.empty()) {
        owner.push_back({"paths", describeAll(paths, [&](const LevelPath& path, Json::Object& fields) {
                             writeUidAndUnknown(path, layout, fields);
                         })});
    }
    if (!joints.empty()) {
        owner.push_back({"joints", linesOf(joints, describe<Joint>)});
    }
}

ObjectSet readObjects(const JsonReader& owner, const Level& level, UnknownFields& unknown) {
    ObjectSet set;
    std::set<std::string> ids;
    const auto readObject = [&](const JsonReader& reader, Object& object) {
        ids.insert(object.id);
        finishObject(reader, level, object);
        reader.check(checkObject(level, object));
        object.uid = readUid(reader);
        std::vector<std::string_view> known = fieldNames({"id", "uid"}, object);
        if (!hasOwnField(object, "shape")) {
            known.emplace_back("at");
        }
        object.unknown = unknown.extract(reader, known);
    };
    const auto readPath = [&](const JsonReader& reader, LevelPath& path) {
        if (!ids.insert(path.id).second) {
            reader["id"].refuse(fmt::format("\"{}\" is an object's id", path.id));
        }
        reader["points"].check(checkPathPoints(path.points));
        path.uid = readUid(reader);
        path.unknown = unknown.extract(reader, fieldNames<LevelPath>({"id", "uid"}));
    };
    const auto readJoint = [&](const JsonReader& reader, Joint& joint) {
        if (ids.contains(joint.id)) {
            reader["id"].refuse(fmt::format("\"{}\" is an object's or a path's id", joint.id));
        }
        readField(reader["type"], joint.type);
        readField(reader["a"], joint.a);
        if (!joint.b.empty() && !joint.layer.empty()) {
            reader.refuse("a joint has either an object as \"b\" or a \"layer\", and not both");
        }
        joint.uid = readUid(reader);
        joint.unknown = unknown.extract(reader, fieldNames<Joint>({"id", "uid"}));
    };
    if (owner["objects"].present()) {
        set.objects = readIdList<Object>(owner["objects"], 0, limits::objects, readObject);
    }
    if (owner["paths"].present()) {
        set.paths = readIdList<LevelPath>(owner["paths"], 0, limits::paths, readPath);
    }
    if (owner["joints"].present()) {
        set.joints = readIdList<Joint>(owner["joints"], 0, limits::joints, readJoint);
    }
    return set;
}

} // namespace scarp
