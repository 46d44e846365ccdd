/// Wavefront OBJ, checked line by line and cut down to its positions, faces and names.
#include "import/formats.hpp"
#include "import/model.hpp"

#include <cmath>
#include <map>

namespace kith::importing {

namespace {

class ObjChecker {
public:
    explicit ObjChecker(const Input& input) : input_(input), lines_(input.bytes) {}

    Model check() {
        std::string statement;
        for (std::string_view line; lines_.next(line) && !input_.is_hopeless();) {
            statement += trimmed(line);
            if (statement.ends_with('\\')) {
                statement.back() = ' ';
                continue;
            }
            input_.attempt([&] { read(statement); });
            statement.clear();
        }
        if (highest_.first > vertex_count_)
            input_.fail(highest_.second, fmt::format("this face uses vertex {}, but the file has only {}",
                                                     highest_.first, vertex_count_));
        if (triangles_ == 0 && !input_.diagnostics.failed())
            input_.fail(0, "the file holds no faces",
                        "export the level as a mesh in OBJ, with 'v' and 'f' lines");
        for (std::size_t node = 0; node < faces_.size(); ++node)
            if (!faces_[node].empty())
                vertices_ += fmt::format("o {}\n{}", node_label(node), faces_[node]);
        return {std::move(vertices_), "obj", std::move(nodes_)};
    }

    /// Taken off every vertex, as Assimp keeps floats, which are coarse far from the origin.
    Point origin() const { return origin_; }

private:
    void read(std::string_view rest) {
        const std::string_view keyword = take_word(rest);
        if (keyword == "v")
            read_vertex(rest.substr(0, rest.find('#')));
        else if (keyword == "f")
            read_face(rest.substr(0, rest.find('#')));
        else if (keyword == "o")
            node_ = object_ = node_called(trimmed(rest), std::nullopt);
        else if (keyword == "g")
            node_ = node_called(trimmed(rest), object_);
    }

    std::size_t node_called(std::string_view name, std::optional<std::size_t> parent) {
        // A group may be taken up again further on, but each `o` starts a new object.
        if (const auto group = groups_.find({parent, std::string(name)}); parent && group != groups_.end())
            return group->second;
        input_.check_limit(lines_.number(), nodes_.size() + 1, limit::things, "objects and groups");
        nodes_.push_back({std::string(name), lines_.number(), parent});
        faces_.emplace_back();
        return groups_[{parent, std::string(name)}] = nodes_.size() - 1;
    }

    void read_vertex(std::string_view rest) {
        input_.check_limit(lines_.number(), ++vertex_count_, limit::triangles, "vertices");
        Point vertex;
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view word = take_word(rest);
            const std::optional<double> number = read_number(word);
            if (word.empty())
                input_.fail(lines_.number(), "this vertex has fewer than three coordinates",
                            "write it as 'v x y z'");
            if (!number || std::abs(*number) > limit::coordinate)
                input_.fail(
                    lines_.number(), fmt::format("{} is not a usable coordinate", in_quotes(word)),
                    fmt::format("write a number such as -1.5, with a decimal point, within {} of zero",
                                limit::coordinate));
            vertex[axis] = *number;
        }
        constexpr double origin_step = 1024;
        if (vertex_count_ == 1)
            origin_ = Point(glm::ivec3(vertex / origin_step)) * origin_step;
        const Vec3 local = vertex - origin_;
        vertices_ += fmt::format("v {:.7f} {:.7f} {:.7f}\n", local.x, local.y, local.z);
    }

    void read_face(std::string_view rest) {
        std::string face = "f";
        std::size_t corners = 0;
        for (std::string_view word; !(word = take_word(rest)).empty(); ++corners) {
            double index = read_number(word.substr(0, word.find('/'))).value_or(0);
            index += index < 0 ? static_cast<double>(vertex_count_ + 1) : 0;
            if (index < 1 || index > limit::triangles || index != std::floor(index))
                input_.fail(lines_.number(), fmt::format("{} is not a vertex of this file", in_quotes(word)),
                            "vertices count from 1, or back from -1");
            if (const auto vertex = static_cast<std::size_t>(index); vertex > highest_.first)
                highest_ = {vertex, lines_.number()};
            face += fmt::format(" {}", static_cast<std::size_t>(index));
        }
        if (corners < 3)
            input_.fail(lines_.number(), "this face has fewer than three corners",
                        "complete it or remove it");
        input_.check_limit(lines_.number(), corners, limit::face_corners, "corners in a face");
        input_.check_limit(lines_.number(), triangles_ += corners - 2, limit::triangles, "triangles");
        faces_[node_] += face + "\n";
    }

    const Input& input_;
    Lines lines_;
    std::string vertices_;
    std::vector<ModelNode> nodes_{1};   ///< The first holds whatever comes before any name.
    std::vector<std::string> faces_{1}; ///< By node.
    std::map<std::pair<std::optional<std::size_t>, std::string>, std::size_t> groups_;
    std::size_t object_ = 0;
    std::size_t node_ = 0;
    Point origin_{};
    std::size_t vertex_count_ = 0;
    std::size_t triangles_ = 0;
    std::pair<std::size_t, int> highest_; ///< The last vertex that any face uses, and that face's line.
};

} // namespace

Level import_obj(const Input& input) {
    ObjChecker checker(input);
    Model model = checker.check();
    if (input.diagnostics.failed())
        return {};
    load_triangles(input, model);
    for (ModelNode& node : model.nodes)
        for (Triangle& triangle : node.triangles)
            for (Point& corner : triangle)
                corner += checker.origin();
    return build_model_level(input, std::move(model));
}

} // namespace kith::importing
