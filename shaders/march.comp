// Follows scene.glsl. One ray an invocation, by the same steps as core/sdf/march.cpp.
//
// A ray pauses when it needs a tile, and after `workLimit` turns of loops, because Mesa's llvmpipe silently ends
// all loops after 65,535. The next dispatch takes it up where it was.

const float caution = 0.25;

float exitOf(int pixel, float start, float direction) {
    return direction == 0.0 ? huge : (pixel + (direction > 0.0 ? 1 : 0) - start) / direction;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= rayCount || rays[index].state > wantsTile) {
        return;
    }
    Ray ray = rays[index];
    ray.state = marching;
    for (; work < workLimit; ++ray.steps, ++work) {
        if (ray.travelled > ray.range) {
            ray.state = outOfRange;
            break;
        }
        int value = fieldAt(base + ray.pixel);
        int primitive;
        float shape = distanceToShapes(base + (origin + ray.direction * ray.travelled), primitive);
        if (value <= 0 || shape < touching || ray.steps == stepLimit) {
            ray.state = value < 0 ? wantsTile
                                  : (value == 0 ? onGround : (shape < touching ? onShape + primitive : outOfSteps));
            break;
        }
        vec2 exit = vec2(exitOf(ray.pixel.x, origin.x, ray.direction.x), exitOf(ray.pixel.y, origin.y, ray.direction.y));
        if (value > 1) {
            ray.travelled += min(value - 1 - caution, shape);
            ray.pixel = ivec2(floor(origin + ray.direction * ray.travelled));
        } else if (ray.travelled + shape < min(exit.x, exit.y)) {
            ray.travelled += shape;
        } else {
            ray.travelled = max(ray.travelled, min(exit.x, exit.y));
            ray.pixel += ivec2(sign(ray.direction)) * (exit.x <= exit.y ? ivec2(1, 0) : ivec2(0, 1));
        }
    }
    rays[index] = ray;
}
