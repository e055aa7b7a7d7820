#include "ui/shell/workbench.h"

#include "core/editor/document/recovery.h"
#include "core/editor/overlays/character_overlays.h"
#include "core/editor/overlays/level_drawing.h"
#include "core/editor/overlays/overlays.h"
#include "core/editor/play/play_drawing.h"
#include "core/editor/play/play_session.h"
#include "core/editor/project/project.h"
#include "core/editor/tools/flood_preview.h"
#include "core/editor/tools/objects/object_marks.h"
#include "core/editor/tools/preview.h"
#include "core/level/definitions/tileset.h"
#include "core/level/edit/tint.h"
#include "core/play/world.h"
#include "render/renderer.h"
#include "ui/dialogs/dialogs.h"
#include "ui/input/input_router.h"
#include "ui/panels/viewport/fixture_card.h"
#include "ui/panels/viewport/object_labels.h"
#include "ui/panels/viewport/toasts.h"
#include "ui/shell/panel_layout.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widget_context.h"

#include <imgui_impl_opengl3.h>

namespace scarp {
namespace {

class ImGuiSession {
public:
    ImGuiSession() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().ConfigDragClickToInputText = true;
        compat::setUpKeys();
        ImGui_ImplOpenGL3_Init("#version 450 core");
    }
    ~ImGuiSession() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui::DestroyContext();
    }
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
};

// Behind an interface, so that the application compiles without Dear ImGui and the panels.
class ImGuiWorkbench final : public Workbench {
public:
    ImGuiWorkbench(Workspace& workspace, Renderer renderer)
        : workspace_(workspace), renderer_(std::move(renderer)) {}

    void post(InputEvent event) override { input_.post(std::move(event)); }

    void offerRecovery(const Path& folder) override { open(recoveryDialog(findRecoveryFiles(folder))); }

    void update(Display display, double now) override {
        FrameProfile* profile = &workspace_.profiler.current;
        const ScopedTimer timer(profile, Stage::Ui);
        // After a pause, the world goes on from where it was.
        const double seconds = std::clamp(now - now_, 1e-4, nextFrame() == now_ ? 0.1 : World::stepSeconds);
        ImGui::GetIO().DeltaTime = static_cast<float>(std::clamp(now - now_, 1e-4, 1.0));
        now_ = now;
        if (std::exchange(display_, display).scale != display.scale) {
            theme::apply(display.scale);
            workspace_.view().displayScale = display.scale;
        }
        widgets_.fonts.update(display.scale);
        framesWanted_ = std::max(framesWanted_ - 1, 0);
        if (input_.route(workspace_, dialog_)) {
            framesWanted_ = settlingFrames;
            tooltipAt_ = now + tooltipSeconds;
        } else if (tooltipAt_ && now >= *tooltipAt_) {
            framesWanted_ = settlingFrames;
            tooltipAt_.reset();
        }

        beginFrame();
        widgets_.controls.clear();
        widgets_.isScrolling = false;
        tracer_.collect();
        showPanels();
        if (workspace_.preferences.dock != Dock::Profiler) {
            workspace_.document.stress.reset(); // it would look like damage, with its switch out of sight
        }
        const bool wasRunning = workspace_.play && !workspace_.play->paused && !dialog_;
        const PhysicsChanges changes = advance(workspace_, dialog_ && workspace_.play ? 0 : seconds);
        if (changes.cleared || !changes.rebuilt.empty() || wasRunning) {
            framesWanted_ = std::max(framesWanted_, 1); // for the counts in the panels
        }
        input_.refresh(workspace_, dialog_ != nullptr, seconds);
        const bool wasTraced = tracer_.traced().has_value();
        tracer_.update(workspace_, now_);
        if (wasTraced && !tracer_.traced()) {
            framesWanted_ = std::max(framesWanted_, 1);
        }
        drawViewport(changes);
        showNotices();
        ImGui::Render();
        renderer_.prepare(workspace_.view().overlays.paint ? workspace_.shownLevel()
                                                           : withoutPaint(workspace_.shownLevel()),
                          workspace_.view().camera, profile, workspace_.view().parallaxCenter(),
                          std::llround(now_ * 1000));
        prepareLight();
    }

    void draw() override {
        FrameProfile* profile = &workspace_.profiler.current;
        renderer_.draw(drawList_, display_.height, theme::backdrop, display_.scale, profile);
        const ScopedTimer timer(profile, Stage::Drawing);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        closedDialog_.reset();
    }

    [[nodiscard]] std::optional<double> nextFrame() const override {
        if (framesWanted_ > 0 || widgets_.fonts.isBehind() || widgets_.isScrolling || input_.hasEvents() ||
            workspace_.sandbox.isMoving() || workspace_.document.stress ||
            (workspace_.play && !workspace_.play->paused && !dialog_) || overlays_.isFlashing() ||
            tracer_.isWorking()) {
            return now_;
        }
        if (layout_.isWorking() || workspace_.tools.flatland.animated || (dialog_ && dialog_->isWorking())) {
            return now_ + 0.05;
        }
        std::optional<double> next = toasts_.nextChange();
        const auto wakeAt = [&](double time) { next = std::min(time, next.value_or(time)); };
        if (tooltipAt_) {
            wakeAt(*tooltipAt_);
        }
        if (const std::optional<std::int64_t> millis = renderer_.nextMillis()) {
            wakeAt(static_cast<double>(*millis) / 1000);
        }
        if (const std::optional<std::int64_t> millis = objects_.nextMillis();
            millis && !workspace_.play && workspace_.view().overlays.objects) {
            wakeAt(static_cast<double>(*millis) / 1000);
        }
        // A sheet may be saved in another window, while this one gets no events.
        const auto hasFile = [](const Tileset& tileset) {
            return lastWritten(tileset.sheet->source.path).has_value();
        };
        if (std::ranges::any_of(tilesetsOf(workspace_.level()), hasFile)) {
            wakeAt(now_ + watchSeconds);
        }
        return next;
    }

    [[nodiscard]] const std::vector<Control>& controls() const override { return widgets_.controls; }

    [[nodiscard]] std::optional<Point> settledPointer() const override {
        const bool busy = input_.hasEvents() || framesWanted_ > 1 || (dialog_ && dialog_->isWorking());
        return busy ? std::nullopt : input_.pointer();
    }

    [[nodiscard]] Cursor cursor() const override {
        if (workspace_.view().isInside() && !dialog_) {
            return Cursor::Captured;
        }
        switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Cursor::Text;
        case ImGuiMouseCursor_ResizeEW: return Cursor::Horizontal;
        case ImGuiMouseCursor_ResizeNS: return Cursor::Vertical;
        default: break;
        }
        if (input_.wantsToPan()) {
            return Cursor::Hand;
        }
        return workspace_.tools.pointer ? Cursor::Crosshair : Cursor::Arrow;
    }

    void useClipboard(const char* (*get)(), void (*set)(const char*)) override {
        compat::setClipboard(get, set);
    }

private:
    static constexpr int settlingFrames = 3; // that Dear ImGui may take to lay out what an event opened
    static constexpr double tooltipSeconds = 0.5;
    static constexpr double watchSeconds = 1;

    void beginFrame() const {
        ImGui::GetIO().DisplaySize = {static_cast<float>(display_.width),
                                      static_cast<float>(display_.height)};
        ImGui_ImplOpenGL3_NewFrame();
        ImGui::NewFrame();
    }

    void showPanels() {
        // Selecting an object brings up its fields, but never in place of the list that it was picked from.
        if (selectedObjects_ != workspace_.selection().objects) {
            selectedObjects_ = workspace_.selection().objects;
            if (!selectedObjects_.empty()) {
                workspace_.preferences.inspected = Inspected::Object;
                workspace_.preferences.inspector.folded = false;
            }
        }
        // So does making a type or a prefab.
        if (auto picked = std::pair(workspace_.tools.type, workspace_.tools.prefab); picked != definitions_) {
            definitions_ = std::move(picked);
            workspace_.preferences.inspected = Inspected::Type;
        }
        Ui ui = {workspace_, workspace_.tools, workspace_.selection().objects, workspace_.preferences};
        workspace_.view().camera.viewport = layout_.show(ui, tracer_);
        if (dialog_) {
            if (std::unique_ptr<Dialog> next; dialog_->show(workspace_, next)) {
                closedDialog_ = std::exchange(dialog_, std::move(next));
                input_.waitForDialog();
            }
        }
        for (Call& call : ui.adjustments) {
            adjust(workspace_, std::move(call));
        }
        if (!ImGui::IsAnyItemActive()) {
            commitAdjustment(workspace_);
        }
        std::ranges::move(ui.notices, std::back_inserter(workspace_.notices));
        for (const Call& call : ui.calls) {
            runOrNotify(workspace_, call);
        }
        for (const std::string& id : ui.triggers) {
            open(trigger(workspace_, id));
        }
        open(std::move(ui.dialog));
        if (ui.callToLaunch) {
            open(launchOrNotify(workspace_, *ui.callToLaunch));
        }
        if (ui.kindToUse) {
            open(useColliders(workspace_, *ui.kindToUse));
        }
        if (ui.fileToOpen) {
            open(openFile(workspace_, *ui.fileToOpen));
        }
    }

    void open(std::unique_ptr<Dialog> dialog) {
        if (dialog) {
            dialog_ = std::move(dialog);
            input_.waitForDialog();
        }
    }

    void drawViewport(const PhysicsChanges& changes) {
        const ScopedTimer timer(&workspace_.profiler.current, Stage::Drawing);
        const TerrainPhysics& terrain = workspace_.terrain();
        drawList_.clear();
        const Level& level = workspace_.shownLevel();
        tracer_.drawUnder(workspace_, drawList_);
        if (workspace_.play) {
            drawPlay(*workspace_.play, objects_, drawList_);
        } else if (workspace_.view().overlays.objects) {
            objects_.draw(
                level,
                {workspace_.view().camera, workspace_.view().parallaxCenter(), std::llround(now_ * 1000)},
                drawList_, workspace_.view().overlays.joints);
            if (!showsOverview(workspace_)) {
                showObjectLabels(workspace_);
            }
        }
        drawSurroundings(level, workspace_.view().camera, drawList_,
                         workspace_.play ? waterIn(*workspace_.play) : WaterMoment());
        flood_.draw(workspace_, drawList_);
        overlays_.sync(terrain, changes, now_);
        overlays_.draw(terrain, workspace_.view().overlays, workspace_.view().camera, drawList_);
        if (workspace_.view().overlays.grid) {
            DrawList grid;
            Camera camera = workspace_.view().camera;
            camera.corner = camera.corner - toolOffset(workspace_);
            drawGrid(level.layout.bounds(), activeTool(workspace_).grid, camera, grid);
            grid.move(toolOffset(workspace_));
            drawList_.append(grid);
        }
        for (const Ball& ball : workspace_.sandbox.balls()) {
            drawBall(ball, drawList_);
        }
        if (const std::optional<FixtureView> fixture = hoveredFixture(workspace_)) {
            drawFixture(*fixture, workspace_.view().camera.zoom / display_.scale, drawList_);
            showFixtureCard(workspace_, *fixture);
        }
        if (workspace_.play) {
            drawPlayOverlays(*workspace_.play, workspace_.tools, drawList_);
        }
        tracer_.drawOver(workspace_, drawList_);
        drawTrail(workspace_, drawList_);
        drawJumpReach(workspace_, drawList_);
        if (!workspace_.play) {
            marks_.draw(workspace_, drawList_);
        }
        drawTool(workspace_, drawList_);
    }

    void prepareLight() {
        bool& showsLight = workspace_.view().overlays.light;
        if (!showsLight || !hasLight(workspace_.shownLevel())) {
            return;
        }
        const ScopedTimer timer(&workspace_.profiler.current, Stage::Raymarch);
        syncScene(workspace_, scene_);
        if (const Result<> lit = renderer_.prepareLight(scene_, &workspace_.profiler.current); !lit) {
            workspace_.notify("Light is switched off: " + lit.error().message, Notice::Kind::Failure);
            showsLight = false;
        }
    }

    void showNotices() {
        if (std::exchange(noticesOf_, workspace_.documentsOpened) != workspace_.documentsOpened) {
            toasts_ = {};
        }
        for (Notice& notice : std::exchange(workspace_.notices, {})) {
            toasts_.add(std::move(notice), now_);
        }
        // From inside, the viewport is only the map in the corner.
        const ScreenRect view = workspace_.view().camera.viewport;
        toasts_.show(workspace_.view().isInside() ? ScreenRect{0, 0, view.right, view.top} : view, now_);
    }

    Workspace& workspace_;
    ImGuiSession session_;
    WidgetContext widgets_;
    Renderer renderer_;
    InputRouter input_;
    PanelLayout layout_;
    std::unique_ptr<Dialog> dialog_;
    std::unique_ptr<Dialog> closedDialog_; // whose pictures the current frame still shows
    Toasts toasts_;
    int noticesOf_ = 0; // which of the documents that have been opened the toasts are about
    Overlays overlays_;
    FloodPreview flood_;
    ObjectDrawer objects_;
    ObjectMarks marks_;
    FlatlandTracer tracer_;
    Scene scene_; // what casts shadows
    std::set<std::string> selectedObjects_;
    std::pair<std::string, std::string> definitions_; // the type and the prefab that were selected
    DrawList drawList_;

    Display display_ = {0, 0, 0};
    double now_ = 0;
    int framesWanted_ = settlingFrames;
    std::optional<double> tooltipAt_;
};

} // namespace

Result<std::unique_ptr<Workbench>> Workbench::create(Workspace& workspace) {
    Result<Renderer> renderer = Renderer::create();
    SCARP_TRY(renderer);
    return std::make_unique<ImGuiWorkbench>(workspace, std::move(*renderer));
}

} // namespace scarp
