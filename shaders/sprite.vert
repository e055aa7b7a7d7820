#version 450 core

// An image at any angle, as a strip of two triangles with no vertex buffer.

layout(location = 0) uniform vec2 corner; // in clip space
layout(location = 1) uniform vec4 sides;  // its top and its left side, in clip space

out vec2 place; // from 0 to 1

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner + sides.xy * place.x + sides.zw * place.y, 0.0, 1.0);
}
