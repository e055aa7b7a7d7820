#include "ui/panels/objects/form_summary.h"

#include "core/level/definitions/object_type.h"
#include "core/sim/character.h"

namespace scarp {
namespace {

/// Gathers the properties of many. Those of one name and one type share a row.
class PropertyGatherer {
public:
    /// `field` is what their type says of it, if anything.
    void add(const Level& level, const std::string& id, const Property& property, const Property* field,
             bool own) {
        // A value of the wrong type is put right by entering one of the field's.
        const bool fits = field == nullptr || haveSameType(property, *field);
        const Property& shown = fits ? property : *field;
        const auto isSame = [&](const PropertyRow& row) {
            return row.property.name == shown.name && row.isField == (field != nullptr) &&
                   haveSameType(row.property, shown);
        };
        if (next_ >= rows_.size() || !isSame(rows_[next_])) {
            next_ = static_cast<std::size_t>(std::ranges::find_if(rows_, isSame) - rows_.begin());
        }
        if (next_ == rows_.size()) {
            rows_.push_back({shown, nullptr, field != nullptr});
            rows_.back().property.rules = field != nullptr ? field->rules : property.rules;
            holders_.emplace_back();
        }
        holders_[next_].emplace_back(id);
        PropertyRow& row = rows_[next_++];
        if (!std::ranges::equal(row.property.values(), shown.values())) {
            row.entry = Entry::Mixed;
        }
        row.own = row.own || (field != nullptr && own);
        if (row.problem.empty()) {
            const Result<> checked = field != nullptr ? checkFieldValue(level, *field, property, own)
                                                      : checkValueRules(level, property.rules, property);
            row.problem = checked ? "" : fmt::format("{} {}.", property.name, checked.error().message);
            row.problem +=
                fits || property.isList() ? "" : fmt::format(" It is {}.", formatValue(property.value));
        }
    }

    [[nodiscard]] std::vector<PropertyRow> rowsFor(const FormSummary& summary) {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            PropertyRow& row = rows_[i];
            row.holders = holders_[i].size();
            row.entry = summary.fields.entryFor(row.entry == Entry::Mixed);
            row.call = summary.call;
            if (row.holders < summary.count) {
                row.call = std::make_shared<const Call>("object.set",
                                                        Json::Object{{"object", toJsonList(holders_[i])}});
            }
        }
        return std::move(rows_);
    }

private:
    std::vector<PropertyRow> rows_;
    std::vector<std::vector<std::string_view>> holders_; // the ids, for each row
    std::size_t next_ = 0;                               // where the next property most likely is
};

template <class List>
FormSummary emptySummaryOf(const List& items, std::span<const std::size_t> indices) {
    Json::Array ids;
    for (const std::size_t index : indices) {
        ids.emplace_back(items[index].id);
    }
    return {std::make_shared<const Call>("object.set", Json::Object{{"object", std::move(ids)}}),
            indices.size()};
}

/// Such a property has no row, since the row "In play" says the same.
bool givesRole(const Object& object, const Property& property) {
    const PlayRole role = roleOf(object);
    return (role == PlayRole::Pickup || role == PlayRole::Goal) && property.name == propertyFor(role);
}

bool haveSamePicture(const std::optional<Sprite>& a, const std::optional<Sprite>& b) {
    if (!a || !b) {
        return !a && !b;
    }
    return a->image == b->image && a->tileset == b->tileset && a->tile == b->tile && a->region == b->region;
}

void addToSummary(const Object& object, FormSummary& summary) {
    if (summary.first == nullptr) {
        summary.first = &object;
        summary.role = roleOf(object);
    }
    const auto isOwn = [&](std::string_view name) {
        return !object.type.empty() && (name == "scale" ? object.scale != Point{1, 1}
                                                        : !isPlacement(name) && hasOwnField(object, name));
    };
    if (object.kind == ObjectKind::Spawn) {
        Object shown = object;
        shown.character = spelledOut(object.character, boxOf(object.shape).height);
        summary.fields.add(shown, isOwn);
    } else {
        summary.fields.add(object, isOwn);
    }
    if (summary.role != roleOf(object)) {
        summary.role.reset();
    }
    summary.allHaveBodies = summary.allHaveBodies && object.hasBody();
    summary.anyHasOwnValues = summary.anyHasOwnValues || !object.own.fields.empty() || isOwn("scale");
    summary.mixedPictures = summary.mixedPictures || !haveSamePicture(object.sprite, summary.first->sprite);
    summary.ownSprite = summary.ownSprite || isOwn("sprite");
    if (object.sprite) {
        ++summary.sprites;
        summary.spriteFields.add(*object.sprite);
    }
}

} // namespace

FormSummary summarizeObjects(const Level& level, std::span<const std::size_t> indices) {
    FormSummary summary = emptySummaryOf(level.objects, indices);
    PropertyGatherer properties;
    Polygon centers;
    const ObjectType* type = nullptr;
    for (const std::size_t index : indices) {
        const Object& object = level.objects[index];
        addToSummary(object, summary);
        centers.points.push_back(object.center());
        if (type == nullptr || type->id != object.type) {
            type = typeNamed(level, object.type);
        }
        for (const Property& property : object.properties) {
            if (givesRole(object, property)) {
                summary.anyHasOwnValues =
                    summary.anyHasOwnValues || (type != nullptr && hasOwnProperty(object, property.name));
                continue;
            }
            const Property* field =
                type != nullptr ? propertyNamed(type->defaults.properties, property.name) : nullptr;
            properties.add(level, object.id, property, field, hasOwnProperty(object, property.name));
        }
    }
    summary.center = indices.empty() ? Point() : boxOf(centers).center();
    summary.properties = properties.rowsFor(summary);
    summary.anyHasOwnValues =
        summary.anyHasOwnValues || std::ranges::any_of(summary.properties, &PropertyRow::own);
    return summary;
}

FormSummary summarizePaths(const Level& level, std::span<const std::size_t> indices) {
    FormSummary summary = emptySummaryOf(level.paths, indices);
    PropertyGatherer properties;
    for (const std::size_t index : indices) {
        const LevelPath& path = level.paths[index];
        summary.fields.add(path);
        for (const Property& property : path.properties) {
            properties.add(level, path.id, property, nullptr, true);
        }
    }
    summary.properties = properties.rowsFor(summary);
    return summary;
}

FormSummary summarizeType(const ObjectType& type) {
    FormSummary summary = {std::make_shared<const Call>("type.set", Json::Object{{"type", type.id}}), 1};
    addToSummary(type.defaults, summary);
    summary.properties = rowsOf(type.defaults.properties, *summary.call);
    std::erase_if(summary.properties,
                  [&](const PropertyRow& row) { return givesRole(type.defaults, row.property); });
    return summary;
}

} // namespace scarp
