#pragma once

#include "core/formats/common/level_draft.h"

namespace scarp {

/// Turns LDtk's entities into objects, and their fields and a level's into properties.
class LdtkEntities {
public:
    /// It names all of the level's entities first, since a field may refer to a later one.
    LdtkEntities(const JsonReader& project, const JsonReader& level, LevelDraft& draft);

    [[nodiscard]] Result<> addLayer(const JsonReader& layer, Point offset);
    void readFields(const JsonReader& owner, Properties& properties);

private:
    [[nodiscard]] Property propertyOf(const JsonReader& field) const;

    LevelDraft& draft_;
    std::map<const Json*, std::string> ids_; // by entity
    std::map<std::string, std::string> idsByIid_;
    std::map<std::string, std::vector<std::string>> enums_; // by the name of their type
};

} // namespace scarp
