#pragma once

#include "core/formats/common/art_canvas.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/common/unique_names.h"
#include "core/formats/opened_level.h"

namespace scarp {

/// A level that an importer is putting together, with the list of what it could not carry over.
class LevelDraft {
public:
    /// `start` is a new level of the right size.
    explicit LevelDraft(Level start);

    Level level; ///< with no layers at first
    UnpackBudget budget;
    ImageCache images{budget};

    void addNotice(std::string text, std::string option = {}) {
        notices_.push_back({std::move(text), std::move(option)});
    }

    /// Adds to the list of what is not carried over. Equal ones are listed once.
    void addOmission(const std::string& what);

    /// An empty layer with an id like `name` that no other has. It is not in the level yet.
    [[nodiscard]] Layer makeLayer(const std::string& name);
    [[nodiscard]] Result<> addLayer(Layer layer);

    /// Gives a layer of scenery the art that `draw(canvas, opacity)` makes. Where pictures overlap in a
    /// translucent layer, other editors let each show through the next, so then the opacity goes into the
    /// pictures.
    [[nodiscard]] Result<> paint(Layer& layer,
                                 const std::function<Result<>(ArtCanvas&, double opacity)>& draw);

    /// Adds one to the level, or replaces the default one of that id.
    [[nodiscard]] Result<MaterialId> addMaterial(const Material& material);

    /// An object gets the nearest shape that it can have, and a notice if that is not its own.
    [[nodiscard]] Result<> addObject(Object object);

    /// Replaces one of the same name.
    void setProperty(Properties& properties, Property property);

    /// Adds a field of the other format as a property, once the user's own are all there. See field_names.h.
    void addField(Properties& properties, const std::string& name, const std::string& text);

    /// References to what has not become an object are emptied.
    [[nodiscard]] OpenedLevel finish() &&;

private:
    std::vector<Object> objects_;
    std::vector<Notice> notices_;
    std::vector<std::string> omissions_;
    std::set<std::string> knownOmissions_;
    UniqueNames layerIds_;
};

/// Whether an object's name or class says that a player starts there.
[[nodiscard]] bool isSpawnName(std::string_view words);

} // namespace scarp
