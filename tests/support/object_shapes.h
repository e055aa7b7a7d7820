#pragma once

#include "core/level/objects/object.h"
#include "tests/support/dice.h"

namespace scarp::test {

inline constexpr int shapeForms = 9;

/// One of each form in turn, at a random angle, and up to `size` pixels across.
[[nodiscard]] inline Object randomShape(Dice& dice, int number, Point center, double size) {
    const Point box = {dice.real(size / 4, size), dice.real(size / 4, size)};
    const Point corner = center - box / 2;
    const Point square = {box.x, box.x};
    const std::array<ObjectShape, shapeForms> shapes = {
        Circle{center, box.x / 2},
        Rectangle{corner, box.x, box.y},
        ParametricShape{ParametricShape::Form::RoundedBox, corner, box, size / 10},
        ParametricShape{ParametricShape::Form::Capsule, corner, box},
        ParametricShape{ParametricShape::Form::Triangle, corner, box},
        ParametricShape{ParametricShape::Form::Regular, center, square, 0, 3 + number % 7},
        ParametricShape{ParametricShape::Form::Star, center, square, box.x / 5, 3 + number % 5},
        ParametricShape{ParametricShape::Form::Ring, center, square, box.x / 3},
        Polygon{{corner, corner + Point{box.x, 0}, center, corner + box, corner + Point{0, box.y}}}};
    Object object;
    object.id = object.name = "shape" + std::to_string(number);
    object.shape = shapes[number % shapeForms];
    object.angle = dice.real(-180, 180);
    return object;
}

} // namespace scarp::test
