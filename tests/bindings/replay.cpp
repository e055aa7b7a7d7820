// scarp-replay LEVEL EDITS shapes|physics
//
// Makes a list of edits, and after each takes the new shapes or brings a physics world up to date. It prints
// the checksum, and the microseconds that an edit took. Each binding has a program that does the same.

#include <box2d/box2d.h>
#include <scarp/box2d.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

struct Edit {
    std::string name;
    std::vector<double> numbers;
};

std::vector<Edit> readEdits(const char* path) {
    std::vector<Edit> edits;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        Edit& edit = edits.emplace_back();
        words >> edit.name;
        for (double number = 0; words >> number;) {
            edit.numbers.push_back(number);
        }
    }
    return edits;
}

/// White, with holes.
std::vector<std::uint8_t> pattern(int side) {
    std::vector<std::uint8_t> rgba(std::size_t{4} * side * side);
    for (std::size_t i = 0; i < rgba.size(); ++i) {
        rgba[i] = i / 4 % 7 == 0 ? 0 : 255;
    }
    return rgba;
}

void make(const Edit& edit, scarp::Terrain& terrain, int layer) {
    using scarp::Stencil;
    const std::vector<double>& n = edit.numbers;
    std::vector<scarp::Vec2> points(n.size() / 2);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = {n[2 * i], n[2 * i + 1]};
    }
    if (edit.name == "carve") {
        terrain.carve(points[0], n[2]);
    } else if (edit.name == "fill") {
        terrain.fill(points[0], n[2], {layer, static_cast<int>(n[3])});
    } else if (edit.name == "tunnel") {
        terrain.dig(Stencil::capsule(points[0], points[1], n[4]));
    } else if (edit.name == "cut") {
        terrain.dig(Stencil::polygon(points));
    } else if (edit.name == "wall") {
        terrain.build(Stencil::polygon(points), {layer, 0});
    } else if (edit.name == "stamp") {
        const int side = static_cast<int>(n[2]);
        terrain.stamp({pattern(side).data(), side, side}, points[0], {layer, 0});
    } else {
        std::ignore = terrain.takeLoosePieces();
    }
}

} // namespace

int main(int count, char** words) {
    std::string error = "usage: scarp-replay LEVEL EDITS shapes|physics";
    std::optional<scarp::Terrain> terrain =
        count == 4 ? scarp::Terrain::load(words[1], &error) : std::nullopt;
    if (!terrain) {
        std::cerr << error << '\n';
        return 1;
    }
    int layer = 0;
    while (!terrain->layers()[layer].solid) {
        ++layer;
    }
    b2World world({0, 10});
    std::optional<scarp::Box2DTerrain> ground;
    if (std::string_view(words[3]) == "physics") {
        ground.emplace(world, *terrain);
    }
    const auto update = [&] {
        if (ground) {
            ground->update();
            world.Step(1.0F / 60, 8, 3); // which pairs the new fixtures
        } else {
            std::ignore = terrain->takeShapeUpdate();
        }
    };
    update();

    const std::vector<Edit> edits = readEdits(words[2]);
    const auto start = std::chrono::steady_clock::now();
    for (const Edit& edit : edits) {
        make(edit, *terrain, layer);
        update();
    }
    const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - start;
    std::cout << "replayed " << terrain->checksum() << ' ' << took.count() / static_cast<double>(edits.size())
              << '\n';
}
