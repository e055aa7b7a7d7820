#pragma once

// Font Awesome 4's glyphs, as text.

namespace scarp::icon {

inline constexpr const char* arrange = "\uf047";
inline constexpr const char* back = "\uf103";
inline constexpr const char* ball = "\uf111";
inline constexpr const char* blast = "\uf0e7";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* chunks = "\uf00a";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* colliders = "\uf247";
inline constexpr const char* copy = "\uf24d";
inline constexpr const char* crate = "\uf187";
inline constexpr const char* down = "\uf063";
inline constexpr const char* drag = "\uf255";
inline constexpr const char* drill = "\uf276";
inline constexpr const char* ellipse = "\uf10c";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* error = "\uf057";
inline constexpr const char* tracer = "\uf06e";
inline constexpr const char* eyeShut = "\uf070";
inline constexpr const char* file = "\uf016";
inline constexpr const char* fill = "\uf043";
inline constexpr const char* fit = "\uf0b2";
inline constexpr const char* flipX = "\uf07e";
inline constexpr const char* flipY = "\uf07d";
inline constexpr const char* folded = "\uf0da";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* front = "\uf102";
inline constexpr const char* grenade = "\uf1e2";
inline constexpr const char* goal = "\uf11e";
inline constexpr const char* grid = "\uf0ce";
inline constexpr const char* gun = "\uf134";
inline constexpr const char* home = "\uf015";
inline constexpr const char* info = "\uf05a";
inline constexpr const char* lasso = "\uf0e5";
inline constexpr const char* line = "\uf068";
inline constexpr const char* link = "\uf0c1";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* more = "\uf141";
inline constexpr const char* oneWay = "\uf148";
inline constexpr const char* paint = "\uf040";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* picker = "\uf1fb";
inline constexpr const char* place = "\uf041";
inline constexpr const char* pickup = "\uf005";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* plus = "\uf067";
inline constexpr const char* polygon = "\uf006";
inline constexpr const char* quadtree = "\uf009";
inline constexpr const char* rain = "\uf0e9";
inline constexpr const char* rectangle = "\uf096";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* restart = "\uf048";
inline constexpr const char* rocket = "\uf135";
inline constexpr const char* rotate = "\uf021";
inline constexpr const char* select = "\uf245";
inline constexpr const char* slow = "\uf017";
inline constexpr const char* smooth = "\uf0d0";
inline constexpr const char* snap = "\uf076";
inline constexpr const char* solid = "\uf1b2";
inline constexpr const char* stamp = "\uf03e";
inline constexpr const char* step = "\uf051";
inline constexpr const char* stop = "\uf04d";
inline constexpr const char* tiles = "\uf00a";
inline constexpr const char* trash = "\uf014";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* unfolded = "\uf0d7";
inline constexpr const char* unlock = "\uf09c";
inline constexpr const char* up = "\uf062";
inline constexpr const char* wall = "\uf042";
inline constexpr const char* warning = "\uf071";

} // namespace scarp::icon
