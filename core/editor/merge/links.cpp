#include "core/editor/merge/links.h"

#include "core/level/objects/references.h"

#include <ranges>

namespace scarp {
namespace {

std::map<ReferenceSlot, std::string> listReferences(Level level) {
    std::map<ReferenceSlot, std::string> references;
    editReferences(level, [&](const ReferenceSlot& slot, std::string& id) { references[slot] = id; });
    return references;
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
                    const std::function<void(const ReferenceSlot& slot, std::string& id)>& edit) {
    const auto editAll = [&](const std::string& owner, Properties& properties) {
        for (Property& property : properties) {
            if (property.type == PropertyType::Reference) {
                edit({owner, property.name}, std::get<std::string>(property.value));
            }
        }
    };
    editAll("the level", level.settings.properties);
    for (Layer& layer : level.layers) {
        editAll(placeOf("layer", layer.id), layer.properties);
    }
    std::vector<Object> objects = level.objects.toVector();
    for (Object& object : objects) {
        editAll(placeOf("object", object.id), object.properties);
    }
    level.objects = SharedList(objects);
}

void restoreEmptiedNames(const Level& base, Level& side) {
    const std::map<ReferenceSlot, std::string> before = listReferences(base);
    const SharedList<Object> objects = side.objects;
    const auto remaining = indexById(objects);
    editReferences(side, [&](const ReferenceSlot& slot, std::string& id) {
        if (const auto old = before.find(slot);
            id.empty() && old != before.end() && !remaining.contains(old->second)) {
            id = old->second;
        }
    });
    const auto oldLayers = indexById(base.layers);
    for (Layer& layer : side.layers) {
        if (const Layer* old = lookUp(oldLayers, layer.id);
            layer.link.empty() && old != nullptr && !findLayer(side, old->link)) {
            layer.link = old->link;
        }
    }
}

void settleReferences(const Level& base, MergedList<Object> objects, Level& merged, MergeReport& report) {
    const std::map<ReferenceSlot, std::string> before = listReferences(base);
    merged.objects = SharedList(objects.remaining());
    for (const auto& [slot, id] : listReferences(merged)) {
        if (const auto old = before.find(slot); old == before.end() || old->second != id) {
            objects.keep(id, fmt::format("made {} refer to it", slot.first), report);
        }
    }
    merged.objects = SharedList(objects.items);
    const auto gone = std::views::keys(objects.deleted);
    removeObjects(merged, std::vector<std::string>(gone.begin(), gone.end()));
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
