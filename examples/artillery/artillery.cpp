// Two players take turns on a generated island, or on the level that is named.
// Arrows walk and aim, Enter jumps, and Space fires harder the longer it is held. F5 saves, and F9 loads.

#include <GLFW/glfw3.h>
#include <box2d/box2d.h>
#include <scarp/box2d.h>
#include <scarp/gl.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <functional>
#include <sstream>
#include <utility>

namespace {

using scarp::Box2DLevel;
using scarp::Stencil;
using scarp::Vec2;

constexpr double step = Box2DLevel::stepSeconds;
constexpr double blastRadius = 36;
constexpr Vec2 tankSize = {14, 14};
constexpr const char* saveFile = "artillery.save";

struct Tank {
    const char* name;
    std::uint32_t color;
    scarp::Mover mover = {Stencil::box({}, tankSize), {}, 5};
    Vec2 velocity = {};
    double facing = 1;
    double aim = 0.8; // radians up from the level
    int health = 100;

    [[nodiscard]] Vec2 along(double distance) const {
        return {facing * std::cos(aim) * distance, -std::sin(aim) * distance};
    }
};

struct Keys {
    double walk = 0;
    double aim = 0;
    bool jump = false;
    bool charge = false;
};

struct Game {
    scarp::Terrain terrain;
    b2World world{{0, static_cast<float>(terrain.gravity().y)}};
    Box2DLevel level{world, terrain};
    std::array<Tank, 2> tanks = {Tank{"Red", 0xf0604d}, Tank{"Blue", 0x58a6ff}};
    int turn = 0;
    double power = 0; // from 0 to 1, while a shot is charged
    b2Body* rocket = nullptr;

    /// The tanks start at the level's spawn points, or else drop on its highest ground left and right.
    explicit Game(scarp::Terrain start) : terrain(std::move(start)) {
        level.addObjects();
        level.enableDebris();
        level.enableUnburying();
        std::vector<Vec2> places;
        for (const scarp::ObjectInfo& object : terrain.objects()) {
            if (object.kind == "spawn") {
                places.push_back(object.center);
            }
        }
        for (const double share : {0.3, 0.7}) {
            const Vec2 top = {share * terrain.width(), 0};
            const auto hit = terrain.sweep(Stencil::box(top, tankSize), {0, 1.0 * terrain.height()});
            places.push_back({top.x, hit ? hit->fraction * terrain.height() : 0});
        }
        tanks[0].mover.position = places[0];
        tanks[1].mover.position = places[1];
        tanks[1].facing = -1;
    }

    [[nodiscard]] bool isOver() const { return tanks[0].health <= 0 || tanks[1].health <= 0; }

    [[nodiscard]] b2Vec2 toMeters(Vec2 pixels) const {
        return static_cast<float>(1 / terrain.pixelsPerMeter()) *
               b2Vec2(static_cast<float>(pixels.x), static_cast<float>(pixels.y));
    }

    [[nodiscard]] Vec2 toPixels(b2Vec2 meters) const {
        return {meters.x * terrain.pixelsPerMeter(), meters.y * terrain.pixelsPerMeter()};
    }

    void fire(const Tank& tank) {
        const Vec2 at = tank.mover.position;
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.bullet = true;
        definition.position = toMeters(at);
        definition.linearVelocity = toMeters(tank.along(220 + 420 * std::exchange(power, 0)));
        b2CircleShape shape;
        shape.m_radius = toMeters({3, 0}).x;
        rocket = world.CreateBody(&definition);
        rocket->CreateFixture(&shape, 4);
        std::printf("%s fires from %.0f, %.0f\n", tank.name, at.x, at.y);
    }

    void explode(Vec2 at) {
        world.DestroyBody(std::exchange(rocket, nullptr));
        level.blast(at, blastRadius);
        for (Tank& tank : tanks) {
            const Vec2 away = {tank.mover.position.x - at.x, tank.mover.position.y - at.y};
            const double distance = std::max(std::hypot(away.x, away.y), 1.0);
            if (const double strength = 1 - distance / (1.6 * blastRadius); strength > 0) {
                tank.health -= static_cast<int>(55 * strength);
                tank.velocity = {away.x / distance * 260 * strength, -240 * strength};
            }
        }
        turn = 1 - turn;
        std::printf("a blast at %.0f, %.0f leaves %zu loose pieces\n", at.x, at.y, level.debris().size());
    }

    void drive(Tank& tank, const Keys& keys) const {
        if (tank.mover.grounded && tank.velocity.y >= 0) {
            tank.velocity = {70 * keys.walk, keys.jump ? -190.0 : 0};
        } else if (keys.walk != 0) {
            tank.velocity.x = 70 * keys.walk;
        }
        tank.facing = keys.walk != 0 ? keys.walk : tank.facing;
        tank.aim = std::clamp(tank.aim + keys.aim * step, -1.5, 1.5);
        tank.velocity.y += terrain.gravity().y * terrain.pixelsPerMeter() * step;
        terrain.move(tank.mover, {tank.velocity.x * step, tank.velocity.y * step});
        if (tank.mover.hitCeiling) {
            tank.velocity.y = 0;
        }
        if (tank.mover.position.y > terrain.waterLine().value_or(terrain.height()) + tankSize.y) {
            tank.health = 0;
        }
    }

    /// Where the rocket has met ground, debris, an object or the other tank, or has left the level.
    [[nodiscard]] std::optional<Vec2> impact() const {
        for (const Box2DLevel::Event& event : level.events()) {
            if ((event.a.body == rocket || event.b.body == rocket) &&
                event.type == Box2DLevel::Event::Type::Enter && !event.sensor) {
                return event.point;
            }
        }
        const Vec2 at = toPixels(rocket->GetPosition());
        const Vec2 target = tanks[1 - turn].mover.position;
        const bool isOver = at.y > terrain.height() + 2 * blastRadius ||
                            std::abs(at.x - terrain.width() / 2.0) > terrain.width() || at.y < -4000;
        return isOver || std::hypot(at.x - target.x, at.y - target.y) < tankSize.x ? std::optional(at)
                                                                                   : std::nullopt;
    }

    void advance(const Keys& keys) {
        const bool mayAct = rocket == nullptr && !isOver();
        for (int i = 0; i < 2; ++i) {
            if (tanks[i].health > 0) {
                drive(tanks[i], mayAct && i == turn ? keys : Keys());
            }
        }
        if (mayAct && keys.charge) {
            power = std::min(power + step / 1.5, 1.0);
        } else if (mayAct && power > 0) {
            fire(tanks[turn]);
        }
        level.step();
        if (const std::optional<Vec2> at = rocket != nullptr ? impact() : std::nullopt) {
            explode(*at);
        }
    }

    /// A line of the game's own, and then the terrain. Bodies are not kept.
    void save() const {
        std::ofstream file(saveFile);
        file.precision(17);
        file << turn;
        for (const Tank& tank : tanks) {
            file << ' ' << tank.mover.position.x << ' ' << tank.mover.position.y << ' ' << tank.health;
        }
        file << '\n' << terrain.save() << std::flush;
        report(file ? "saved" : "could not save");
    }

    /// Null if there is no such file, or if it is damaged.
    static std::unique_ptr<Game> load() {
        std::ifstream file(saveFile);
        std::string line;
        std::getline(file, line);
        std::optional<scarp::Terrain> terrain =
            scarp::Terrain::parse(std::string(std::istreambuf_iterator<char>(file), {}));
        std::unique_ptr<Game> game = terrain ? std::make_unique<Game>(*terrain) : nullptr;
        std::istringstream numbers(line);
        if (!game || !(numbers >> game->turn) || (game->turn != 0 && game->turn != 1)) {
            return nullptr;
        }
        for (Tank& tank : game->tanks) {
            numbers >> tank.mover.position.x >> tank.mover.position.y >> tank.health;
        }
        return numbers ? std::move(game) : nullptr;
    }

    void report(const char* what) const {
        std::printf("%s, with the checksum %016llx and %s to play\n", what,
                    static_cast<unsigned long long>(terrain.checksum()), tanks[turn].name);
    }
};

// Drawing uses OpenGL's old immediate mode, to stay short.

void drawQuad(Vec2 corner, Vec2 size, std::uint32_t color, double opacity = 1, GLuint texture = 0) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glColor4d((color >> 16) / 255.0, (color >> 8 & 255) / 255.0, (color & 255) / 255.0, opacity);
    glBegin(GL_QUADS);
    for (const Vec2 share : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        glTexCoord2d(share.x, share.y);
        glVertex2d(corner.x + share.x * size.x, corner.y + share.y * size.y);
    }
    glEnd();
}

void drawDisc(Vec2 center, double radius, std::uint32_t color, double opacity = 1) {
    drawQuad({}, {}, color, opacity); // for its colour
    glBegin(GL_POLYGON);
    for (int i = 0; i < 20; ++i) {
        glVertex2d(center.x + radius * std::cos(i * 0.3142), center.y + radius * std::sin(i * 0.3142));
    }
    glEnd();
}

void drawAt(const Box2DLevel::Place& place, const std::function<void()>& draw) {
    glPushMatrix();
    glTranslated(place.at.x, place.at.y, 0);
    glRotated(place.angle, 0, 0, 1);
    draw();
    glPopMatrix();
}

/// `textures` are those of the pieces of debris, by id.
void drawBodies(const Game& game, std::map<std::int64_t, GLuint>& textures) {
    std::map<std::int64_t, GLuint> unused = std::exchange(textures, {});
    for (const Box2DLevel::Piece& piece : game.level.debris()) {
        const scarp::RgbaView art = piece.art;
        GLuint& texture = textures[piece.id] = std::exchange(unused[piece.id], 0);
        if (texture == 0) {
            glGenTextures(1, &texture);
            glBindTexture(GL_TEXTURE_2D, texture);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, art.width, art.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         art.rgba);
        }
        drawAt(piece.place, [&] { drawQuad({}, {1.0 * art.width, 1.0 * art.height}, 0xffffff, 1, texture); });
    }
    for (const auto& [id, texture] : unused) {
        glDeleteTextures(1, &texture);
    }
    for (int i = 0; i < static_cast<int>(game.terrain.objects().size()); ++i) {
        const scarp::ObjectInfo& object = game.terrain.objects()[i];
        if (const auto place = game.level.placeOf(i); place && object.body != "sensor") {
            drawAt(*place, [&] {
                drawDisc({}, object.radius, object.color);
                for (const std::vector<Vec2>& corners : object.pieces) {
                    glBegin(GL_POLYGON);
                    std::for_each(corners.begin(), corners.end(), [](Vec2 at) { glVertex2d(at.x, at.y); });
                    glEnd();
                }
            });
        }
    }
}

void drawTank(const Tank& tank, double power, bool isPlaying) {
    const auto [x, y] = tank.mover.position;
    for (int dot = 0; dot < (isPlaying ? 6 : 0); ++dot) {
        const Vec2 way = tank.along(22 + 8 * dot);
        drawDisc({x + way.x, y + way.y}, 1.8, power * 6 > dot ? 0xffb13d : 0xffffff, 0.9);
    }
    drawAt({{x, y}, std::atan2(tank.along(1).y, tank.along(1).x) * 57.3}, [] {
        drawQuad({0, -1.5}, {14, 3}, 0xc9d1d9);
    });
    drawDisc({x, y}, 6.5, tank.color);
    drawQuad({x - 8, y + 2}, {16, 5}, 0x9aa4b2);
    drawQuad({x - 13, y - 20}, {26, 4}, 0x20242c);
    drawQuad({x - 12, y - 19}, {0.24 * tank.health, 2}, tank.color);
}

void draw(const Game& game, const scarp::GlTextures& ground, std::map<std::int64_t, GLuint>& debris,
          int width, int height) {
    const scarp::Terrain& terrain = game.terrain;
    const double zoom = std::min(1.0 * width / terrain.width(), 1.0 * height / terrain.height());
    const Vec2 view = {width / zoom, height / zoom};
    const Vec2 corner = {(terrain.width() - view.x) / 2, terrain.height() - view.y};
    glViewport(0, 0, width, height);
    glLoadIdentity();
    glOrtho(corner.x, corner.x + view.x, corner.y + view.y, corner.y, -1, 1);
    drawQuad(corner, view, terrain.skyColor());
    for (const auto& [area, texture] : ground.pages()) {
        drawQuad({1.0 * area.x, 1.0 * area.y}, {1.0 * area.width, 1.0 * area.height}, 0xffffff, 1, texture);
    }
    drawBodies(game, debris);
    for (int i = 0; i < 2; ++i) {
        if (game.tanks[i].health > 0) {
            drawTank(game.tanks[i], game.power, i == game.turn && game.rocket == nullptr);
        }
    }
    if (game.rocket != nullptr) {
        drawDisc(game.toPixels(game.rocket->GetPosition()), 3, 0xffe9a8);
    }
    for (const Box2DLevel::Dust& dust : game.level.dust()) {
        drawDisc(dust.at, dust.size / 2, dust.color, std::min(dust.secondsLeft * 3, 0.9));
    }
    if (const std::optional<int> line = terrain.waterLine()) {
        drawQuad({corner.x, 1.0 * *line}, view, terrain.waterColor(), 0.7);
    }
}

std::string titleOf(const Game& game) {
    if (!game.isOver()) {
        return std::string("Artillery: ") + game.tanks[game.turn].name + " to play";
    }
    const Tank& best = game.tanks[game.tanks[0].health > 0 ? 0 : 1];
    return best.health > 0 ? std::string("Artillery: ") + best.name + " wins" : "Artillery: a draw";
}

void play(GLFWwindow* window, const scarp::Terrain& terrain, scarp::GlTextures ground) {
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE); // so that no tap is too short
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    const auto isDown = [&](int key) { return glfwGetKey(window, key) == GLFW_PRESS; };
    const auto axis = [&](int less, int more) { return 1.0 * isDown(more) - 1.0 * isDown(less); };
    std::map<int, bool> wasDown;
    const auto isPressed = [&](int key) { return !std::exchange(wasDown[key], isDown(key)) && wasDown[key]; };

    auto game = std::make_unique<Game>(terrain);
    game->report("started");
    std::map<std::int64_t, GLuint> debris;
    for (double clock = glfwGetTime(); glfwWindowShouldClose(window) == 0 && !isDown(GLFW_KEY_ESCAPE);) {
        glfwWaitEventsTimeout(std::max(clock + step - glfwGetTime(), 1e-4));
        for (clock = std::max(clock, glfwGetTime() - 0.2); clock + step <= glfwGetTime(); clock += step) {
            game->advance({axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT), axis(GLFW_KEY_DOWN, GLFW_KEY_UP),
                           isDown(GLFW_KEY_ENTER), isDown(GLFW_KEY_SPACE)});
        }
        if (isPressed(GLFW_KEY_F5)) {
            game->save();
        }
        if (isPressed(GLFW_KEY_F9)) {
            std::unique_ptr<Game> loaded = Game::load();
            (loaded ? loaded : game)->report(loaded ? "loaded" : "could not load");
            game = loaded ? std::move(loaded) : std::move(game);
        }
        std::fflush(stdout);

        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        ground.update(game->terrain, clock);
        draw(*game, ground, debris, std::max(width, 1), std::max(height, 1));
        glfwSetWindowTitle(window, titleOf(*game).c_str());
        glfwSwapBuffers(window);
    }
}

} // namespace

int main(int count, char** words) {
    std::string error = "there is no window with OpenGL 4.5 to be had";
    GLFWwindow* window =
        glfwInit() == GLFW_TRUE ? glfwCreateWindow(1200, 640, "Artillery", nullptr, nullptr) : nullptr;
    glfwMakeContextCurrent(window);
    std::optional<scarp::GlTextures> ground =
        window != nullptr ? scarp::GlTextures::create(glfwGetProcAddress, {}, &error) : std::nullopt;
    std::optional<scarp::Terrain> terrain;
    if (ground) {
        terrain = count > 1 ? scarp::Terrain::load(words[1], &error)
                            : scarp::Terrain::generate("island", 1200, 640, 7, &error);
    }
    if (!terrain) {
        std::fprintf(stderr, "%s\n", error.c_str());
        return 1;
    }
    play(window, *terrain, std::move(*ground));
    glfwTerminate();
}
