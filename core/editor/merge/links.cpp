#include "core/editor/merge/links.h"

#include "core/level/objects/references.h"

#include <ranges>

namespace scarp {
namespace {

std::map<ReferenceSlot, Property> listReferences(Level level) {
    std::map<ReferenceSlot, Property> references;
    editReferences(level,
                   [&](const ReferenceSlot& slot, const Property& property) { references[slot] = property; });
    return references;
}

/// The ids in the same level that a property names.
std::set<std::string> targetsOf(const Property& property) {
    std::set<std::string> ids;
    const std::span<const Property> alone(&property, 1);
    forEachReference(alone, [&](const Property&, const std::string& id) { ids.insert(id); });
    return ids;
}

void restoreEmptiedLinks(const Level& base, Level& side) {
    for (const Object& old : base.objects) {
        const std::optional<std::size_t> index = indexOfObject(side, old.id);
        if (!index || checkObjectLinks(side, old)) {
            continue;
        }
        Object emptied = old;
        forgetLinks(emptied, [&](const std::string& id) { return !isIdTaken(side, id); });
        Object object = side.objects[*index];
        const auto restore = [](auto& link, const auto& ifEmptied, const auto& was) {
            link = link == ifEmptied ? was : link;
        };
        restore(object.kinematics.path, emptied.kinematics.path, old.kinematics.path);
        restore(object.behaviour.triggeredBy, emptied.behaviour.triggeredBy, old.behaviour.triggeredBy);
        restore(object.behaviour.targets, emptied.behaviour.targets, old.behaviour.targets);
        side.objects.set(*index, std::move(object));
    }
}

void keepLinkedTo(const Level& base, MergedObjects& both, MergeReport& report) {
    for (const Object& object : both.objects.remaining()) {
        std::set<std::string> known;
        if (const std::optional<std::size_t> old = indexOfObject(base, object.id)) {
            forEachLink(base.objects[*old], [&](const std::string& id) { known.insert(id); });
        }
        forEachLink(object, [&](const std::string& id) {
            if (!known.contains(id)) {
                const std::string because = fmt::format("made {} refer to it", placeOf("object", object.id));
                both.objects.keep(id, because, report);
                both.paths.keep(id, because, report);
                both.joints.keep(id, because, report);
            }
        });
    }
}

/// No layer may have a link yet.
void settleFollows(Level& merged, MergeReport& report) {
    std::vector<std::string> wanted(merged.layers.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        wanted[i].swap(merged.layers[i].follows);
    }
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        Layer& layer = merged.layers[i];
        layer.follows = wanted[i];
        if (const Result<> valid = checkLinks(merged); !valid) {
            layer.follows.clear();
            report.conflicts.push_back(
                {placeOf("layer", layer.id),
                 fmt::format("it follows no layer any more: {}", valid.error().message)});
        }
    }
}

} // namespace

void editReferences(Level& level,
                    const std::function<void(const ReferenceSlot& slot, Property& property)>& edit) {
    const auto editAll = [&](const std::string& owner, Properties& properties) {
        for (Property& property : properties) {
            if (property.valueType() == PropertyType::Reference ||
                property.valueType() == PropertyType::PathReference) {
                edit({owner, property.name}, property);
            }
        }
    };
    const auto edited = [&](std::string_view noun, auto owners) {
        for (auto& owner : owners) {
            editAll(placeOf(noun, owner.id), owner.properties);
        }
        return owners;
    };
    editAll("the level", level.settings.properties);
    level.layers = edited("layer", std::move(level.layers));
    level.objects = SharedList(edited("object", level.objects.toVector()));
    level.paths = SharedList(edited("path", level.paths.toVector()));
    level.joints = SharedList(edited("joint", level.joints.toVector()));
}

void restoreEmptiedNames(const Level& base, Level& side) {
    const std::map<ReferenceSlot, Property> before = listReferences(base);
    const Level given = side;
    editReferences(side, [&](const ReferenceSlot& slot, Property& property) {
        if (const auto old = before.find(slot); old != before.end() && old->second != property) {
            Properties emptied = {old->second};
            forgetReferences(emptied, [&](const std::string& id) {
                return !indexOfObject(given, id) && !indexOfPath(given, id);
            });
            if (emptied[0] == property) {
                property = old->second;
            }
        }
    });
    restoreEmptiedLinks(base, side);
    const auto oldLayers = indexById(base.layers);
    for (Layer& layer : side.layers) {
        if (const Layer* old = lookUp(oldLayers, layer.id);
            layer.link.empty() && old != nullptr && !findLayer(side, old->link)) {
            layer.link = old->link;
        }
    }
}

void keepReferredTo(const Level& base, Level merged, MergedObjects& both, MergeReport& report) {
    const std::map<ReferenceSlot, Property> before = listReferences(base);
    merged.objects = SharedList(both.objects.remaining());
    merged.paths = SharedList(both.paths.remaining());
    merged.joints = SharedList(both.joints.remaining());
    keepLinkedTo(base, both, report);
    for (const auto& [slot, property] : listReferences(merged)) {
        const auto old = before.find(slot);
        const std::set<std::string> known =
            old != before.end() ? targetsOf(old->second) : std::set<std::string>();
        for (const std::string& id : targetsOf(property)) {
            if (!known.contains(id)) {
                const std::string because = fmt::format("made {} refer to it", slot.first);
                both.objects.keep(id, because, report);
                both.paths.keep(id, because, report);
            }
        }
    }
}

void settleReferences(const MergedObjects& both, Level& merged) {
    merged.objects = SharedList(both.objects.items);
    merged.paths = SharedList(both.paths.items);
    merged.joints = SharedList(both.joints.items);
    std::vector<std::string> gone;
    std::ranges::copy(std::views::keys(both.objects.deleted), std::back_inserter(gone));
    std::ranges::copy(std::views::keys(both.paths.deleted), std::back_inserter(gone));
    std::ranges::copy(std::views::keys(both.joints.deleted), std::back_inserter(gone));
    removeObjects(merged, gone);
}

void settleLinks(const Versions<Level>& levels, Level& merged, MergeReport& report) {
    std::vector<std::string> links;
    links.reserve(merged.layers.size());
    for (Layer& layer : merged.layers) {
        links.push_back(std::exchange(layer.link, ""));
    }
    settleFollows(merged, report);
    const auto isLinkOf = [&](const Level& level, std::size_t i) {
        const Result<std::size_t> own = findLayer(level, merged.layers[i].id);
        return own && level.layers[*own].link == links[i];
    };
    for (const bool winners : {true, false}) {
        for (std::size_t i = 0; i < links.size(); ++i) {
            const bool wentWithItsLayer = isLinkOf(levels.base, i) && !findLayer(merged, links[i]);
            if (links[i].empty() || wentWithItsLayer || isLinkOf(report.winning(levels), i) != winners) {
                continue;
            }
            Layer& layer = merged.layers[i];
            layer.link = links[i];
            if (const Result<> valid = checkLinks(merged); !valid) {
                layer.link.clear();
                report.conflicts.push_back({placeOf("layer", layer.id),
                                            fmt::format("its link is dropped: {}", valid.error().message)});
            }
        }
    }
}

} // namespace scarp
