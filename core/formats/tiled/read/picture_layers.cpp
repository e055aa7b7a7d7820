#include "core/formats/common/draft/collision_builder.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/tiled/read/tiled_map.h"
#include "core/level/coverage.h"
#include "core/level/definitions/sprite_art.h"

namespace scarp {
namespace {

/// The art, the ground and the objects of one layer of the map.
class PictureLayer {
public:
    PictureLayer(TiledMap& map, const TiledLayer& source, const TiledLayerRole& role, Layer art)
        : map_(map), draft_(map.draft), source_(source), role_(role), art_(std::move(art)) {}

    Result<> add() {
        switch (source_.type) {
        case TiledLayer::Type::Tiles: SCARP_TRY(collectTiles()); break;
        case TiledLayer::Type::Objects: SCARP_TRY(collectObjects()); break;
        case TiledLayer::Type::Image: SCARP_TRY(collectImage()); break;
        }
        if (solids_.hasEmptyShapes()) {
            draft_.addOmission(fmt::format(
                "collision shapes in \"{}\" that have no area, or lie outside the level", source_.name()));
        }
        art_.destructible = source_.type != TiledLayer::Type::Image || !map_.hasTiles || isGround(role_.role);
        const auto draw = [&](ArtCanvas& canvas, double opacity) -> Result<> {
            for (PlacedArt picture : pictures_) {
                picture.tint = source_.tint;
                picture.opacity *= opacity;
                SCARP_TRY(canvas.draw(picture));
            }
            return {};
        };
        SCARP_TRY(draft_.paint(art_, draw));
        return addLayers();
    }

private:
    struct ObjectWithRole {
        TiledObject object;
        ImportRole role = ImportRole::Actor;
        bool isPainted = false; ///< its tile is, and so it gets no sprite
    };

    [[nodiscard]] CollisionBuilder newBuilder() const {
        return {draft_.level.layout, map_.squareCell() >= 4 ? map_.squareCell() : 0, draft_.budget};
    }

    /// On a layer that is one-way as a whole, that is its plain ground.
    CollisionBuilder& builderFor(ImportRole role) {
        return role == ImportRole::OneWay && role_.role != ImportRole::OneWay ? platforms_ : solids_;
    }

    Result<> addShape(const TiledShape& shape, const Placement& placement, ImportRole role) {
        const std::optional<Shape> solid = isGround(role) ? shape.solid(placement) : std::nullopt;
        return solid ? builderFor(role).add(*solid) : Result<>();
    }

    Result<> addTile(const TiledTile& tile, const Placement& placement, double opacity, ImportRole role) {
        if (opacity > 0) {
            SCARP_TRY(draft_.budget.spend(sizeof(PlacedArt)));
            pictures_.push_back({&tile.picture.texture->image, tile.picture.area, placement, {}, opacity});
        }
        if (tile.shapes.empty()) {
            return addShape({TiledShape::Form::Rect, {}, tile.size(), 0, {}}, placement, role);
        }
        for (const TiledShape& shape : tile.shapes) {
            SCARP_TRY(addShape(shape, placement, role));
        }
        return {};
    }

    Result<> collectTiles() {
        draft_.addOmission(fmt::format(
            "the tiles of \"{}\", which are plain art now: a tile map cannot stretch them, or place them so",
            source_.name()));
        for (const TiledCell& cell : source_.cells) {
            const Result<const TiledTile*> found = map_.library.find(map_.numbering, cell.gid);
            SCARP_TRY(found);
            if (const TiledTile* tile = *found) {
                SCARP_TRY(addTile(*tile, map_.placementOf(source_, cell, *tile), 1,
                                  roleOnLayer(*tile, role_.role, draft_.roles)));
            }
        }
        return {};
    }

    Result<std::vector<ObjectWithRole>> readObjects() {
        std::vector<ObjectWithRole> objects;
        for (const JsonReader& reader : source_.reader["objects"].itemsIfAny()) {
            Result<TiledObject> object =
                readTiledObject(reader, map_.folder, map_.numbering, map_.library, draft_);
            SCARP_TRY(object);
            SCARP_TRY(draft_.budget.spend(static_cast<double>(sizeof(Property) * object->properties.size() +
                                                              sizeof(Point) * object->shape.points.size())));
            const ImportRole role = settleObjectRole(*object, role_, draft_);
            objects.push_back({std::move(*object), role});
        }
        if (textOr(source_.reader["draworder"]) != "index") {
            std::ranges::stable_sort(objects, {},
                                     [](const ObjectWithRole& each) { return each.object.shape.at.y; });
        }
        return objects;
    }

    /// Ground is painted, so that blasts take its picture too. Sprites lie over all paint, so what is behind
    /// a painted tile has to be painted as well.
    void choosePainted(std::vector<ObjectWithRole>& objects, const Placement& placement) const {
        constexpr std::size_t mostCompared = 2000;
        std::vector<Rectangle> painted;
        std::for_each(objects.rbegin(), objects.rend(), [&](ObjectWithRole& each) {
            const TiledObject& object = each.object;
            if (object.tile == nullptr) {
                return;
            }
            const Placement place = object.tilePlacement(placement);
            const Point size = object.tile->size();
            const Rectangle box = boxOf(Polygon{
                {place.apply({}), place.apply({size.x, 0}), place.apply(size), place.apply({0, size.y})}});
            const auto covers = [&](const Rectangle& other) {
                const Point apart = other.center() - box.center();
                return std::abs(apart.x) < (other.width + box.width) / 2 &&
                       std::abs(apart.y) < (other.height + box.height) / 2;
            };
            each.isPainted = isGround(each.role) || source_.tint != rgb(0xffffff) || !object.suitsSprite() ||
                             painted.size() > mostCompared || std::ranges::any_of(painted, covers);
            if (each.isPainted && object.visible) {
                painted.push_back(box);
            }
        });
    }

    Result<Sprite> spriteOf(const TiledTile& tile) {
        Sprite sprite;
        const Result<std::string> tileset = map_.tilesets.idOf(tile.tileset);
        SCARP_TRY(tileset);
        if (!tileset->empty() && tile.number < tilesetNamed(draft_.level, *tileset)->count()) {
            sprite.tileset = *tileset;
            sprite.tile = tile.number;
            return sprite;
        }
        std::string& image = map_.spriteImages[tile.picture.texture.get()];
        if (image.empty()) {
            const Result<std::string> id = addSpriteImage(draft_.level, tile.picture.texture);
            SCARP_TRY(id);
            image = *id;
        }
        sprite.image = image;
        if (tile.picture.area != tile.picture.texture->image.bounds()) {
            sprite.region = tile.picture.area;
        }
        return sprite;
    }

    Result<> addObject(const ObjectWithRole& each, Point offset) {
        const auto& [object, role, isPainted] = each;
        const bool isLine = object.tile == nullptr && object.shape.form == TiledShape::Form::Polyline;
        if (isLine && object.shape.points.size() > 1 && behaviourOf(role) == TileBehaviour::None) {
            draft_.addPath(object.toPath(offset, draft_));
            return {};
        }
        Object made = object.toObject(offset, role_.role == ImportRole::Passable, draft_);
        made.id = draft_.objectIds.take(made.id.empty() ? "object" : made.id);
        if (isGround(role)) { // all that is left of it is its id and its properties
            made.kind = ObjectKind::Decoration;
            made.visible = false;
            made.type.clear();
        } else {
            applyRole(made, role);
        }
        if (object.tile != nullptr && !isPainted) {
            const Result<Sprite> sprite = spriteOf(*object.tile);
            SCARP_TRY(sprite);
            object.addSprite(*sprite, offset, made.kind == ObjectKind::Spawn || role == ImportRole::Hazard,
                             made);
            if (made.kind == ObjectKind::Light) {
                object.placeLight(offset, draft_, made);
            }
            made.layer = art_.id;
            made.visible = object.visible;
            hasSprites_ = true;
        }
        // A background would take every click that misses another object.
        made.locked =
            source_.locked || (made.kind == ObjectKind::Decoration && coversLevel(made, draft_.level));
        return draft_.addObject(std::move(made), object.spawnScore());
    }

    Result<> collectObjects() {
        Result<std::vector<ObjectWithRole>> objects = readObjects();
        SCARP_TRY(objects);
        const Placement placement = {map_.shift + source_.offset};
        choosePainted(*objects, placement);
        Polygon outlines;
        for (ObjectWithRole& each : *objects) {
            const TiledObject& object = each.object;
            if (isGround(each.role) && object.tile == nullptr && !object.shape.solid(placement)) {
                each.role = ImportRole::Actor;
            }
            if (each.isPainted) {
                SCARP_TRY(addTile(*object.tile, object.tilePlacement(placement),
                                  object.visible ? object.opacity : 0, each.role));
            } else if (isGround(each.role) && object.type == "outline" &&
                       object.shape.form == TiledShape::Form::Polyline) {
                // Those of our own export. Going to each from one point and back adds nothing to what they
                // enclose.
                std::ranges::copy(object.shape.corners(placement), std::back_inserter(outlines.points));
                outlines.points.emplace_back();
            } else if (object.tile == nullptr) {
                SCARP_TRY(addShape(object.shape, placement, each.role));
            }
            if (!isGround(each.role) || !role_.isDeclared) {
                SCARP_TRY(addObject(each, placement.origin));
            } else if (!object.properties.empty() || !object.name.empty() || !object.type.empty()) {
                draft_.addOmission(fmt::format(
                    "the names, classes and properties of the objects in \"{}\", which are ground now",
                    source_.name()));
            }
        }
        return outlines.points.empty() ? Result<>() : solids_.add(outlines);
    }

    Result<> collectImage() {
        const Result<std::shared_ptr<const Texture>> found =
            loadTiledImage(source_.reader, map_.folder, draft_);
        SCARP_TRY(found);
        if (!*found) {
            return {};
        }
        const Image& image = (*found)->image;
        const Point corner = map_.shift + source_.offset;
        const auto copies = [&](const char* key, double start, int side, int room) {
            if (!flagOr(source_.reader[key], false)) {
                return Span{0, 1};
            }
            return Span{static_cast<int>(std::floor(-start / side)),
                        static_cast<int>(std::ceil((room - start) / side))};
        };
        if (std::max(std::abs(corner.x), std::abs(corner.y)) > 1e8) {
            return fail("it is too far from the map");
        }
        const Span across = copies("repeatx", corner.x, image.width, draft_.level.layout.width);
        const Span down = copies("repeaty", corner.y, image.height, draft_.level.layout.height);
        const PixelRect repeats = {across.begin, down.begin, across.end, down.end};
        SCARP_TRY(draft_.budget.spend(static_cast<double>(repeats.area()) * sizeof(PlacedArt)));
        forEachIn(repeats, [&](Pixel at) {
            pictures_.push_back({&image,
                                 image.bounds(),
                                 {corner + Point{1.0 * at.x * image.width, 1.0 * at.y * image.height}}});
        });
        return {};
    }

    [[nodiscard]] ChunkGrid opaquePart() const {
        ChunkGrid chunks(draft_.level.layout.chunks());
        art_.paint.forEach(
            [&](ChunkCoord at, const Paint& paint) { chunks = chunks.with(at, groundUnder(paint, 127, 0)); });
        return chunks;
    }

    /// The ground is hidden behind the art, and its largest part is linked with that, or else takes its
    /// place.
    Result<> addLayers() {
        constexpr std::array suffixes = {" tiles", " shapes", " one-way tiles", " one-way shapes"};
        const bool isSolidImage = source_.type == TiledLayer::Type::Image && isGround(role_.role);
        const std::array<ChunkGrid, 4> grounds = {solids_.tiles(),
                                                  isSolidImage ? opaquePart() : solids_.pixels(),
                                                  platforms_.tiles(), platforms_.pixels()};
        const auto largest = std::ranges::max_element(grounds, {}, pixelsIn) - grounds.begin();
        const bool isPainted = art_.chunks != ChunkGrid();
        const bool hasArt = isPainted || hasSprites_;
        for (int i = 0; i < std::ssize(grounds); ++i) {
            if (pixelsIn(grounds[i]) == 0) {
                continue;
            }
            Layer solid =
                !hasArt && i == largest
                    ? art_
                    : draft_.makeLayer(source_.name() +
                                       suffixes[i >= 2 && pixelsIn(grounds[i - 2]) == 0 ? i - 2 : i]);
            solid.solid = true;
            solid.visible = false;
            solid.opacity = 1;
            solid.chunks = grounds[i];
            if (i % 2 == 0) {
                solid.kind = LayerKind::Tiles;
                solid.cell = map_.squareCell();
            }
            solid.link = isPainted && i == largest ? art_.id : "";
            solid.filter.oneWay = i >= 2 || role_.role == ImportRole::OneWay;
            SCARP_TRY(draft_.addLayer(std::move(solid)));
        }
        if (!hasArt && pixelsIn(grounds[largest]) == 0 && !art_.properties.empty()) {
            draft_.addOmission(
                fmt::format("the properties of \"{}\", which has no art or ground", source_.name()));
        }
        return hasArt ? draft_.addLayer(std::move(art_)) : Result<>();
    }

    TiledMap& map_;
    LevelDraft& draft_;
    const TiledLayer& source_;
    TiledLayerRole role_;
    Layer art_;
    std::vector<PlacedArt> pictures_;
    CollisionBuilder solids_ = newBuilder();
    CollisionBuilder platforms_ = newBuilder();
    bool hasSprites_ = false;
};

} // namespace

Result<> addAsPictures(TiledMap& map, const TiledLayer& source, const TiledLayerRole& role, Layer art) {
    return PictureLayer(map, source, role, std::move(art)).add();
}

} // namespace scarp
