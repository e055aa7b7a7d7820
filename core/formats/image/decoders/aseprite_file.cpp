#include "core/formats/image/decoders/aseprite_file.h"

#include "core/io/image/read_number.h"

namespace scarp {
namespace {

/// Takes little-endian values off the front of some bytes. Past their end it gives zeros, and remembers that.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        ranOut_ = ranOut_ || count > rest_.size();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(readNumber(take(1), 0, 1)); }
    int word() { return static_cast<int>(readNumber(take(2), 0, 2)); }
    int signedWord() { return static_cast<std::int16_t>(word()); }
    std::size_t dword() { return readNumber(take(4), 0, 4); }
    Pixel size() { return {word(), word()}; }
    std::string_view text() { return take(word()); }
    std::string_view rest() { return take(rest_.size()); }
    [[nodiscard]] bool ranOut() const { return ranOut_; }

private:
    std::string_view rest_;
    bool ranOut_ = false;
};

class AsepriteParser {
public:
    Result<AsepriteFile> parse(std::string_view bytes) {
        ByteCursor header(bytes);
        if (header.dword() > bytes.size()) {
            return fail("the image is cut short");
        }
        header.take(4);
        file_.size = header.size();
        const int depth = header.word();
        if (depth != 8 && depth != 16 && depth != 32) {
            return fail("the image is damaged: it has {} bits to a pixel", depth);
        }
        file_.bytesPerPixel = depth / 8;
        headerFlags_ = header.dword();
        header.take(10);
        file_.transparentIndex = header.byte();
        header.take(99);

        ByteCursor frame(header.rest());
        frame.take(6);
        const std::size_t fewChunks = frame.word();
        frame.take(4);
        const std::size_t manyChunks = frame.dword();
        for (std::size_t left = manyChunks != 0 ? manyChunks : fewChunks; left > 0 && !frame.ranOut();
             --left) {
            const std::size_t size = frame.dword();
            const int type = frame.word();
            ByteCursor chunk(frame.take(size - 6));
            SCARP_TRY(readChunk(type, chunk));
            if (chunk.ranOut()) {
                return fail("the image is damaged: one of its parts is too short");
            }
        }
        if (frame.ranOut()) {
            return fail("the image is damaged or cut short");
        }
        return std::move(file_);
    }

private:
    Result<> readChunk(int type, ByteCursor& chunk) {
        switch (type) {
        case 0x0004: readOldPalette(chunk, 255); break;
        case 0x0011: readOldPalette(chunk, 63); break;
        case 0x2004: return readLayer(chunk);
        case 0x2005: return readCel(chunk);
        case 0x2019: readPalette(chunk); break;
        case 0x2023: readTileset(chunk); break;
        default: break;
        }
        return {};
    }

    void readOldPalette(ByteCursor& chunk, int brightest) {
        const auto channel = [&] { return static_cast<std::uint8_t>(chunk.byte() * 255 / brightest); };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0 && !hasNewPalette_ && !chunk.ranOut(); --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count != 0 ? count : 256; left > 0; --left) {
                setColor(index++, {channel(), channel(), channel(), 255});
            }
        }
    }

    void readPalette(ByteCursor& chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const std::size_t first = chunk.dword();
        const std::size_t last = chunk.dword();
        chunk.take(8);
        for (std::size_t index = first; index <= last && !chunk.ranOut(); ++index) {
            const bool hasName = (chunk.word() & 1) != 0;
            setColor(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (hasName) {
                chunk.text();
            }
        }
    }

    void setColor(std::size_t index, Color color) {
        if (index < file_.palette.size()) { // a sprite in full colour may have more, and uses none
            file_.palette[index] = color;
        }
    }

    Result<> readLayer(ByteCursor& chunk) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64; // a picture to trace, which exports leave out
        const int flags = chunk.word();
        const int type = chunk.word();
        const std::size_t depth = chunk.word();
        chunk.take(4);
        const int mode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);
        chunk.text();
        if (mode > static_cast<int>(BlendMode::Divide)) {
            return fail("a layer of the image has the blend mode {}, which is not known", mode);
        }
        const bool isGroup = type == 1;
        const bool isTilemap = type == 2;
        const bool hasOpacity = (headerFlags_ & (isGroup ? 2 : 1)) != 0;

        groups_.resize(depth, {.visible = true});
        AsepriteLayer layer = groups_.empty() ? AsepriteLayer{.visible = true} : groups_.back();
        layer.visible = layer.visible && (flags & (visible | reference)) == visible;
        layer.background = (flags & background) != 0;
        if (mode != 0 && (hasOpacity || !isGroup)) {
            layer.mode = static_cast<BlendMode>(mode);
        }
        if (hasOpacity) {
            layer.opacity = (layer.opacity * opacity + 127) / 255;
        }
        layer.tileset = isTilemap ? chunk.dword() : 0;
        groups_.push_back(layer);
        file_.layers.push_back(layer);
        return {};
    }

    Result<> readCel(ByteCursor& chunk) {
        AsepriteCel cel;
        cel.layer = chunk.word();
        cel.at = {chunk.signedWord(), chunk.signedWord()};
        cel.opacity = chunk.byte();
        const int kind = chunk.word();
        cel.zIndex = chunk.signedWord();
        chunk.take(5);
        cel.kind = static_cast<AsepriteCel::Kind>(kind);
        // The first frame has no earlier one to link to.
        if (cel.layer >= std::ssize(file_.layers) || kind > 3 || cel.kind == AsepriteCel::Kind::Linked) {
            return fail("the image is damaged: a cel is of no known layer or kind");
        }
        cel.size = chunk.size();
        if (cel.kind == AsepriteCel::Kind::Tilemap) {
            if (const int bits = chunk.word(); bits != 32) {
                return fail("a tilemap of the image has {} bits to a tile, and only 32 can be read", bits);
            }
            cel.tileBits = {chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
            chunk.take(10);
        }
        cel.data = chunk.rest();
        file_.cels.push_back(cel);
        return {};
    }

    void readTileset(ByteCursor& chunk) {
        constexpr std::size_t inAnotherFile = 1;
        constexpr std::size_t inThisFile = 2;
        AsepriteTileset& tileset = file_.tilesets[chunk.dword()];
        const std::size_t flags = chunk.dword();
        tileset.count = chunk.dword();
        tileset.tileSize = chunk.size();
        chunk.take(16);
        chunk.text();
        chunk.take((flags & inAnotherFile) != 0 ? 8 : 0);
        tileset.data = (flags & inThisFile) != 0 ? chunk.take(chunk.dword()) : "";
    }

    AsepriteFile file_;
    std::size_t headerFlags_ = 0;
    bool hasNewPalette_ = false;
    std::vector<AsepriteLayer> groups_; // the last layer at each depth
};

} // namespace

Result<AsepriteFile> parseAseprite(std::string_view bytes) {
    return AsepriteParser().parse(bytes);
}

} // namespace scarp
