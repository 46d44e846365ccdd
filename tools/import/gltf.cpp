/// glTF and GLB, checked and cut down to one GLB that holds only the scene's nodes, positions and indices.
/// Textures, materials and the extensions that they need are never looked at.
#include "content/words.hpp"
#include "core/files.hpp"
#include "import/encodings.hpp"
#include "import/formats.hpp"
#include "import/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace kith::importing {

namespace {

constexpr std::int64_t unsigned_byte = 5121;
constexpr std::int64_t unsigned_short = 5123;
constexpr std::int64_t unsigned_int = 5125;
constexpr std::int64_t single_float = 5126;
constexpr std::int64_t mode_triangles = 4; ///< Lower modes are points and lines; higher, strips and fans.
constexpr std::int64_t most_bytes = limit::file_bytes;
constexpr const char* export_plain = "export it without Draco, meshopt, quantisation or sparse accessors";

struct Container {
    std::string_view json;
    std::string_view binary;
};

Container open_container(const Input& input) {
    std::string_view rest = input.bytes;
    if (!rest.starts_with("glTF"))
        return {rest};
    const auto take = [&](std::size_t count) {
        if (count > rest.size())
            input.fail(0, "the GLB ends before its chunks do");
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    };
    const auto take_chunk = [&] { return take(little_endian(take(8).substr(0, 4))); };
    if (little_endian(take(12).substr(4, 4)) != 2)
        input.fail(0, "this GLB is not version 2", "export it as glTF 2.0");
    Container container{take_chunk()};
    container.json = container.json.substr(0, container.json.find('\0'));
    container.binary = rest.empty() ? rest : take_chunk();
    return container;
}

std::string bytes_of(std::size_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
            static_cast<char>(number >> 24)};
}

class GltfChecker {
public:
    GltfChecker(const Input& input, const Element& root, std::string_view binary)
        : input_(input), root_(root), binary_(binary) {}

    Model check() {
        if (!root_["asset"]["version"].text.starts_with('2'))
            input_.fail(root_.line, "this is not glTF 2: 'asset' has no such 'version'",
                        "export it as glTF 2.0");
        for (const Element& extension : root_["extensionsRequired"].items)
            if (extension.text.ends_with("_compression") || extension.text == "KHR_mesh_quantization")
                input_.fail(extension.line,
                            fmt::format("the geometry needs the extension {}", in_quotes(extension.text)),
                            export_plain);
        std::vector<std::size_t> roots;
        for (const double index : scene_roots())
            input_.attempt([&] { roots.push_back(add_node(index, root_["scenes"].line, std::nullopt, 0)); });
        if (triangles_ == 0 && !input_.diagnostics.failed())
            input_.fail(0, "the scene holds no triangles", "export the level's meshes with it");
        return {pack(roots), "glb", std::move(nodes_)};
    }

private:
    struct Mesh {
        std::size_t index = 0;
        std::size_t triangles = 0;
    };

    const Element& referred(const Element& from, std::string_view key, std::string_view list,
                            std::optional<double> otherwise = {}) const {
        const std::vector<Element>& all = maps_at(input_, root_, list);
        if (all.empty())
            input_.fail(from.line, fmt::format("this refers to '{}', of which the file has none", list));
        return all[integer_at(input_, from, key, 0, std::ssize(all) - 1, otherwise)];
    }

    std::vector<double> scene_roots() const {
        if (!root_["scenes"].items.empty())
            return referred(root_, "scene", "scenes", 0)["nodes"].numbers;
        std::set<double> children;
        for (const Element& node : maps_at(input_, root_, "nodes"))
            children.insert(node["children"].numbers.begin(), node["children"].numbers.end());
        std::vector<double> roots;
        for (std::size_t i = 0; i < root_["nodes"].items.size(); ++i)
            if (!children.contains(static_cast<double>(i)))
                roots.push_back(static_cast<double>(i));
        return roots;
    }

    std::string transform_of(const Element& node) const {
        constexpr std::array<std::pair<std::string_view, std::size_t>, 4> parts{
            {{"matrix", 16}, {"translation", 3}, {"rotation", 4}, {"scale", 3}}};
        std::string json;
        for (const auto& [key, count] : parts) {
            const std::vector<double>& numbers = node[key].numbers;
            if (!node.has(key))
                continue;
            if (numbers.size() != count || std::any_of(numbers.begin(), numbers.end(), [](double number) {
                    return std::abs(number) > limit::coordinate;
                }))
                input_.fail(node[key].line, fmt::format("this {} is not usable", key),
                            fmt::format("give {} numbers within {} of zero", count, limit::coordinate));
            json += fmt::format(R"(,"{}":[{}])", key, fmt::join(numbers, ","));
        }
        return json;
    }

    std::size_t add_node(double index, int line, std::optional<std::size_t> parent, std::size_t depth) {
        const std::vector<Element>& all = maps_at(input_, root_, "nodes");
        if (index < 0 || index >= static_cast<double>(all.size()) || index != std::floor(index))
            input_.fail(line, fmt::format("there is no node {}", index));
        if (!visited_.insert(index).second)
            input_.fail(line, fmt::format("node {} has two parents, or is its own ancestor", index),
                        "make the nodes a tree");
        input_.check_limit(line, depth, limit::nesting, "levels of nesting");
        input_.check_limit(line, nodes_.size() + 1, limit::things, "nodes");

        const Element& node = all[static_cast<std::size_t>(index)];
        const std::size_t added = nodes_.size();
        nodes_.push_back({node["name"].text, node.line, parent});
        node_json_.emplace_back();
        std::string json = fmt::format(R"({{"name":"{}"{})", node_label(added), transform_of(node));
        if (const Mesh mesh = node.has("mesh") ? mesh_for(referred(node, "mesh", "meshes")) : Mesh();
            mesh.triangles > 0) {
            input_.check_limit(node.line, triangles_ += mesh.triangles, limit::triangles, "triangles");
            json += fmt::format(R"(,"mesh":{})", mesh.index);
        }
        std::vector<std::size_t> children;
        for (const double child : node["children"].numbers)
            input_.attempt(
                [&] { children.push_back(add_node(child, node["children"].line, added, depth + 1)); });
        node_json_[added] = fmt::format(R"({},"children":[{}]}})", json, fmt::join(children, ","));
        return added;
    }

    Mesh mesh_for(const Element& element) {
        const auto [entry, is_new] = meshes_.try_emplace(&element, Mesh{mesh_json_.size()});
        Mesh& mesh = entry->second;
        if (!is_new)
            return mesh;
        std::vector<std::string> primitives;
        for (const Element& primitive : maps_at(input_, element, "primitives")) {
            const std::int64_t mode = integer_at(input_, primitive, "mode", 0, 6, mode_triangles);
            if (mode < mode_triangles || !primitive["attributes"].has("POSITION"))
                continue;
            const std::string positions =
                positions_of(referred(primitive["attributes"], "POSITION", "accessors"));
            const std::size_t vertex_count = positions.size() / sizeof(Vec3);
            std::string indices = indices_of(primitive, vertex_count);
            const std::size_t count =
                indices.size() / 4 - (mode == mode_triangles ? indices.size() / 4 % 3 : 0);
            if (count < 3)
                continue;
            indices.resize(4 * count);
            mesh.triangles += mode == mode_triangles ? count / 3 : count - 2;
            const std::size_t accessor = add_accessor(positions, vertex_count, single_float, "VEC3");
            primitives.push_back(fmt::format(R"({{"mode":{},"attributes":{{"POSITION":{}}},"indices":{}}})",
                                             mode, accessor,
                                             add_accessor(indices, count, unsigned_int, "SCALAR")));
            input_.check_limit(primitive.line, data_.size(), 2 * limit::file_bytes, "bytes of geometry");
        }
        if (!primitives.empty())
            mesh_json_.push_back(fmt::format(R"({{"primitives":[{}]}})", fmt::join(primitives, ",")));
        return mesh;
    }

    std::string_view bytes_in(const Element& buffer) {
        if (!buffer.has("uri"))
            return binary_;
        const auto [entry, is_new] = buffers_.try_emplace(&buffer);
        const Element& uri = buffer["uri"];
        if (is_new && uri.text.starts_with("data:"))
            entry->second =
                from_base64(std::string_view(uri.text).substr(uri.text.find(',') + 1)).value_or("");
        else if (is_new)
            entry->second = read_file(input_.path.parent_path() / path_from(percent_decoded(uri.text)),
                                      limit::file_bytes, input_.at(uri.line), input_.diagnostics)
                                .value_or("");
        input_.check_limit(uri.line, buffer_bytes_ += is_new ? entry->second.size() : 0,
                           2 * limit::file_bytes, "bytes of buffers");
        if (entry->second.empty())
            input_.fail(uri.line, "this buffer holds no data",
                        "keep the .bin beside the .gltf, or export a .glb");
        return entry->second;
    }

    /// The accessor's values, each of `size` bytes, without the gaps between them.
    std::string values_of(const Element& accessor, std::int64_t size) {
        if (accessor.has("sparse") || !accessor.has("bufferView"))
            input_.fail(accessor.line, "this geometry is sparse or compressed", export_plain);
        const Element& view = referred(accessor, "bufferView", "bufferViews");
        const std::string_view buffer = bytes_in(referred(view, "buffer", "buffers"));
        const std::int64_t view_start = integer_at(input_, view, "byteOffset", 0, most_bytes, 0);
        const std::int64_t view_end = view_start + integer_at(input_, view, "byteLength", 0, most_bytes);
        const std::int64_t stride = std::max(size, integer_at(input_, view, "byteStride", 0, 252, 0));
        const std::int64_t start = view_start + integer_at(input_, accessor, "byteOffset", 0, most_bytes, 0);
        const std::int64_t count = integer_at(input_, accessor, "count", 0, 3 * limit::triangles);
        if (view_end > std::ssize(buffer))
            input_.fail(view.line, fmt::format("this view ends at byte {}, but its buffer has {}", view_end,
                                               buffer.size()));
        if (start + (count - 1) * stride + size > view_end)
            input_.fail(accessor.line,
                        fmt::format("this accessor's {} values run past the end of its view", count));
        std::string values;
        for (std::int64_t i = 0; i < count; ++i)
            values += buffer.substr(start + i * stride, size);
        return values;
    }

    std::string positions_of(const Element& accessor) {
        if (number_at(input_, accessor, "componentType") != single_float || accessor["type"].text != "VEC3")
            input_.fail(accessor.line, "these positions are not three floats each", export_plain);
        std::string values = values_of(accessor, sizeof(Vec3));
        for (std::size_t i = 0; i < values.size(); i += 4)
            if (const auto number =
                    std::bit_cast<float>(little_endian(std::string_view(values).substr(i, 4)));
                !(std::abs(number) <= limit::coordinate))
                input_.fail(
                    accessor.line,
                    fmt::format("vertex {} of this accessor has the coordinate {}", i / sizeof(Vec3), number),
                    "remove that vertex and export the file again");
        return values;
    }

    /// Four bytes each.
    std::string indices_of(const Element& primitive, std::size_t vertex_count) {
        std::string indices;
        if (!primitive.has("indices")) {
            for (std::size_t i = 0; i < vertex_count; ++i)
                indices += bytes_of(i);
            return indices;
        }
        const Element& accessor = referred(primitive, "indices", "accessors");
        const std::int64_t type = integer_at(input_, accessor, "componentType", unsigned_byte, unsigned_int);
        const int size = type == unsigned_int ? 4 : type >= unsigned_short ? 2 : 1;
        const std::string values = values_of(accessor, size);
        for (std::size_t i = 0; i < values.size(); i += size) {
            const std::uint32_t index = little_endian(std::string_view(values).substr(i, size));
            if (index >= vertex_count)
                input_.fail(accessor.line, fmt::format("a triangle uses vertex {}, but its mesh has only {}",
                                                       index, vertex_count));
            indices += bytes_of(index);
        }
        return indices;
    }

    std::size_t add_accessor(std::string_view values, std::size_t count, std::int64_t component,
                             std::string_view type) {
        accessor_json_.push_back(
            fmt::format(R"({{"bufferView":0,"byteOffset":{},"count":{},"componentType":{},"type":"{}"}})",
                        data_.size(), count, component, type));
        data_ += values;
        return accessor_json_.size() - 1;
    }

    std::string pack(const std::vector<std::size_t>& roots) const {
        std::string json = fmt::format(
            R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[{0}]}}],"nodes":[{1}],"meshes":[{2}],)"
            R"("accessors":[{3}],"bufferViews":[{{"buffer":0,"byteLength":{4}}}],"buffers":[{{"byteLength":{4}}}]}})",
            fmt::join(roots, ","), fmt::join(node_json_, ","), fmt::join(mesh_json_, ","),
            fmt::join(accessor_json_, ","), data_.size());
        json.resize((json.size() + 3) / 4 * 4, ' ');
        constexpr std::size_t header_bytes = 28;
        return "glTF" + bytes_of(2) + bytes_of(header_bytes + json.size() + data_.size()) +
               bytes_of(json.size()) + "JSON" + json + bytes_of(data_.size()) + "BIN" + '\0' + data_;
    }

    const Input& input_;
    const Element& root_;
    std::string_view binary_;
    std::map<const Element*, std::string> buffers_;
    std::map<const Element*, Mesh> meshes_;
    std::set<double> visited_;
    std::size_t buffer_bytes_ = 0;
    std::size_t triangles_ = 0;

    std::vector<ModelNode> nodes_;
    std::vector<std::string> node_json_;
    std::vector<std::string> mesh_json_;
    std::vector<std::string> accessor_json_;
    std::string data_;
};

} // namespace

Level import_gltf(const Input& input) {
    const Container container = open_container(input);
    const Element root = parse_level_json(input, container.json);
    Model model = GltfChecker(input, root, container.binary).check();
    if (input.diagnostics.failed())
        return {};
    load_triangles(input, model);
    return build_model_level(input, std::move(model));
}

} // namespace kith::importing
