#pragma once

#include "core/formats/ldtk/ldtk_project.h"

namespace scarp {

/// Turns LDtk's enums and entity definitions into the level's, its entities into objects, and fields into
/// properties.
class LdtkEntities {
public:
    /// It names all of the level's entities first, since a field may refer to a later one.
    LdtkEntities(LdtkProject& project, const JsonReader& level);

    [[nodiscard]] Result<> addLayer(const JsonReader& layer, Point offset);

    /// For those of the level itself.
    void readFields(const JsonReader& owner, Properties& properties);

private:
    /// What has a field, and the grid that its points count in.
    struct Owner {
        std::string id;
        std::optional<Point> center; ///< of an entity
        Point corner;
        int cell = 16;
        std::optional<JsonReader> definition;
    };

    void addEnums();
    void addType(const JsonReader& definition);

    /// With the plainest value.
    [[nodiscard]] Property fieldOfType(const std::string& name, std::string_view type) const;
    [[nodiscard]] PropertyValue valueOf(const Property& field, const JsonReader& value, const Owner& owner);
    [[nodiscard]] PropertyValue targetOf(const JsonReader& reference);
    [[nodiscard]] std::string addPathOf(const JsonReader& field, const Owner& owner);
    void readFields(const JsonReader& source, const Owner& owner, Properties& properties);

    LdtkProject& project_;
    LevelDraft& draft_;
    std::map<const Json*, std::string> ids_; // by entity
    std::map<std::string, std::string> idsByIid_;
    int gridSize_ = 16;
};

} // namespace scarp
