#pragma once

#include "core/formats/common/art_canvas.h"
#include "core/formats/common/unique_names.h"
#include "core/formats/opened_level.h"
#include "core/io/json/json_reader.h"

namespace scarp {

/// A level that an importer is putting together, with the list of what it could not carry over.
class LevelDraft {
public:
    /// `start` is a new level of the right size.
    explicit LevelDraft(Level start);

    Level level; ///< with no layers at first
    UnpackBudget budget;
    ImageShelf images{budget};

    void say(std::string text, std::string option = {}) {
        notices_.push_back({std::move(text), std::move(option)});
    }

    /// Adds to the list of what is not carried over. Equal ones are listed once.
    void omit(const std::string& what);

    /// An empty layer with an id like `name` that no other has. It is not in the level yet.
    [[nodiscard]] Layer makeLayer(const std::string& name);
    [[nodiscard]] Result<> addLayer(Layer layer);

    /// Gives a layer of scenery the art that `draw(sheet, opacity)` makes. Where pictures overlap in a
    /// translucent layer, other editors let each show through the next, so then the opacity goes into the
    /// pictures.
    [[nodiscard]] Result<> paint(Layer& layer,
                                 const std::function<Result<>(ArtSheet&, double opacity)>& draw);

    /// Adds one to the level, or replaces the default one of that id.
    [[nodiscard]] Result<MaterialId> addMaterial(const Material& material);

    /// An object gets the nearest shape that it can have, and a notice if that is not its own.
    [[nodiscard]] Result<> addObject(Object object);

    /// Replaces one of the same name.
    void setProperty(Properties& properties, Property property);

    /// References to what has not become an object are emptied.
    [[nodiscard]] OpenedLevel finish() &&;

private:
    std::vector<Object> objects_;
    std::vector<Notice> notices_;
    std::vector<std::string> omitted_;
    std::set<std::string> everOmitted_;
    UniqueNames layerIds_;
};

/// Whether an object's name or class says that a player starts there.
[[nodiscard]] bool namesASpawn(std::string_view words);

// Members that other editors may leave out, or set to null.

[[nodiscard]] bool isGiven(const JsonReader& reader);
[[nodiscard]] double numberOr(const JsonReader& reader, double otherwise,
                              Between range = {-limits::coordinate, limits::coordinate});
[[nodiscard]] int integerOr(const JsonReader& reader, int otherwise, int low, int high);
[[nodiscard]] bool flagOr(const JsonReader& reader, bool otherwise);
[[nodiscard]] std::string textOr(const JsonReader& reader, std::string_view otherwise = {});

/// Whether it is there, and is not an empty list.
[[nodiscard]] bool hasAny(const JsonReader& reader);

} // namespace scarp
