#pragma once

#include "core/formats/format_lists.h"
#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/sdf/flatland/strip_style.h"

// What each subcommand takes and does, one a file. main.cpp fills the arguments in.

namespace scarp {

inline constexpr std::string_view withoutOpenGl =
    "new, generate, import, project, edit, export, check, info, merge, simulate, look";

/// A level file, a project, or anything that can be imported.
struct Source {
    Path path;
    ImportOptions options;
};

struct OpenedProject;
struct Workspace;

/// Opens it, and prints its notices. Of a project, it gives the level that --level names, or else the first.
[[nodiscard]] Result<OpenedLevel> open(const Source& source);

/// Opens a project, with that level as the current one, and prints its notices.
[[nodiscard]] Result<OpenedProject> openProjectAt(const Source& source);

/// The same, in a workspace.
[[nodiscard]] Result<std::unique_ptr<Workspace>> openWholeProject(const Source& source);

/// The current level of a project, as its own file would hold it.
[[nodiscard]] OpenedLevel currentLevelOf(const Workspace& workspace);

/// Prints the workspace's notices, and drops them.
void printNotices(Workspace& workspace);

/// With what was not carried over.
void printNotices(const OpenedLevel& opened, const Path& source);

/// Refuses a name that promises another kind of file than `extension` does, since a slip would destroy a file
/// of that kind.
[[nodiscard]] Result<> checkOutput(const Path& output, std::string_view extension);

/// Also refuses to replace one of the source's files, unless it is a level that is replaced by a level.
[[nodiscard]] Result<> checkOutput(const Path& output, std::string_view extension, const Source& source,
                                   const OpenedLevel& opened);

/// Of all that the command has read, it may replace only the level file that `level` was opened from.
[[nodiscard]] Result<> writeLevel(const Level& level, const Path& output, const Source& source,
                                  const OpenedLevel& opened);

struct Script {
    std::string name; ///< for errors
    std::string text;
};

/// From a file, or for "-" from standard input.
[[nodiscard]] Result<Script> readScript(const Path& path);

struct NewArguments {
    Pixel size;
    int chunkSize = Layout().chunkSize;
    Path output;
};

struct GenerateArguments {
    Generator generator = Generator::Island;
    Pixel size;
    std::uint32_t seed = defaultSeed;
    int chunkSize = Layout().chunkSize;
    Path output;
};

struct ImportArguments {
    Source source;
    Path output;
};

struct ProjectArguments {
    std::vector<Path> levels;
    Path output;
};

struct EditArguments {
    Source source;
    Path script; ///< "-" for standard input
    Path output;
};

struct ExportArguments {
    Source source;
    std::optional<Path> output; ///< by default, the level's own export path
    bool confirmed = false;

    // In place of the level's own.
    std::optional<ExportFormat> format;
    std::optional<ColliderKind> colliders;
    std::optional<double> tolerance;
    std::optional<YAxis> yAxis;
    std::optional<Units> units;
    std::optional<bool> images;
    std::optional<bool> perLayer;
    std::optional<bool> tiles;
};

/// Refuses options that the format does not have.
[[nodiscard]] Result<> checkOptions(const ExportArguments& arguments, ExportFormat format);

struct CheckArguments {
    Source source;
    bool json = false;
    bool strict = false;
};

struct InfoArguments {
    Source source;
    bool json = false;
};

struct MergeArguments {
    Path base;
    Path ours;
    Path theirs;
    std::optional<Path> output; ///< by default, ours
    std::string name;           ///< of the level, for messages, since git's copies of it have other names
    bool takeOurs = false;      ///< settle conflicts that way
    bool takeTheirs = false;
    bool json = false;
};

struct RenderArguments {
    Source source;
    Path output;
    std::vector<std::string> overlays;
    std::optional<ColliderKind> colliders;
    double zoom = 1;
    bool noLight = false;
};

struct SimulateArguments {
    Source source;
    int steps = 0;
    std::optional<Path> script;
    std::optional<ColliderKind> colliders;
    std::optional<Path> output;
    bool json = false;
};

struct LookArguments {
    Source source;
    std::optional<Point> at;
    std::optional<double> angle;
    std::optional<double> fieldOfView;
    std::optional<int> rays;
    std::string device; ///< empty for the GPU if it can be had
    StripStyle style = StripStyle::Plain;
    std::optional<Path> output;
    bool json = false;
};

struct WindowArguments {
    Source source; ///< with no path, the sample
    std::optional<float> scale;
};

[[nodiscard]] Result<> run(const NewArguments& arguments);
[[nodiscard]] Result<> run(const GenerateArguments& arguments);
[[nodiscard]] Result<> run(const ImportArguments& arguments);
[[nodiscard]] Result<> run(const ProjectArguments& arguments);
[[nodiscard]] Result<> run(const EditArguments& arguments);
[[nodiscard]] Result<> run(const ExportArguments& arguments);
[[nodiscard]] Result<> run(const InfoArguments& arguments);
[[nodiscard]] Result<> run(const CheckArguments& arguments);
[[nodiscard]] Result<> run(const MergeArguments& arguments);
[[nodiscard]] Result<> run(const RenderArguments& arguments);
[[nodiscard]] Result<> run(const SimulateArguments& arguments);
[[nodiscard]] Result<> run(const LookArguments& arguments);
[[nodiscard]] Result<> run(const WindowArguments& arguments);

} // namespace scarp
