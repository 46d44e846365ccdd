/// A 3D model on its way in. Assimp trusts its input and gives no lines, so each format is first checked
/// and cut down to its geometry; Assimp then reads that from memory, and opens no file.
#pragma once

#include "import/input.hpp"

namespace kith::importing {

using Triangle = std::array<Point, 3>;

struct ModelNode {
    std::string name;
    int line = 0;
    std::optional<std::size_t> parent; ///< Stands earlier in the list.
    /// These two are filled by `load_triangles`, in the model's own units and axes.
    Point origin{};
    std::vector<Triangle> triangles;
};

struct Model {
    std::string bytes;  ///< What Assimp reads, in which node `i` is called `node_label(i)`.
    const char* format; ///< The extension by which Assimp knows it.
    std::vector<ModelNode> nodes;
};

inline std::string node_label(std::size_t node) {
    return fmt::format("#{}", node);
}

void load_triangles(const Input& input, Model& model);

Level build_model_level(const Input& input, Model model);

} // namespace kith::importing
