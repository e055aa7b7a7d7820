#include "core/editor/workspace.h"

#include "core/editor/play/play_mode.h"
#include "core/editor/project/project.h"
#include "core/editor/tools/pointer.h"
#include "core/editor/tools/tile_tools.h"
#include "core/formats/open.h"
#include "core/level/coverage.h"
#include "core/level/edit/random_carves.h"

#include <utility>

namespace scarp {
namespace {

/// The choices that only made sense with the last level's definitions go.
void resetTools(Workspace& workspace) {
    ToolState& tools = workspace.tools;
    tools.mode = BuildMode::Add;
    tools.pen = {};
    tools.material = ToolOptions().material;
    selectLayer(workspace, "");
    holdTerrainOf(tools, workspace.level(), workspace.activeLayer());
    if (tools.tool->worksOnObjects()) {
        tools.tool = &toolTable().front();
    }
}

void reportImport(Workspace& workspace, const OpenedLevel& opened) {
    for (const Notice& notice : opened.notices) {
        workspace.notify(fmt::format("{}: {}{}", workspace.document.file.name(), notice.text,
                                     notice.option.empty() ? "" : ". File → Import has other choices."));
    }
    if (!opened.omissions.empty()) {
        workspace.notify("Some things were not carried over. Level → Problems lists them.");
    }
}

} // namespace

Workspace::Workspace(const Level& level) : document(History(level)) {}

Workspace::~Workspace() = default;

void Workspace::notify(std::string text, Notice::Kind kind) {
    notices.push_back({.text = std::move(text), .kind = kind});
}

Document& Workspace::active() {
    return play ? play->document : document;
}

const Document& Workspace::active() const {
    const PlaySession* session = play.get();
    return session != nullptr ? session->document : document;
}

const Level& Workspace::shownLevel() const {
    if (tools.gesture && tools.gesture->draft) {
        return *tools.gesture->draft;
    }
    if (active().adjustment) {
        return active().adjustment->draft;
    }
    return active().stress ? active().stress->level : level();
}

const TerrainPhysics& Workspace::terrain() const {
    return play ? play->playground.world().terrain() : sandbox.terrain();
}

const Layer& Workspace::activeLayer() const {
    const Result<std::size_t> index = findLayer(level(), tools.layer);
    return index ? level().layers[*index] : level().layers.back();
}

const Material& Workspace::activeMaterial() const {
    return (*level().materials)[findMaterial(level(), tools.material).value_or(0)];
}

Point Workspace::parallaxOffsetOf(const Layer& layer) const {
    const std::optional<Point> center = view().parallaxCenter();
    return center ? parallaxShift(level(), layer, *center) : Point();
}

void leaveLevel(Workspace& workspace) {
    stopPlay(workspace);
    workspace.lastPlay.script.clear();
    workspace.lastPlay.damage.reset();
    workspace.sandbox.clearBalls();
    workspace.tools.gesture.reset();
    workspace.tools.lastPoint.reset();
    workspace.document.stress.reset();
    workspace.clipboard.foreignGround = true;
    workspace.clipboard.foreignObjects = true;
}

void selectLayer(Workspace& workspace, const std::string& id) {
    const Level& level = workspace.level();
    if (findLayer(level, id)) {
        workspace.tools.layer = id;
        return;
    }
    const Layer& main = mainLayer(level);
    const Result<std::size_t> terrain = findLayer(level, "terrain");
    const bool prefersTerrain =
        terrain && (level.layers[*terrain].chunks != ChunkGrid() || main.chunks == ChunkGrid());
    workspace.tools.layer = prefersTerrain ? "terrain" : main.id;
}

void replaceDocument(Workspace& workspace, const OpenedLevel& opened, const Path& source) {
    leaveLevel(workspace);
    workspace.project.reset();
    ++workspace.documentsOpened;

    Document document(History(opened.level));
    document.view = workspace.document.view;
    document.view.fitted = true;
    document.view.overlays.paint = true;
    document.file.source = source;
    document.file.path = opened.imported ? Path() : source;
    document.file.writtenAt = lastWritten(document.file.path);
    document.file.omissions = opened.omissions;
    if (opened.imported) {
        document.file.inputs = opened.inputs;
    }
    workspace.document = std::move(document);

    resetTools(workspace);
    if (!source.empty()) {
        noteRecentFile(workspace.preferences, source);
    } else if (opened.level.settings.gravity == Point()) {
        workspace.preferences.dock = Dock::Flatland;
        workspace.tools.objectKind = ObjectKind::Plain;
    } else if (workspace.preferences.dock == Dock::Flatland) {
        workspace.preferences.dock = Dock::Closed; // it was for the last level
    }
    reportImport(workspace, opened);
}

PhysicsChanges advance(Workspace& workspace, double seconds) {
    FrameProfile* profile = &workspace.profiler.current;
    Camera& camera = workspace.view().camera;
    const PixelRect bounds = workspace.level().layout.bounds();
    if (workspace.view().fitted) {
        camera.fit(bounds);
    }
    camera.keepNear(bounds);

    refreshDraft(workspace);
    if (workspace.play) {
        advancePlay(workspace, seconds);
        PhysicsChanges changes = workspace.play->playground.takeChanges();
        if (std::exchange(workspace.play->justArrived, false)) {
            changes.cleared = true; // the overlays still have the last level's fixtures
        }
        return changes;
    }
    if (std::optional<Stress>& stress = workspace.document.stress) {
        const ScopedTimer timer(profile, Stage::Edit);
        if (!carveAtRandom(stress->level, camera.visible(), 16, stress->carves++)) {
            stress->level = workspace.level();
        }
    }
    PhysicsChanges changes = workspace.sandbox.sync(workspace.shownLevel(), profile, camera.visible());
    workspace.sandbox.advance(seconds, profile);
    if (std::exchange(workspace.lastPlay.justEnded, false)) {
        changes.cleared = true; // the overlays still have the playground's fixtures
    }
    return changes;
}

} // namespace scarp
