#include "import/model.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include <span>

namespace kith::importing {

namespace {

glm::dmat4 transform_of(const aiNode& node) {
    glm::dmat4 transform;
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 4; ++column)
            transform[column][row] = node.mTransformation[row][column];
    return transform;
}

void add_mesh(const aiMesh& mesh, const glm::dmat4& transform, std::vector<Triangle>& triangles) {
    const bool is_mirrored = glm::determinant(transform) < 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3)
            continue;
        Triangle& triangle = triangles.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            const aiVector3D& corner = mesh.mVertices[face.mIndices[i]];
            triangle[is_mirrored ? 2 - i : i] = transform * glm::dvec4(corner.x, corner.y, corner.z, 1);
        }
    }
}

void add_node(const aiScene& scene, const aiNode& node, const glm::dmat4& outer,
              std::vector<ModelNode>& nodes) {
    const glm::dmat4 transform = outer * transform_of(node);
    const std::string_view label = node.mName.C_Str();
    if (const std::optional<double> index =
            label.starts_with('#') ? read_number(label.substr(1)) : std::nullopt) {
        ModelNode& target = nodes.at(static_cast<std::size_t>(*index));
        target.origin = transform[3];
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            add_mesh(*scene.mMeshes[mesh], transform, target.triangles);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        add_node(scene, *child, transform, nodes);
}

} // namespace

void load_triangles(const Input& input, Model& model) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(model.bytes.data(), model.bytes.size(),
                                                       aiProcess_Triangulate, model.format);
    if (scene == nullptr || scene->mRootNode == nullptr)
        input.fail(0, fmt::format("the model cannot be read: {}", importer.GetErrorString()));
    add_node(*scene, *scene->mRootNode, glm::dmat4(1), model.nodes);
}

} // namespace kith::importing
