#include "map/furniture.hpp"
#include "map/interior.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace kith {
namespace map {
namespace {

using nlohmann::json;
using Polygon = std::vector<Point2>;

double bend_of(Point2 from, Point2 by, Point2 to) {
    return (by.x - from.x) * (to.y - from.y) - (by.y - from.y) * (to.x - from.x);
}

/// By clipping ears. Its inside is where `bend_of` an edge is above zero.
std::vector<Polygon> triangles_of(Polygon ring) {
    std::vector<Polygon> triangles;
    for (std::size_t i = 0, misses = 0; ring.size() > 2 && misses < ring.size(); i %= ring.size()) {
        const Polygon ear{ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]};
        const auto is_within = [&](Point2 at) {
            return std::min({bend_of(ear[0], ear[1], at), bend_of(ear[1], ear[2], at),
                             bend_of(ear[2], ear[0], at)}) > 1e-9;
        };
        if (bend_of(ear[0], ear[1], ear[2]) < 0 || std::ranges::any_of(ring, is_within)) {
            ++i;
            ++misses;
            continue;
        }
        triangles.push_back(ear);
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        misses = 0;
    }
    return triangles;
}

/// The part of a convex polygon on the inner side of an edge.
Polygon inside_of(const Polygon& polygon, Point2 from, Point2 to) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point2 next = polygon[(i + 1) % polygon.size()];
        const double here = bend_of(from, to, polygon[i]);
        const double there = bend_of(from, to, next);
        if (here > 0)
            kept.push_back(polygon[i]);
        if ((here > 0) != (there > 0))
            kept.push_back(glm::mix(polygon[i], next, here / (here - there)));
    }
    return kept;
}

std::vector<Polygon> without(std::vector<Polygon> convex, const Polygon& hole) {
    std::vector<Polygon> left;
    for (Polygon& rest : convex)
        for (std::size_t i = 0; i < hole.size(); ++i) {
            left.push_back(inside_of(rest, hole[(i + 1) % hole.size()], hole[i]));
            rest = inside_of(rest, hole[i], hole[(i + 1) % hole.size()]);
        }
    return left;
}

/// Triangles with no normals, which glTF then takes to be flat.
using Mesh = std::vector<glm::vec3>;

void add_face(Mesh& mesh, const Polygon& convex, double height, bool looks_up) {
    for (std::size_t i = 2; i < convex.size(); ++i)
        for (const std::size_t corner : {std::size_t{0}, looks_up ? i : i - 1, looks_up ? i - 1 : i})
            mesh.emplace_back(at_height(convex[corner], height));
}

/// It fills a cube of side 1 that stands on the origin.
Mesh unit_prism(bool is_round) {
    constexpr int round_sides = 12;
    Polygon ring{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    if (is_round) {
        ring.clear();
        for (int i = 0; i < round_sides; ++i)
            ring.emplace_back(cosine(2 * pi * i / round_sides) / 2, sine(2 * pi * i / round_sides) / 2);
    }
    Mesh mesh;
    add_face(mesh, ring, 1, true);
    add_face(mesh, ring, 0, false);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point2 next = ring[(i + 1) % ring.size()];
        for (const Point& corner : {at_height(ring[i], 0), at_height(ring[i], 1), at_height(next, 1),
                                    at_height(ring[i], 0), at_height(next, 1), at_height(next, 0)})
            mesh.emplace_back(corner);
    }
    return mesh;
}

class Modeller {
public:
    Modeller(const json& catalogue, const Point& origin) : catalogue_(catalogue), origin_(origin) {
        add_positions(unit_prism(false));
        add_positions(unit_prism(true));
    }

    std::string model(std::string_view title, const json& storeys) {
        json building{{"name", title}, {"translation", {origin_.x, origin_.y, origin_.z}}};
        for (const json& storey : storeys)
            building["children"].push_back(add_storey(storey));
        const std::size_t root = add("nodes", std::move(building));
        add("scenes", {{"nodes", {root}}});
        add("buffers", {{"byteLength", bytes_.size()}});
        std::string text = file_.dump(-1, ' ', false, json::error_handler_t::replace);
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t number) {
            return std::string{static_cast<char>(number), static_cast<char>(number >> 8),
                               static_cast<char>(number >> 16), static_cast<char>(number >> 24)};
        };
        const std::string chunks =
            word(text.size()) + "JSON" + text + word(bytes_.size()) + std::string("BIN\0", 4) + bytes_;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

private:
    std::size_t add(const char* list, json item) {
        file_[list].push_back(std::move(item));
        return file_[list].size() - 1;
    }

    std::size_t add_positions(const Mesh& mesh) {
        constexpr int floats = 5126;
        constexpr int vertex_buffer = 34962;
        glm::vec3 low = mesh.front();
        glm::vec3 high = low;
        for (const glm::vec3& corner : mesh) {
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
        const std::size_t size = std::span(mesh).size_bytes();
        const std::size_t view = add(
            "bufferViews",
            {{"buffer", 0}, {"byteOffset", bytes_.size()}, {"byteLength", size}, {"target", vertex_buffer}});
        bytes_.append(reinterpret_cast<const char*>(mesh.data()), size);
        return add("accessors", {{"bufferView", view},
                                 {"componentType", floats},
                                 {"count", mesh.size()},
                                 {"type", "VEC3"},
                                 {"min", {low.x, low.y, low.z}},
                                 {"max", {high.x, high.y, high.z}}});
    }

    /// Colours are rounded, so that a building has few materials.
    std::size_t mesh_of(std::size_t positions, const Colour& colour, double opacity = 1) {
        constexpr double shades = 24;
        const Colour rounded = glm::round(colour * shades) / shades;
        const std::array factor{power(rounded.x, 2.2), power(rounded.y, 2.2), power(rounded.z, 2.2), opacity};
        if (!materials_.contains(factor))
            materials_[factor] = add(
                "materials", {{"pbrMetallicRoughness", {{"baseColorFactor", factor}, {"metallicFactor", 0}}},
                              {"alphaMode", opacity < 1 ? "BLEND" : "OPAQUE"}});
        const std::pair key(positions, materials_[factor]);
        if (!meshes_.contains(key))
            meshes_[key] =
                add("meshes",
                    {{"primitives",
                      json::array({{{"attributes", {{"POSITION", positions}}}, {"material", key.second}}})}});
        return meshes_[key];
    }

    /// Its +z is the cuboid's front.
    static json placed(const Point& at, Point2 front) {
        const double half = std::atan2(front.x, front.y) / 2;
        return {{"translation", {at.x, at.y, at.z}}, {"rotation", {0, sine(half), 0, cosine(half)}}};
    }

    std::size_t add_block(json node, const Look& look, double opacity = 1) {
        const Point size = glm::max(look.cuboid.size, 1e-3);
        node["scale"] = {size.x, size.y, size.z};
        node["mesh"] = mesh_of(look.is_round ? 1 : 0, look.colour, opacity);
        return add("nodes", std::move(node));
    }

    std::size_t add_piece(const json& piece) {
        const Cuboid whole = Cuboid::of(piece);
        json node = placed(whole.base - origin_, whole.front);
        node["name"] = piece.at("kind");
        node["extras"] = {{"quality", piece.at("quality")}, {"condition", piece.at("condition")}};
        for (const Look& look : looks_of(catalogue_, piece)) {
            const Point off = look.cuboid.base - whole.base;
            node["children"].push_back(add_block(
                {{"translation",
                  {glm::dot(from_above(off), whole.right()), off.y, glm::dot(from_above(off), whole.front)}}},
                look));
        }
        return add("nodes", std::move(node));
    }

    Mesh floor_of(const json& storey, std::size_t index) const {
        Polygon ring;
        const json& outline = storey.at("rooms")[index].at("outline");
        for (const json& corner : outline)
            ring.push_back(from_above(point_of(corner) - origin_));
        std::vector<Polygon> faces = triangles_of(std::move(ring));
        for (const json& piece : storey.at("pieces"))
            if (piece.at("room") == index && storey.at("storey") > 0 &&
                catalogue_.at("pieces").at(piece.at("kind").get<std::string>()).at("climbs")) {
                Cuboid well = Cuboid::of(piece);
                well.base -= origin_;
                faces = without(std::move(faces), well.corners());
            }
        Mesh mesh;
        for (const Polygon& face : faces)
            for (const bool looks_up : {true, false})
                add_face(mesh, face, point_of(outline.at(0)).y - origin_.y, looks_up);
        return mesh;
    }

    std::size_t add_storey(const json& storey) {
        json children = json::array();
        for (std::size_t i = 0; i < storey.at("rooms").size(); ++i)
            if (const json& room = storey.at("rooms")[i]; !room.at("kind").is_null())
                if (const Mesh floor = floor_of(storey, i); !floor.empty())
                    children.push_back(add(
                        "nodes", {{"name", room.at("kind")},
                                  {"mesh", mesh_of(add_positions(floor), floor_colour(catalogue_, room))}}));
        const auto add_all = [&](const char* list, const char* name, const Colour& colour, double opacity) {
            for (const json& solid : storey.at(list)) {
                const Cuboid cuboid = Cuboid::of(solid);
                json node = placed(cuboid.base - origin_, cuboid.front);
                node["name"] = name;
                children.push_back(opacity > 0 ? add_block(std::move(node), {cuboid, colour}, opacity)
                                               : add("nodes", std::move(node)));
            }
        };
        add_all("walls", "wall", {0.93, 0.91, 0.86}, 1);
        add_all("windows", "window", {0.7, 0.85, 0.95}, 0.3);
        add_all("doors", "door", {}, 0);
        for (const json& piece : storey.at("pieces"))
            children.push_back(add_piece(piece));
        return add("nodes",
                   {{"name", "storey " + storey.at("storey").dump()}, {"children", std::move(children)}});
    }

    const json& catalogue_;
    Point origin_;
    json file_{{"asset", {{"version", "2.0"}, {"generator", "Kith"}}}, {"scene", 0}};
    std::string bytes_;
    std::map<std::array<double, 4>, std::size_t> materials_;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> meshes_;
};

} // namespace
} // namespace map

std::string model_interior(std::string_view title, std::string_view storeys_json,
                           std::string_view catalogue_json) {
    const auto storeys = nlohmann::json::parse(storeys_json);
    const auto catalogue = nlohmann::json::parse(catalogue_json);
    return map::Modeller(catalogue, map::point_of(storeys.at(0).at("rooms").at(0).at("outline").at(0)))
        .model(title, storeys);
}

} // namespace kith
