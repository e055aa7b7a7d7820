#include "core/editor/merge/materials.h"

#include "core/editor/merge/fields.h"
#include "core/level/edit/material_edit.h"

namespace scarp {
namespace {

using TexturePtr = std::shared_ptr<const Texture>;

bool isSameTexture(const TexturePtr& a, const TexturePtr& b) {
    return a && b ? a->source == b->source && a->image == b->image : a == b;
}

} // namespace

Result<MergedList<Material>> mergeMaterials(const Versions<Level>& levels, MergeReport& report) {
    const auto mergeMaterial = [&](const Versions<const Material*>& materials,
                                   const std::string& place) -> Result<Material> {
        Result<Material> merged = mergeFields(materials, place, report);
        SCARP_TRY(merged);
        for (const MaterialImage& image : materialImages) {
            const auto textureOf = [&](const Material* each) {
                return each != nullptr ? each->*image.member : nullptr;
            };
            (*merged).*image.member = mergeValue(materials.map(textureOf), place,
                                                 fmt::format("its {}", image.name), report, isSameTexture);
        }
        return merged;
    };
    return mergeList("material", levels.map([](const Level& level) { return *level.materials; }), report,
                     mergeMaterial,
                     [](const Material& base, const Material& left, Branch) { return areAlike(base, left); });
}

std::set<MaterialId> adoptMaterials(Level& level, const std::vector<Material>& materials) {
    std::vector<MaterialId> numbers(level.materials->size());
    std::set<MaterialId> lacking;
    bool renumbers = false;
    for (std::size_t i = 0; i < materials.size(); ++i) {
        if (const Result<MaterialId> old = findMaterial(level, materials[i].id)) {
            numbers[*old] = static_cast<MaterialId>(i);
            renumbers = renumbers || *old != i;
        } else {
            lacking.insert(static_cast<MaterialId>(i));
        }
    }
    setMaterials(level, materials);
    if (renumbers) {
        renumberMaterials(level, numbers);
    }
    return lacking;
}

void settleMaterials(MergedList<Material> materials, Level& merged, MergeReport& report) {
    const std::vector<bool> used = materialsInUse(merged);
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (used[i]) {
            materials.keep(materials.items[i].id, "made ground of it", report);
        }
    }
    materials.keepOne(report);
    adoptMaterials(merged, materials.remaining());
}

} // namespace scarp
