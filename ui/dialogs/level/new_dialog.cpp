#include "core/base/tasks/async_query.h"
#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/shading/shade.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/ui_texture.h"

#include <random>

namespace scarp {
namespace {

/// What a level starts with. From Island to Hills, in the order of Generator.
enum class Start : std::uint8_t { Empty, Island, Caves, Hills, Flatland };

std::optional<Generator> generatorOf(Start start) {
    return start != Start::Empty && start != Start::Flatland
               ? std::optional(static_cast<Generator>(static_cast<int>(start) - 1))
               : std::nullopt;
}

struct Choices {
    Start start = Start::Empty;
    Layout layout = {2048, 1024};
    std::uint32_t seed = defaultSeed;

    friend bool operator==(const Choices&, const Choices&) = default;
};

/// The level itself and a picture of it, worked out off the main thread.
struct Preview {
    Level level;
    Image picture;
};

Result<Level> makeLevel(const Choices& choices, Progress& progress) {
    if (const std::optional<Generator> generator = generatorOf(choices.start)) {
        return generateLevel(*generator, choices.layout, choices.seed, &progress);
    }
    return choices.start == Start::Flatland ? newFlatland(choices.layout) : newLevel(choices.layout);
}

Result<Preview> makePreview(const Choices& choices, Progress& progress) {
    const Result<Level> level = makeLevel(choices, progress);
    SCARP_TRY(level);
    return Preview{*level, thumbnailOf(*level, 720)};
}

/// The icon font has no die, so this draws one.
bool diceButton() {
    const bool clicked = iconButton("##dice", "Roll a new seed");
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const auto at = [&](float x, float y) {
        return ImVec2(std::round((from.x + to.x) / 2) + px(x), std::round((from.y + to.y) / 2) + px(y));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = ImGui::GetColorU32(ImGuiCol_Text);
    list.AddRect(at(-8, -8), at(8, 8), ink, px(3));
    for (const ImVec2 pip : {at(-4, -4), at(4, -4), at(0, 0), at(-4, 4), at(4, 4)}) {
        list.AddCircleFilled(pip, px(1.5F), ink, 8);
    }
    return clicked;
}

class NewDialog final : public Dialog {
public:
    NewDialog() : Dialog("New level", 480) {}

    [[nodiscard]] bool isWorking() const override { return making_.isWorking(); }

private:
    void showContents(Workspace& workspace) override {
        showPreview();
        showGenerators();
        showSeed();
        formLabel("Width");
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::InputInt("##width", &choices_.layout.width, 0);
        formLabel("Height");
        ImGui::InputInt("##height", &choices_.layout.height, 0);
        formLabel("Chunk size");
        ImGui::InputInt("##chunkSize", &choices_.layout.chunkSize, 0);
        ImGui::Spacing();
        keepPreviewing();
        if (showButtons(creating_ ? "Creating…" : "Create", error.empty() && !creating_)) {
            creating_ = true;
        }
        if (creating_) {
            create(workspace);
        }
    }

    /// Generated ground is taken from the preview, once there is one: file.new would only make it again.
    void create(Workspace& workspace) {
        if (choices_.start == Start::Empty) {
            const auto [width, height, chunkSize] = choices_.layout;
            creating_ = false;
            attempt(workspace,
                    {"file.new", {{"width", width}, {"height", height}, {"chunkSize", chunkSize}}});
        } else if (level_) {
            replaceDocument(workspace, {*level_, {}, false}, {});
            close();
        }
    }

    void showPreview() {
        const float width = ImGui::GetContentRegionAvail().x;
        ImGui::Dummy(
            {width, std::clamp(ImGui::GetIO().DisplaySize.y - px(300), px(20), std::max(width / 2, px(20)))});
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImVec2 to = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled(from, to, theme::packed(theme::backdrop));

        // During quick work the last picture stays, since a bar would only flicker.
        if (isWorking() && ImGui::GetTime() - changedAt_ > 0.25) {
            const ImVec2 next = ImGui::GetCursorScreenPos();
            ImGui::SetCursorScreenPos({from.x + width / 4, std::round((from.y + to.y) / 2 - px(4))});
            ImGui::ProgressBar(static_cast<float>(making_.progress()), {width / 2, px(8)}, "");
            ImGui::SetCursorScreenPos(next);
        } else if (error.empty()) {
            picture_.drawWithin(from, to, Settings().sky);
        }
        ImGui::Spacing();
    }

    void showGenerators() {
        constexpr std::array labels = {"Empty", "Island", "Caves", "Hills", "Flatland"};
        formLabel("Terrain");
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (i > 0) {
                ImGui::SameLine();
            }
            if (tab(labels[i], choices_.start == static_cast<Start>(i))) {
                choices_.start = static_cast<Start>(i);
            }
        }
        tooltip("A room seen from above, with a camera and no gravity");
    }

    void showSeed() {
        ImGui::BeginDisabled(!generatorOf(choices_.start));
        formLabel("Seed");
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
        ImGui::InputScalar("##seed", ImGuiDataType_U32, &choices_.seed);
        ImGui::SameLine();
        if (diceButton()) {
            choices_.seed = std::random_device()() % 1'000'000; // short enough to write down
        }
        ImGui::EndDisabled();
    }

    void keepPreviewing() {
        if (previewed_ != choices_) {
            previewed_ = choices_;
            changedAt_ = ImGui::GetTime();
            level_.reset();
            creating_ = false;
            const Result<> fits = checkLayout(choices_.layout);
            error = fits ? "" : capitalized(fits.error().message);
        }
        const Result<Preview>* preview = making_.ask(choices_, &makePreview);
        if (!level_ && preview != nullptr && *preview) {
            level_ = (*preview)->level;
            picture_.set((*preview)->picture);
        }
    }

    Choices choices_;
    Choices previewed_;
    double changedAt_ = ImGui::GetTime();
    AsyncQuery<Choices, Result<Preview>> making_;
    std::optional<Level> level_; // what the choices give, once it is known
    UiTexture picture_;
    bool creating_ = false; // Create has been chosen, and waits for the level
};

} // namespace

std::unique_ptr<Dialog> newDialog() {
    return std::make_unique<NewDialog>();
}

} // namespace scarp
