#version 450 core

// One page's rectangle, as a strip of two triangles with no vertex buffer.

layout(location = 0) uniform vec2 viewportSize;
layout(location = 1) uniform vec4 rect; // left, top, right and bottom, in whole pixels of the viewport

void main() {
    vec2 corner = vec2(rect[(gl_VertexID & 1) * 2], rect[(gl_VertexID & 2) + 1]);
    gl_Position = vec4((corner / viewportSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
