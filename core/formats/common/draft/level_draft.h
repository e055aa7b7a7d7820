#pragma once

#include "core/formats/common/draft/art_canvas.h"
#include "core/formats/common/draft/cell_writer.h"
#include "core/formats/common/import_session.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/common/roles.h"
#include "core/formats/common/unique_names.h"
#include "core/formats/opened_level.h"
#include "core/io/image/image_file.h"
#include "core/level/definitions/object_type.h"

namespace scarp {

/// A level that an importer is putting together, with the list of what it could not carry over.
class LevelDraft {
public:
    /// `start` is a new level of the right size. It gets the definitions of the session's earlier levels. The
    /// other two must outlive this.
    LevelDraft(Level start, const MapChoices& asked, ImportSession& shared);

    Level level; ///< with no layers at first
    const MapChoices& choices;
    ImportSession& session;
    Roles roles{choices, session.knownNames};
    UnpackBudget budget;
    UniqueNames objectIds;
    std::map<std::string, Properties>
        classFields;              ///< for the types that are made from their instances, by id
    bool showsBareGround = false; ///< hidden ground is shown after all, if the level has no art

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

    /// An image that a map names, and how.
    struct ImageLink {
        Path folder;
        std::string name;
        Pixel size = {};               ///< that the map says it has, if it does
        std::optional<Color> key = {}; ///< pixels of this colour are transparent
        Exif exif = Exif::Obey;
        std::string embedded = {}; ///< its bytes, if it is no file
    };

    /// Reads each once. In place of one that is missing or unreadable, it gives a notice and a placeholder of
    /// that size, or null if the size is not known.
    [[nodiscard]] Result<std::shared_ptr<const Texture>> loadImage(const ImageLink& link);

    /// Gives it an id like its name, and returns that. If the session has a tileset for `key`, that is kept.
    /// An error says why the level cannot have it.
    [[nodiscard]] Result<std::string> addTileset(const std::string& key, Tileset tileset);

    /// For a value of a grid. It has no rules of its own. `group` is the terrain that it counts as, or empty.
    void addTerrain(const std::string& id, const std::string& group, ImportRole role);

    /// Adds the layers of tiles that lie on each other, as scenery like `first`.
    [[nodiscard]] Result<> addStacks(Layer first, TileStacks stacks);

    /// Gives the tiles of the last `count` layers a role. For ground that is a hidden layer behind them,
    /// linked with the first.
    [[nodiscard]] Result<> addGroundUnderTiles(std::size_t count, ImportRole role);

    /// Adds one to the level, or replaces the default one of that id.
    [[nodiscard]] Result<MaterialId> addMaterial(const Material& material);

    /// An object gets the nearest shape that it can have, and a notice if that is not its own. It becomes an
    /// instance of its `type`, which is made from the instances if the level lacks it. See spawnScoreOf() for
    /// the score.
    [[nodiscard]] Result<> addObject(Object object, int spawnScore = 0);

    /// Returns its id, which is like the one that it has. Empty, with a notice, if a path cannot have such
    /// points.
    std::string addPath(LevelPath path);

    /// For one that the format defines, unless the level has it already.
    void addType(ObjectType type);

    /// Replaces one of the same name.
    void setProperty(Properties& properties, Property property);

    /// Adds a field of the other format as a property, once the user's own are all there. See field_names.h.
    void addField(Properties& properties, const std::string& name, const std::string& text);

    /// References to what has not become an object are emptied.
    [[nodiscard]] OpenedLevel finish() &&;

private:
    void chooseSpawnPoints();
    void settleReferences();
    void settleTypes();
    void settleLayers();

    std::vector<Object> objects_;
    std::vector<int> spawnScores_; // of those
    std::vector<LevelPath> paths_;
    UniqueNames pathIds_;
    std::vector<Notice> notices_;
    std::vector<std::string> omissions_;
    std::set<std::string> knownOmissions_;
    UniqueNames layerIds_;
};

/// A chequered picture, for one that is missing.
[[nodiscard]] std::shared_ptr<const Texture> placeholderOf(Pixel size);

/// Gives a zone the behaviour or the body of a role.
void applyRole(Object& object, ImportRole role);

} // namespace scarp
