#include "world/view/frame.hpp"

namespace kith {
namespace {

using Conversion = Point (Frame::*)(const Point&) const;

void convert(Value value, const Frame& frame, Conversion of_point, Conversion of_vector) {
    const Type& type = *value.type;
    if (&type == &type_of<Point>()) {
        const_cast<Point&>(value.as<Point>()) = (frame.*of_point)(value.as<Point>());
    } else if (&type == &type_of<Vec3>()) {
        const_cast<Vec3&>(value.as<Vec3>()) = (frame.*of_vector)(value.as<Vec3>());
    } else if (type.element != nullptr) {
        for (std::size_t i = 0; i < value.count(); ++i)
            convert(value.at(i), frame, of_point, of_vector);
    } else {
        for (const Field& field : type.fields)
            convert(value.field(field), frame, of_point, of_vector);
    }
}

} // namespace

Point Frame::direction_in(const Point& game) const {
    return {glm::dot(game, axes[0]), glm::dot(game, axes[1]), glm::dot(game, axes[2])};
}

Point Frame::direction_out(const Point& own) const {
    return axes[0] * own.x + axes[1] * own.y + axes[2] * own.z;
}

void Frame::bring_in(const Owned& value) const {
    convert(value.value(), *this, &Frame::point_in, &Frame::vector_in);
}

void Frame::send_out(const Owned& value) const {
    convert(value.value(), *this, &Frame::point_out, &Frame::vector_out);
}

} // namespace kith
