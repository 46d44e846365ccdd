/// Grows a Node from a parser's events, within the limits on size and nesting.
#pragma once

#include "content/node.hpp"

namespace kith {

/// Thrown at a fault after which the rest of a document cannot be read.
struct Unreadable {
    int line = 0;
    std::string problem;
    std::string remedy;
};

Unreadable nested_too_deeply(int line);
Unreadable too_many_values(int line);

class TreeBuilder {
public:
    TreeBuilder(const std::string& file, Diagnostics& diagnostics) : file_(file), diagnostics_(diagnostics) {}

    Node make(Node::Shape shape, int line, std::string scalar = {});
    /// Throws unless `levels` more levels fit inside what is open.
    void make_room(std::size_t levels, int line) const;

    void open(Node::Shape shape, int line);
    /// The innermost open list or map, with repeated keys reported and dropped.
    Node close();

    bool wants_key() const;
    void add_key(std::string key, int line);
    /// Into what is open, or else as the root. All but a scalar take the line of their key.
    void add(Node node);

    Node& root() { return root_; }

private:
    void drop_repeated_keys(Node& map) const;

    const std::string& file_;
    Diagnostics& diagnostics_;
    std::vector<Node> open_;
    Node root_;
    std::size_t values_ = 0;
};

} // namespace kith
