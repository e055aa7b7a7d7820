#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/online/patch.h"
#include "core/api/core/state.h"
#include "core/sim/blast.h"

#include <zlib.h>

namespace scarp {

// A scorched crater changes thousands of colours, which would not compress well. So a difference first has
// the craters, to be dug again, and then a patch for whatever those do not explain. The patch makes the
// result right whichever craters there are.

namespace {

constexpr std::string_view differenceMark = {"SCD\1", 4};

std::uint64_t crcOf(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

/// Digs those of `after` again, and returns the ones that made a change.
std::vector<DugCrater> digAgain(const TerrainSnapshot& before, const TerrainSnapshot& after, Level& level) {
    const std::size_t known = before.craters.size();
    const bool goesOn =
        known > 0 && known <= after.craters.size() && before.craters[known - 1] == after.craters[known - 1];
    std::vector<DugCrater> craters;
    for (std::size_t i = goesOn ? known : 0; i < after.craters.size(); ++i) {
        Level dug = withCrater(level, {after.craters[i].circle}, after.craters[i].scorch);
        if (dug != level) {
            level = std::move(dug);
            craters.push_back(after.craters[i]);
        }
    }
    return craters;
}

/// What the next takeLoosePieces() will compare the ground with. In a game that takes them after each edit,
/// that is close to the ground of now, and in one that never does, to the base's.
void writeHeldGround(const TerrainSnapshot& before, const TerrainSnapshot& after, ByteWriter& out) {
    ByteWriter fromNow;
    fromNow.count(0);
    writeColumnPatch(after.ground.chunks(), after.held, fromNow);
    ByteWriter fromBase;
    fromBase.count(1);
    writeColumnPatch(before.ground.chunks(), after.held, fromBase);
    out.bytes += (fromNow.bytes.size() <= fromBase.bytes.size() ? fromNow : fromBase).bytes;
}

/// The contents, once it is known that they are whole.
Result<std::string> unpackDifference(std::string_view bytes) {
    ByteReader in(bytes);
    if (const std::string_view mark = in.take(differenceMark.size()); mark != differenceMark) {
        return fail("{}", mark.starts_with("SCD") ? "the difference is from a newer Scarp"
                                                  : "this is no difference of Scarp's");
    }
    const std::uint64_t crc = in.word();
    in.require(crc == crcOf(in.rest()));
    constexpr std::int64_t bestRatio = 1032; // of zlib
    std::string contents(in.count(std::min<std::int64_t>(bestRatio * std::ssize(bytes), limits::fileBytes)),
                         '\0');
    auto size = static_cast<uLong>(contents.size());
    const int status =
        uncompress(reinterpret_cast<Bytef*>(contents.data()), &size,
                   reinterpret_cast<const Bytef*>(in.rest().data()), static_cast<uLong>(in.rest().size()));
    if (status == Z_MEM_ERROR) {
        throw std::bad_alloc();
    }
    if (!in.isSound() || status != Z_OK || size != contents.size()) {
        return fail("the difference is damaged");
    }
    return contents;
}

std::vector<std::uint8_t> packDifference(std::string_view contents) {
    const auto length = static_cast<uLong>(contents.size());
    uLongf size = compressBound(length);
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(contents.data()), length) != Z_OK) {
        throw std::bad_alloc();
    }
    ByteWriter body;
    body.count(contents.size());
    body.bytes.append(packed, 0, size);
    ByteWriter all = {std::string(differenceMark)};
    all.word(crcOf(body.bytes));
    all.bytes += body.bytes;
    return {all.bytes.begin(), all.bytes.end()};
}

Result<SnapshotPtr> withDifference(Terrain::State& state, std::string_view contents) {
    ByteReader in(contents);
    if (in.word() != identityOf(state.level())) {
        return fail("the difference is of another level, or of one that was read from another kind of file");
    }
    if (in.word() != state.checksum.of(state.snapshot())) {
        return fail("the difference starts from another state than this terrain's");
    }
    std::vector<DugCrater> craters(in.count(DugCrater::most));
    for (auto& [circle, scorch] : craters) {
        for (double* number : {&circle.center.x, &circle.center.y, &circle.radius, &scorch}) {
            *number = in.real();
        }
        in.require(isSane(toPublic(circle.center)) && isWithin(circle.radius, 0, DugCrater::widest) &&
                   isWithin(scorch, 0, DugCrater::widestScorch));
    }
    Level level = state.level();
    for (const DugCrater& crater : in.isSound() ? std::span(craters) : std::span<DugCrater>()) {
        level = withCrater(level, {crater.circle}, crater.scorch);
    }
    applyPatch(in, level);
    std::optional<TerrainSnapshot> next =
        in.isSound() ? nextSnapshot(*state.snapshot(), std::move(level), craters) : std::nullopt;
    if (next) {
        next->held = (in.count(1) == 0 ? next->ground : state.ground()).chunks();
        applyColumnPatch(in, next->level.layout, surfaceFrom(GroundPart::most, 0), next->held);
    }
    const std::uint64_t wanted = in.word();
    if (!next || !in.isSound() || !in.rest().empty()) {
        return fail("the difference does not fit this level");
    }
    SnapshotPtr snapshot = std::make_shared<const TerrainSnapshot>(std::move(*next));
    if (Checksum(state.checksum).of(snapshot) != wanted) {
        return fail("the difference does not give the terrain that it was made from, so the two levels' "
                    "settings must differ");
    }
    return snapshot;
}

} // namespace

std::uint64_t Terrain::checksum() const {
    return state_->checksum.of(state_->snapshot());
}

std::vector<std::uint8_t> Terrain::diff(const Terrain& base) const {
    if (identityOf(base.state_->level()) != identityOf(state_->level())) {
        return {};
    }
    const DefaultFloats floats;
    Level level = base.state_->level();
    const std::vector<DugCrater> craters = digAgain(*base.state_->snapshot(), *state_->snapshot(), level);
    ByteWriter out;
    out.word(identityOf(level));
    out.word(base.checksum());
    out.count(craters.size());
    for (const auto& [circle, scorch] : craters) {
        for (const double number : {circle.center.x, circle.center.y, circle.radius, scorch}) {
            out.real(number);
        }
    }
    writePatch(level, state_->level(), out);
    writeHeldGround(*base.state_->snapshot(), *state_->snapshot(), out);
    out.word(checksum());
    return packDifference(out.bytes);
}

bool Terrain::apply(const std::uint8_t* bytes, std::size_t size, std::string* error) {
    const DefaultFloats floats;
    const Result<SnapshotPtr> next =
        unpackDifference({reinterpret_cast<const char*>(bytes), size})
            .and_then([&](const std::string& contents) { return withDifference(*state_, contents); });
    if (error != nullptr) {
        *error = next ? "" : next.error().message;
    }
    if (next) {
        state_->slot->snapshot = *next;
    }
    return next.has_value();
}

} // namespace scarp
