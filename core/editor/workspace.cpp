#include "core/editor/workspace.h"

#include "core/editor/play/play_session.h"
#include "core/editor/tools/pointer.h"
#include "core/formats/image/sources.h"
#include "core/io/platform/system.h"
#include "core/level/coverage.h"
#include "core/level/edit/random_carves.h"

#include <utility>

namespace scarp {

std::string Document::name() const {
    return file().empty() ? "Untitled" : file().filename().string();
}

bool Document::changedOnDisk() const {
    const auto now = lastWritten(path);
    return now && now != writtenAt;
}

Path Document::namedLike(std::string_view extension) const {
    return Path(file().empty() ? "level" : file()).replace_extension(extension);
}

Result<> Document::checkOutput(const Path& output) const {
    SCARP_TRY(checkNotSource(history.level(), output));
    if (isSameFile(output, path) || isSameFile(output, source)) {
        return fail("{}: this is the open level; choose another name", output.string());
    }
    return {};
}

Editor::Editor(const Level& level) : document(level) {}

Editor::~Editor() = default;

History& Editor::history() {
    return play ? play->history : document.history;
}

const History& Editor::history() const {
    return play ? play->history : document.history;
}

const TerrainPhysics& Editor::terrain() const {
    return play ? play->playground.world().terrain() : sandbox.terrain();
}

bool Editor::isPlayingLive() const {
    return play && play->script.empty();
}

const Level& Editor::shownLevel() const {
    if (tools.gesture && !play) {
        return tools.gesture->draft;
    }
    if (adjustment) {
        return adjustment->draft;
    }
    return stress ? stress->level : level();
}

const Layer& Editor::activeLayer() const {
    const Result<std::size_t> index = findLayer(level(), tools.layer);
    return index ? level().layers[*index] : level().layers.back();
}

const Material& Editor::activeMaterial() const {
    return (*level().materials)[findMaterial(level(), tools.material).value_or(0)];
}

ToolOptions Editor::toolOptions() const {
    ToolOptions options = tools;
    const Layer& layer = activeLayer();
    options.layer = layer.id;
    options.material = activeMaterial().id;
    if (layer.hasTiles() && tools.tool != Tool::Paint && !worksOnObjects(tools.tool)) {
        options.onTiles = options.snap = true;
        options.grid = layer.cell;
        options.brushSize = layer.cell * (tools.tool == Tool::Line ? 1 : tools.tileBrush);
        options.squareBrush = tools.squareBrush || options.brushSize <= 2 * layer.cell;
        options.tip = options.brushSize <= limits::brush && !options.squareBrush ? tools.tip : nullptr;
    }
    return options;
}

std::vector<std::size_t> Editor::selectedObjects() const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; !tools.objects.empty() && i < level().objects.size(); ++i) {
        if (tools.objects.contains(level().objects[i].id)) {
            indices.push_back(i);
        }
    }
    return indices;
}

std::optional<Point> Editor::parallaxCenter() const {
    return overlays.parallax ? std::optional(camera.center()) : std::nullopt;
}

Point Editor::parallaxOffsetOf(const Layer& layer) const {
    const std::optional<Point> from = parallaxCenter();
    return from ? parallaxShift(level(), layer, *from) : Point();
}

void replaceDocument(Editor& editor, const OpenedLevel& opened, const Path& source) {
    stopPlay(editor);
    editor.playThrough.clear();
    editor.played.reset();
    editor.document = Document(opened.level);
    editor.document.source = source;
    editor.document.path = opened.imported ? Path() : source;
    editor.document.writtenAt = lastWritten(editor.document.path);
    editor.tools.gesture.reset();
    editor.tools.lastPoint.reset();
    editor.tools.objects.clear();
    editor.tools.mode = BuildMode::Add;
    editor.overlays.paint = true;
    editor.tools.tool = worksOnObjects(editor.tools.tool) ? Tool::Brush : editor.tools.tool;
    if (source.empty() && opened.level.settings.gravity == Point()) {
        editor.preferences.dock = Dock::Flatland;
        editor.tools.objectKind = ObjectKind::Plain;
    }
    editor.selection.reset();
    editor.tools.layer = findLayer(opened.level, "terrain") ? "terrain" : mainLayer(opened.level).id;
    editor.stress.reset();
    editor.sandbox.clearBalls();
    editor.fitted = true;
    if (!source.empty()) {
        noteRecentFile(editor.preferences, source);
    }
    for (const Notice& notice : opened.notices) {
        editor.notify(fmt::format("{}: {}{}", editor.document.name(), notice.text,
                                  notice.option.empty() ? "" : ". File → Import has other choices."));
    }
    editor.document.omissions = opened.omissions;
    if (!editor.document.omissions.empty()) {
        editor.notify("Some things were not carried over. View → Problems lists them.");
    }
}

PhysicsChanges advance(Editor& editor, double seconds) {
    FrameProfile* profile = &editor.recording.current;
    const PixelRect bounds = editor.level().layout.bounds();
    if (editor.fitted) {
        editor.camera.fit(bounds);
    }
    editor.camera.keepNear(bounds);

    refreshDraft(editor);
    if (editor.play) {
        advancePlay(editor, seconds);
        return editor.play->playground.takeChanges();
    }
    if (editor.stress) {
        const ScopedTimer timer(profile, Stage::Edit);
        if (!carveAtRandom(editor.stress->level, editor.camera.visible(), 16, editor.stress->carves++)) {
            editor.stress->level = editor.level();
        }
    }
    PhysicsChanges changes = editor.sandbox.sync(editor.shownLevel(), profile, editor.camera.visible());
    editor.sandbox.advance(seconds, profile);
    changes.cleared = std::exchange(editor.leftPlay, false) || changes.cleared;
    return changes;
}

void finishFrame(Editor& editor) {
    ProfileHistory& recording = editor.recording;
    FrameProfile frame = std::exchange(recording.current, {});
    if (recording.paused) {
        return;
    }
    frame.memoryBytes = residentBytes();
    recording.frames.push_back(std::move(frame));
    if (recording.frames.size() > ProfileHistory::maxFrames) {
        recording.frames.pop_front();
    }
}

} // namespace scarp
