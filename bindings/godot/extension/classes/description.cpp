// ScarpGround.describe(): all that the designer has put in a level. Lengths are pixels, and angles radians.

#include "bindings/godot/extension/classes/ground.h"

#include <numbers>

namespace scarp::godot {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

class Describer {
public:
    explicit Describer(scarp_terrain* terrain)
        : terrain_(terrain), info_(get<scarp_info>(scarp_get_info, terrain)) {}

    [[nodiscard]] Dictionary level() const {
        const auto counts = get<scarp_counts>(scarp_get_counts, terrain_);
        const auto looks = looksOf(SCARP_OF_LEVEL, 0);
        const double scale = info_.pixels_per_meter;
        return {{"area", Rect2i{0, 0, info_.width, info_.height}},
                {"pixels_per_meter", scale},
                {"gravity", toGodot(scarp_vec2{info_.gravity.x * scale, info_.gravity.y * scale})},
                {"water_line", info_.water_line < 0 ? Variant() : Variant(info_.water_line)},
                {"sky_color", toColor(looks.sky)},
                {"water_color", toColor(looks.water)},
                {"lighting", lighting()},
                {"walls", arrayOf(info_.wall_count, [&](std::int32_t i) { return toGodot(info_.walls[i]); })},
                {"fields", fields(SCARP_OF_LEVEL, 0)},
                {"materials", each(info_.material_count, &Describer::material)},
                {"layers", each(info_.layer_count, &Describer::layer)},
                {"objects", each(info_.object_count, &Describer::object)},
                {"paths", each(counts.path_count, &Describer::path)},
                {"joints", each(counts.joint_count, &Describer::joint)},
                {"images", each(counts.image_count, &Describer::image)}};
    }

private:
    [[nodiscard]] Array each(std::int32_t count, Dictionary (Describer::*one)(std::int32_t) const) const {
        return arrayOf(count, [&](std::int32_t i) { return (this->*one)(i); });
    }

    [[nodiscard]] scarp_looks looksOf(std::int32_t owner, std::int32_t index) const {
        return get<scarp_looks>(scarp_get_looks, terrain_, owner, index);
    }

    static Variant valueOf(const scarp_value& value) {
        switch (value.kind) {
        case SCARP_FIELD_BOOL: return value.flag != 0;
        case SCARP_FIELD_INTEGER: return static_cast<std::int64_t>(value.number);
        case SCARP_FIELD_NUMBER: return value.number;
        case SCARP_FIELD_COLOR: return toColor(value.color);
        case SCARP_FIELD_POINT: return toGodot(value.point);
        case SCARP_FIELD_OBJECT:
        case SCARP_FIELD_PATH:
            if (*value.text == '\0' && *value.level == '\0') {
                return {};
            }
            return Dictionary{{"id", value.text},
                              {"level", value.level},
                              {value.kind == SCARP_FIELD_PATH ? "path" : "object", value.index}};
        default: return value.text;
        }
    }

    [[nodiscard]] Dictionary fields(std::int32_t owner, std::int32_t index) const {
        Dictionary all;
        for (std::int32_t i = 0;
             const auto field = ask<scarp_field>(scarp_get_field, terrain_, owner, index, i); ++i) {
            const auto item = [&](std::int32_t place) {
                return valueOf(get<scarp_value>(scarp_get_value, terrain_, owner, index, field->name, place));
            };
            all.set(field->name, field->is_list != 0 ? arrayOf(field->value_count, item) : item(0));
        }
        return all;
    }

    [[nodiscard]] Dictionary material(std::int32_t index) const {
        const auto it = get<scarp_material>(scarp_get_material, terrain_, index);
        return {{"id", it.id},
                {"name", looksOf(SCARP_OF_MATERIAL, index).name},
                {"friction", it.friction},
                {"restitution", it.restitution},
                {"hardness", it.hardness},
                {"indestructible", it.indestructible != 0},
                {"color", toColor(it.color)},
                {"light", light(SCARP_OF_MATERIAL, index)}};
    }

    [[nodiscard]] Dictionary layer(std::int32_t index) const {
        const auto it = get<scarp_layer>(scarp_get_layer, terrain_, index);
        return {{"id", it.id},
                {"name", looksOf(SCARP_OF_LAYER, index).name},
                {"solid", it.solid != 0},
                {"one_way", it.one_way != 0},
                {"destructible", it.destructible != 0},
                {"category", it.category},
                {"mask", it.mask},
                {"visible", it.visible != 0},
                {"opacity", it.opacity},
                {"parallax", toGodot(it.parallax)},
                {"cell", it.cell},
                {"fields", fields(SCARP_OF_LAYER, index)}};
    }

    [[nodiscard]] Dictionary object(std::int32_t index) const {
        const auto it = get<scarp_object>(scarp_get_object, terrain_, index);
        const auto placement = get<scarp_placement>(scarp_get_placement, terrain_, index);
        return {{"index", index},
                {"id", it.id},
                {"name", it.name},
                {"type", placement.type},
                {"kind", it.kind},
                {"body", it.body},
                {"position", toGodot(it.center)},
                {"rotation", it.angle * radiansPerDegree},
                {"size", toGodot(looksOf(SCARP_OF_OBJECT, index).extent)},
                {"radius", it.radius},
                {"polygons", polygonsOf(it.pieces, it.piece_count)},
                {"velocity", toGodot(it.velocity)},
                {"density", it.density},
                {"friction", it.friction},
                {"restitution", it.restitution},
                {"fixed_rotation", it.fixed_rotation != 0},
                {"color", toColor(it.color)},
                {"layer", placement.layer},
                {"group", placement.group},
                {"visible", placement.visible != 0},
                {"fields", fields(SCARP_OF_OBJECT, index)},
                {"sprite", sprite(index)},
                {"motion", motion(index)},
                {"behaviour", behaviour(index)},
                {"character", character(index)},
                {"light", light(SCARP_OF_OBJECT, index)}};
    }

    [[nodiscard]] Dictionary sprite(std::int32_t object) const {
        const auto it = ask<scarp_sprite>(scarp_get_sprite, terrain_, SCARP_OF_OBJECT, object);
        if (!it) {
            return {};
        }
        const Array frames = arrayOf(it->frame_count, [&](std::int32_t i) {
            const auto frame = get<scarp_frame>(scarp_get_frame, terrain_, SCARP_OF_OBJECT, object, i);
            return Dictionary{{"area", toGodot(frame.area)}, {"millis", frame.millis}};
        });
        return {{"image", it->image},
                {"pivot", toGodot(it->pivot)},
                {"scale", toGodot(it->scale)},
                {"opacity", it->opacity},
                {"frames", frames}};
    }

    [[nodiscard]] Dictionary motion(std::int32_t object) const {
        const auto it = ask<scarp_motion>(scarp_get_motion, terrain_, SCARP_OF_OBJECT, object);
        if (!it) {
            return {};
        }
        return {{"path", it->path}, {"spin", it->spin * radiansPerDegree}, {"running", it->running != 0}};
    }

    [[nodiscard]] Dictionary behaviour(std::int32_t object) const {
        const auto it = get<scarp_behaviour>(scarp_get_behaviour, terrain_, SCARP_OF_OBJECT, object);
        const auto list = [](const std::int32_t* places, std::int32_t count) {
            return arrayOf(count, [&](std::int32_t i) { return places[i]; });
        };
        return {{"kind", it.kind},
                {"blast_radius", it.blast_radius},
                {"impact_speed", it.impact_speed},
                {"fuse", it.fuse},
                {"switch_mode", it.switch_mode},
                {"target_objects", list(it.target_objects, it.target_object_count)},
                {"target_joints", list(it.target_joints, it.target_joint_count)},
                {"triggered_by", it.triggered_by}};
    }

    [[nodiscard]] Dictionary character(std::int32_t object) const {
        const auto it = ask<scarp_character>(scarp_get_character, terrain_, SCARP_OF_OBJECT, object);
        if (!it) {
            return {};
        }
        return {
            {"run_speed", it->run_speed}, {"jump_height", it->jump_height}, {"air_control", it->air_control}};
    }

    [[nodiscard]] Dictionary light(std::int32_t owner, std::int32_t index) const {
        const auto it = ask<scarp_light>(scarp_get_light, terrain_, owner, index);
        if (!it) {
            return {};
        }
        return {{"strength", it->strength},
                {"range", it->range},
                {"softness", it->softness},
                {"cone", it->cone * radiansPerDegree},
                {"shadows", it->shadows != 0}};
    }

    [[nodiscard]] Dictionary lighting() const {
        const auto it = get<scarp_lighting>(scarp_get_lighting, terrain_);
        return {{"ambient", toColor(it.ambient)},
                {"sun", it.sun},
                {"sun_color", toColor(it.sun_color)},
                {"sun_angle", it.sun_angle * radiansPerDegree},
                {"sun_softness", it.sun_softness}};
    }

    [[nodiscard]] Dictionary path(std::int32_t index) const {
        const auto it = get<scarp_path>(scarp_get_path, terrain_, index);
        return {{"id", it.id},
                {"name", it.name},
                {"points", toGodot(it.points, it.point_count)},
                {"line", toGodot(it.line, it.line_count)},
                {"loop", it.loop != 0},
                {"fields", fields(SCARP_OF_PATH, index)}};
    }

    [[nodiscard]] Dictionary jointPart(const scarp_joint_def& it) const {
        const double scale = info_.pixels_per_meter;
        const double unit = std::string_view(it.type) == "revolute" ? 1 : scale;
        return {{"type", it.type},
                {"collide", it.collide_connected != 0},
                {"axis", toGodot(it.local_axis_a)},
                {"limit", it.enable_limit != 0},
                {"lower", it.lower * unit},
                {"upper", it.upper * unit},
                {"motor", it.enable_motor != 0},
                {"speed", it.motor_speed},
                {"frequency", it.frequency_hz},
                {"damping", it.damping_ratio},
                {"length", it.length * scale}};
    }

    [[nodiscard]] Dictionary joint(std::int32_t index) const {
        const auto it = get<scarp_joint>(scarp_get_joint, terrain_, index);
        const Array parts = arrayOf(it.def_count, [&](std::int32_t i) {
            return jointPart(get<scarp_joint_def>(scarp_get_joint_def, terrain_, index, i));
        });
        return {{"id", it.id},
                {"name", it.name},
                {"type", it.type},
                {"a", it.a},
                {"b", it.b},
                {"layer", it.layer},
                {"from", toGodot(it.from)},
                {"at", toGodot(it.at)},
                {"break_force", it.break_force},
                {"parts", parts},
                {"fields", fields(SCARP_OF_JOINT, index)}};
    }

    [[nodiscard]] Dictionary image(std::int32_t index) const {
        const auto it = get<scarp_image>(scarp_get_image, terrain_, index);
        return pictureOf(it.rgba, it.width, it.height);
    }

    scarp_terrain* terrain_;
    scarp_info info_;
};

Dictionary describeLevel(const Ground& ground) {
    return Describer(ground.terrain()).level();
}

} // namespace

void addDescriptionMethods() {
    NativeClass<Ground>::add("describe", describeLevel);
}

} // namespace scarp::godot
