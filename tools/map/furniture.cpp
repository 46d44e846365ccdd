#include "map/furniture.hpp"

#include <glm/common.hpp>

namespace kith::map {
namespace {

constexpr Colour grey{0.6, 0.6, 0.6};

Colour read_colour(const std::string& text) {
    const unsigned long bits = std::stoul(text.substr(1), nullptr, 16);
    return Colour(bits >> 16, bits >> 8 & 0xff, bits & 0xff) / 255.0;
}

} // namespace

Point point_of(const nlohmann::json& list) {
    return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

Cuboid Cuboid::of(const nlohmann::json& solid) {
    const Point size = point_of(solid.at("size"));
    return {
        point_of(solid.at("position")), from_above(point_of(solid.at("facing"))), {size.x, size.z, size.y}};
}

Colour colour_of(const nlohmann::json& catalogue, const nlohmann::json& material, double quality) {
    const nlohmann::json& materials = catalogue.at("materials");
    const auto found = materials.find(material.get<std::string>());
    return found == materials.end() ? grey
                                    : glm::mix(read_colour(found->at(0)), read_colour(found->at(1)), quality);
}

Colour floor_colour(const nlohmann::json& catalogue, const nlohmann::json& room) {
    return colour_of(catalogue, catalogue.at("rooms").at(room.at("kind").get<std::string>()).at("floor"),
                     room.at("quality"));
}

std::vector<Look> looks_of(const nlohmann::json& catalogue, const nlohmann::json& piece) {
    const Cuboid whole = Cuboid::of(piece);
    std::vector<Look> looks;
    for (const nlohmann::json& block :
         catalogue.at("pieces").at(piece.at("kind").get<std::string>()).at("looks")) {
        const auto [left, back, right, front] = block.at("box").get<std::array<double, 4>>();
        const auto [bottom, top] = block.at("height").get<std::array<double, 2>>();
        looks.push_back(
            {{at_height(whole.at((left + right) / 2, (back + front) / 2),
                        whole.base.y + bottom * whole.size.y),
              whole.front, whole.size * glm::abs(Point(right - left, top - bottom, front - back))},
             colour_of(catalogue, block.at("of"), piece.at("quality")),
             block.at("round")});
    }
    return looks.empty() ? std::vector<Look>{{whole, grey}} : looks;
}

} // namespace kith::map
