#include "decide/behaviour/tree_xml.hpp"

#include "content/encoding.hpp"
#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <utility>

namespace kith::behaviour {
namespace {

constexpr std::size_t most_trees = 4096;
constexpr std::size_t most_attributes = 64;

class XmlFile {
public:
    XmlFile(const Attachment& file, Diagnostics& diagnostics)
        : first_line_{file.name.where.file, 1}, diagnostics_(diagnostics) {
        if (const auto text = decode_text(file.bytes, limits::yaml_bytes, first_line_.file, diagnostics))
            parse(*text, pugi::parse_default);
    }
    XmlFile(std::string_view snippet, Where first_line, Diagnostics& diagnostics)
        : first_line_(std::move(first_line)), diagnostics_(diagnostics) {
        parse(snippet, pugi::parse_default | pugi::parse_fragment);
    }

    /// Empty after a fault.
    pugi::xml_node top() const { return is_sound_ ? pugi::xml_node(document_) : pugi::xml_node(); }
    Where at(std::ptrdiff_t offset) const {
        return {first_line_.file,
                first_line_.line +
                    static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin())};
    }
    Text text(pugi::xml_node element, const char* attribute) const {
        return {element.attribute(attribute).value(), at(element.offset_debug())};
    }

    std::vector<NodeSpec> children_of(pugi::xml_node parent, std::size_t depth = 0) const {
        std::vector<NodeSpec> nodes;
        for (const pugi::xml_node element : parent.children())
            if (element.type() != pugi::node_element)
                diagnostics_.error(at(element.offset_debug()), "there is text among the nodes",
                                   "remove it, or make it a comment");
            else if (depth == limits::nesting)
                diagnostics_.error(at(element.offset_debug()), "nodes are nested too deeply",
                                   "move some to a subtree");
            else
                nodes.push_back(node_of(element, depth));
        return nodes;
    }

    void add_port(NodeSpec& node, Entry<Text> port) const {
        const auto refuse = [&](const char* problem, std::string remedy) {
            diagnostics_.error(port.name.where,
                               fmt::format("the port {} {}", in_quotes(port.name.text), problem),
                               std::move(remedy));
        };
        if (node.ports.size() == most_attributes)
            refuse("is one too many", fmt::format("keep them to {}", most_attributes));
        else if (lookup(node.ports, port.name.text) != nullptr)
            refuse("is given twice", "remove one");
        else if (port.name.text.size() + port.value.text.size() > limits::expression_bytes)
            refuse("is too long", fmt::format("keep it to {} bytes", limits::expression_bytes));
        else
            node.ports.push_back(std::move(port));
    }

private:
    void parse(std::string_view text, unsigned options) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
            line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
        const pugi::xml_parse_result result =
            document_.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
        is_sound_ = static_cast<bool>(result);
        if (!is_sound_)
            diagnostics_.error(at(result.offset),
                               fmt::format("this is not XML ({})", lower_case(result.description())),
                               "close each tag and quote, and write < as &lt; and & as &amp;");
    }

    NodeSpec node_of(pugi::xml_node element, std::size_t depth) const {
        const std::string_view tag = element.name();
        const bool is_named = tag == "Action" || tag == "Condition" || tag == "Control" ||
                              tag == "Decorator" || tag == "SubTree";
        const Where where = at(element.offset_debug());
        NodeSpec node{is_named ? text(element, "ID") : Text{std::string(tag), where}, tag == "SubTree",
                      element.attribute("name").value()};
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view port = attribute.name();
            if (port == "name" || port == "_description" || (port == "ID" && is_named))
                continue;
            // Names lie where they were parsed, and Groot2 gives each attribute a line.
            const Where line = at(element.offset_debug() + (attribute.name() - element.name()));
            add_port(node, {{std::string(port), line}, {attribute.value(), line}});
        }
        node.children = children_of(element, depth + 1);
        return node;
    }

    Where first_line_;
    Diagnostics& diagnostics_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
    bool is_sound_ = false;
};

void read_subtree_defaults(const XmlFile& xml, pugi::xml_node root, Forest& forest) {
    for (const pugi::xml_node model : root.child("TreeNodesModel").children("SubTree")) {
        Entry<NodeSpec> defaults{xml.text(model, "ID")};
        for (const pugi::xml_node port : model.children())
            if (port.attribute("default"))
                xml.add_port(defaults.value, {xml.text(port, "name"), xml.text(port, "default")});
        std::erase_if(forest.subtree_defaults,
                      [&](const Entry<NodeSpec>& old) { return old.name == defaults.name.text; });
        if (forest.subtree_defaults.size() < most_trees)
            forest.subtree_defaults.push_back(std::move(defaults));
    }
}

void check_root(const XmlFile& xml, pugi::xml_node root, Diagnostics& diagnostics) {
    if (!root || root.attribute("BTCPP_format").as_int(4) != 4)
        return diagnostics.error(xml.at(root.offset_debug()),
                                 "this is not BehaviorTree.CPP's XML of version 4",
                                 R"(put the trees in <root BTCPP_format="4">)");
    constexpr std::array<std::string_view, 3> known{"BehaviorTree", "include", "TreeNodesModel"};
    for (const pugi::xml_node element : root.children())
        if (element.type() == pugi::node_element && std::ranges::count(known, element.name()) == 0)
            diagnostics.error(xml.at(element.offset_debug()),
                              fmt::format("{} cannot stand outside a tree", in_quotes(element.name())),
                              suggest(element.name(), known));
}

} // namespace

Forest read_forest(std::span<const Attachment> files, Diagnostics& diagnostics) {
    Forest forest;
    std::vector<std::uint32_t> layers; // By tree.
    for (const Attachment& file : files) {
        const XmlFile xml(file, diagnostics);
        const pugi::xml_node root = xml.top().child("root");
        if (xml.top())
            check_root(xml, root, diagnostics);
        read_subtree_defaults(xml, root, forest);
        for (const pugi::xml_node element : root.children("BehaviorTree")) {
            const Text id = xml.text(element, "ID");
            std::vector<NodeSpec> tops = xml.children_of(element);
            const auto known = static_cast<std::size_t>(
                std::ranges::find_if(forest.trees,
                                     [&](const Entry<NodeSpec>& tree) { return tree.name == id.text; }) -
                forest.trees.begin());
            if (id.empty() || tops.size() != 1) {
                diagnostics.error(id.where, "a tree needs an ID and exactly one node at its top",
                                  "put several in a Sequence");
            } else if (known == most_trees) {
                diagnostics.error(id.where, "there are too many trees",
                                  fmt::format("keep them to {}", most_trees));
                return forest;
            } else if (known == forest.trees.size()) {
                forest.trees.push_back({id, std::move(tops.front())});
                layers.push_back(file.layer);
            } else {
                const Where& earlier = forest.trees[known].name.where;
                if (std::exchange(layers[known], file.layer) == file.layer)
                    diagnostics.warning(id.where,
                                        fmt::format("the tree {} replaces the one at {}:{}",
                                                    in_quotes(id.text), earlier.file, earlier.line),
                                        "rename one of them");
                forest.trees[known] = {id, std::move(tops.front())};
            }
        }
    }
    return forest;
}

std::vector<Text> includes_of(const Attachment& file) {
    Diagnostics told_later;
    const XmlFile xml(file, told_later);
    std::vector<Text> paths;
    for (const pugi::xml_node include : xml.top().child("root").children("include"))
        std::ranges::replace(paths.emplace_back(xml.text(include, "path")).text, '\\', '/');
    return paths;
}

std::optional<NodeSpec> read_snippet(const Text& xml, Diagnostics& diagnostics) {
    // A block of several lines begins on the line after its key.
    const int lead = xml.text.find('\n') != std::string::npos ? 1 : 0;
    const XmlFile file(xml.text, {xml.where.file, xml.where.line + lead}, diagnostics);
    std::vector<NodeSpec> nodes = file.children_of(file.top());
    if (file.top() && nodes.empty())
        diagnostics.error(xml.where, "there is no node here", "write one, or leave 'do' out");
    if (nodes.size() > 1)
        return NodeSpec{.id = {"Sequence", xml.where}, .children = std::move(nodes)};
    return nodes.empty() ? std::nullopt : std::optional(std::move(nodes.front()));
}

} // namespace kith::behaviour
