/// Trees as BehaviorTree.CPP's version 4 XML writes them.
#pragma once

#include "content/pack.hpp"

namespace kith::behaviour {

struct NodeSpec {
    Text id; ///< Of its kind, or for `SubTree` of the tree.
    bool is_subtree = false;
    std::string name;
    Table<Text> ports;
    std::vector<NodeSpec> children;
};

struct Forest {
    Table<NodeSpec> trees;
    Table<NodeSpec> subtree_defaults; ///< The ports that a `TreeNodesModel` gives each subtree.
};

/// A tree replaces one of the same ID in a pack that its own extends.
Forest read_forest(std::span<const Attachment> files, Diagnostics& diagnostics);
/// The paths that a file includes. Its faults are left for `read_forest`.
std::vector<Text> includes_of(const Attachment& file);

/// Nodes that stand in a YAML file. Several are a sequence. Nothing after an error.
std::optional<NodeSpec> read_snippet(const Text& xml, Diagnostics& diagnostics);

} // namespace kith::behaviour
