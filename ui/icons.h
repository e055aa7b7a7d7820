#pragma once

// Font Awesome 4's glyphs, as text.

namespace scarp::icon {

inline constexpr const char* ball = "\uf111";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* chunks = "\uf00a";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* colliders = "\uf247";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* eye = "\uf06e";
inline constexpr const char* eyeShut = "\uf070";
inline constexpr const char* file = "\uf016";
inline constexpr const char* fit = "\uf0b2";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* home = "\uf015";
inline constexpr const char* info = "\uf05a";
inline constexpr const char* plus = "\uf067";
inline constexpr const char* quadtree = "\uf009";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* solid = "\uf1b2";
inline constexpr const char* trash = "\uf014";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* up = "\uf062";
inline constexpr const char* warning = "\uf071";

} // namespace scarp::icon
