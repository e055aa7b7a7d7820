#include "core/editor/overlays/flatland.h"

#include "core/editor/command.h"
#include "core/editor/play/play_session.h"
#include "core/io/json/json_fields.h"
#include "core/shading/shade.h"
#include "core/sim/unbury.h"

namespace scarp {
namespace {

constexpr Color rayColor = rgb(0xffd166);

/// From within a sensor, there would be nothing else to see.
bool surroundsPlayer(const Body& body, const PlaySession& play) {
    const Body* player = play.playground.player();
    return play.document.view.isInside() && player != nullptr && body.object.body == BodyType::Sensor &&
           distanceTo(body.object.shape, body.object.angle, player->pose(play.blend()).at) <= 1;
}

bool isVisible(const Body& body, const PlaySession& play) {
    if (body.role == Body::Role::Player) {
        return !play.document.view.isInside();
    }
    return blocksRays(body.object) && !surroundsPlayer(body, play) &&
           (body.role != Body::Role::Authored || !play.playground.world().absent().contains(body.object.id));
}

std::shared_ptr<const ShapeSet> shapesInPlay(const PlaySession& play) {
    std::vector<VisibleShape> shapes;
    for (const auto& [serial, body] : play.playground.world().bodies()) {
        if (body.debris) {
            const Pose corner = body.originPose(play.blend());
            for (std::vector<Point>& corners : body.polygons(play.blend())) {
                Object polygon = body.object;
                polygon.shape = Polygon{std::move(corners)};
                shapes.push_back({{std::move(polygon), {}}, body.debris->art, corner.at, corner.angle});
            }
        } else if (isVisible(body, play)) {
            shapes.push_back({body.placedCompound(play.blend())});
        }
    }
    return std::make_shared<const ShapeSet>(std::move(shapes));
}

/// The character's lantern, and the flashes.
std::vector<Lamp> lampsInPlay(const PlaySession& play) {
    std::vector<Lamp> lamps;
    if (const Body* player = play.playground.player()) {
        if (const auto* range = propertyOf<double>(player->object.properties, "lantern");
            range != nullptr && *range >= 1) {
            // At a whole pixel, so that a character that only trembles has no light computed again.
            const Point at = toPoint(toPixel(player->originPose(play.blend()).at + Point{0.25, 0.25}));
            const Light light = {.strength = 1.2, .range = std::min(*range, limits::lightRange)};
            lamps.push_back(lampOf(light, at, 0, rgb(0xffcc84)));
        }
    }
    for (const Flash& flash : play.playground.particles().flashes()) {
        const double left = flash.seconds / Flash::lifetime;
        const Light light = {.strength = (flash.ofDrill ? 1.3 : 3) * left * left,
                             .range = std::clamp(6 * flash.radius, 64.0, 1024.0)};
        lamps.push_back(lampOf(light, flash.at, 0, rgb(0xffc078)));
    }
    return lamps;
}

} // namespace

const Object* cameraOf(const Workspace& workspace) {
    const Object* found = nullptr;
    for (const Object& object : workspace.shownLevel().objects) {
        if (object.kind == ObjectKind::Camera &&
            (found == nullptr || workspace.selection().objects.contains(object.id))) {
            found = &object;
        }
    }
    return found;
}

std::optional<Viewpoint> viewpointOf(const Workspace& workspace) {
    if (workspace.view().isInside()) {
        const Body* player = workspace.play->playground.player();
        return player != nullptr ? std::optional(Viewpoint{player->pose(workspace.play->blend()).at,
                                                           *workspace.view().heading, player->object.lens})
                                 : std::nullopt;
    }
    const Object* camera = cameraOf(workspace);
    return camera != nullptr ? std::optional(viewpointOf(*camera)) : std::nullopt;
}

bool syncScene(const Workspace& workspace, Scene& scene) {
    const bool showsLight = workspace.view().overlays.light;
    const bool wasCurrent = std::exchange(scene.showsLight, showsLight) == showsLight &&
                            scene.level == workspace.shownLevel() &&
                            scene.isInPlay() == (workspace.play != nullptr);
    if (wasCurrent && !workspace.play) {
        return false;
    }
    const std::shared_ptr<const ShapeSet> shapes = workspace.play ? shapesInPlay(*workspace.play) : nullptr;
    std::vector<Lamp> flashes = workspace.play ? lampsInPlay(*workspace.play) : std::vector<Lamp>();
    if (wasCurrent && flashes == scene.flashes && shapes->primitives() == scene.shapes->primitives() &&
        shapes->corners() == scene.shapes->corners()) {
        return false;
    }
    scene.flashes = std::move(flashes);
    scene.sync(workspace.shownLevel(), shapes);
    return true;
}

Point freePlaceNear(const Workspace& workspace, Point point) {
    const CollisionGroups& groups = workspace.terrain().colliders().groups();
    return isBlocked(workspace.level(), groups, point)
               ? findFreePoint(workspace.level(), groups, point, 16).value_or(point)
               : point;
}

void digAhead(Workspace& workspace) {
    constexpr int reach = 96;
    const std::optional<Viewpoint> view = viewpointOf(workspace);
    if (view) {
        for (int halfPixels = 0; halfPixels < 2 * reach; ++halfPixels) {
            const Pixel at = toPixel(view->at + rotated({halfPixels / 2.0, 0}, view->heading));
            if (workspace.terrain().colliders().ground().surfaceAt(at)) {
                runOrNotify(workspace, {"play.use", {{"toy", "drill"}, {"at", toJson(at)}, {"radius", 48}}});
                runOrNotify(workspace, {"play.release"});
                return;
            }
        }
    }
    workspace.play->showMessage("There is nothing to dig within reach.");
}

void drawRays(Scene& scene, const TracedView& traced, const FlatlandOptions& options, DrawList& drawList) {
    const std::size_t stride = traced.sights.size() / 60 + 1;
    for (std::size_t i = stride / 2; i < traced.sights.size(); i += stride) {
        drawList.line(traced.view.at, traced.sights[i].end,
                      withAlpha(rayColor, traced.sights[i].distance ? 80 : 30));
    }
    std::vector<MarchStep> steps;
    const int selected = options.rayOf(traced.view.lens.rays);
    (void)marchRay(scene, traced.start, traced.start.rays[selected], &steps);
    const std::size_t shown =
        std::min<std::size_t>({static_cast<std::size_t>(options.stepsShown), steps.size(), 2000});
    drawList.line(traced.view.at, shown < steps.size() ? steps[shown].at : traced.sights[selected].end,
                  rgb(0xffffff), DrawList::Weight::Bold);
    for (std::size_t i = 0; i < shown; ++i) {
        const std::vector<Point> circle =
            ellipsePoints(steps[i].at, Point{1, 1} * std::max(steps[i].room, 0.5));
        drawList.fill(circle, rgb(0x7ee0ff, i + 1 == shown ? 70 : 14));
        drawList.loop(circle, rgb(0x7ee0ff, 200));
    }
}

void drawSpot(const TracedView& traced, int ray, double screenPixel, DrawList& drawList) {
    const Point end = traced.sights[ray].end;
    drawList.line(traced.view.at, end, rayColor, DrawList::Weight::Bold);
    drawList.fillOver(ellipsePoints(end, Point{6, 6} * screenPixel), rgb(0x101216));
    drawList.fillOver(ellipsePoints(end, Point{4.5, 4.5} * screenPixel), rayColor);
}

void drawLineOfSight(Scene& scene, Point from, const Camera& camera, DrawList& drawList) {
    const Point middle = camera.center();
    const double beyond = 1.01 * (length(from - middle) + length(camera.screenSize()) / (2 * camera.zoom));
    const Viewpoint view = {from, 0, {.fieldOfView = 360, .rays = 1440, .range = beyond}};
    Fan fan = aim(scene, view);
    march(scene, fan);
    const auto place = [&](std::size_t i, bool far) {
        const Ray& ray = fan.rays[i % fan.rays.size()];
        return from + Point{ray.direction.x, ray.direction.y} *
                          (far || ray.state < Ray::OnGround ? beyond : ray.travelled);
    };
    for (std::size_t i = 0; i < fan.rays.size(); ++i) {
        drawList.fill(std::array{place(i, false), place(i, true), place(i + 1, true), place(i + 1, false)},
                      rgb(0x05060a, 130));
        drawList.fill(std::array{from, place(i, false), place(i + 1, false)}, rgb(0xfff0b0, 70));
    }
}

void DistanceOverlays::draw(const Scene& scene, const OverlayOptions& overlays, double radius,
                            const Camera& camera, std::int64_t maxCells, DrawList& drawList) {
    const PixelRect visible = intersection(camera.visible(), scene.level.layout.bounds());
    if (visible.empty() || (!overlays.distance && !overlays.clearance)) {
        return;
    }
    const auto needed =
        static_cast<double>(visible.grown(std::max(128, static_cast<int>(2 * radius))).area());
    const int step =
        std::max({static_cast<int>(1 / camera.zoom),
                  static_cast<int>(std::ceil(std::sqrt(needed / static_cast<double>(maxCells)))), 1});
    const Patch patch = {Sampling{step}.texelsOver(visible), step};
    const Ground& ground = scene.field.ground();
    if (const Inputs inputs = {ground.chunks(), scene.shapes, patch, radius};
        std::exchange(inputs_, inputs) != inputs) {
        distance_.reset();
        clearance_.reset();
    }
    const Point corner = toPoint(patch.cells.origin()) * step;
    if (overlays.distance) {
        if (!distance_) {
            distance_ = std::make_shared<const Image>(distancePicture(ground, *scene.shapes, patch));
        }
        drawList.picture(distance_, corner, 0, step);
    }
    if (overlays.clearance) {
        if (!clearance_) {
            clearance_ =
                std::make_shared<const Image>(clearancePicture(ground, *scene.shapes, patch, radius));
        }
        drawList.picture(clearance_, corner, 0, step);
    }
    drawList.endUnlitPass();
}

} // namespace scarp
