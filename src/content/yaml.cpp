#include "content/encoding.hpp"
#include "content/limits.hpp"
#include "content/words.hpp"
#include "content/yaml_advice.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace kith {

namespace {

using Shape = Node::Shape;

struct Extent {
    std::size_t values = 1; ///< A long text counts as one value for each 128 bytes.
    std::size_t levels = 0;
};

Extent extent_of(const Node& node) {
    constexpr std::size_t bytes_per_value = 128;
    Extent extent{1 + node.scalar.size() / bytes_per_value};
    for (const Text& key : node.keys)
        extent.values += key.text.size() / bytes_per_value;
    for (const Node& item : node.items) {
        const Extent inner = extent_of(item);
        extent.values += inner.values;
        extent.levels = std::max(extent.levels, inner.levels + 1);
    }
    return extent;
}

/// Replaces `<<` with the entries that it names, where the map does not give them itself.
void apply_merge_key(Node& map, Diagnostics& diagnostics) {
    std::optional<Node> merged = map.take("<<");
    if (!merged)
        return;
    std::set<std::string> given;
    for (const Text& key : map.keys)
        given.insert(key.text);
    Node whole{Shape::map, {}, map.where};
    for (Node& source : merged->shape == Shape::list ? std::span(merged->items) : std::span(&*merged, 1)) {
        if (!source.is_map())
            diagnostics.error(merged->where, "'<<' merges only maps",
                              "write '<<: *name' or '<<: [*one, *other]'");
        for (std::size_t i = 0; i < source.keys.size(); ++i)
            if (given.insert(source.keys[i].text).second)
                whole.add(std::move(source.keys[i]), std::move(source.items[i]));
    }
    for (std::size_t i = 0; i < map.keys.size(); ++i)
        whole.add(std::move(map.keys[i]), std::move(map.items[i]));
    map = std::move(whole);
}

class Listener final : public YAML::EventHandler {
public:
    Listener(const std::string& file, Diagnostics& diagnostics)
        : tree_(file, diagnostics), diagnostics_(diagnostics) {}

    Node& root() { return tree_.root(); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // yaml-cpp answers a stray ',' with empty documents without end.
        if (mark.pos == document_start_)
            throw Unreadable{line_of(mark), "this is outside any key or list",
                             "remove it, or put it in quotes"};
        document_start_ = mark.pos;
        document_line_ = line_of(mark);
        has_earlier_document_ = root().shape != Shape::nothing;
        anchored_.clear();
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (!has_earlier_document_)
            finish(tree_.make(Shape::nothing, mark.line + 1), anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        begin_value(mark, tag);
        finish(tree_.make(tag.ends_with(":null") ? Shape::nothing : Shape::scalar, line_, value), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        begin_value(mark, {});
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end())
            throw Unreadable{line_, "this alias is inside the value that it names", "move it outside"};
        const Extent extent = extent_of(found->second);
        tree_.make_room(extent.levels, line_);
        charge_for_copy(extent);
        finish(found->second, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(Shape::list, mark, tag, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(Shape::map, mark, tag, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    static int line_of(const YAML::Mark& mark) { return mark.line + 1; }

    void begin_value(const YAML::Mark& mark, const std::string& tag) {
        line_ = line_of(mark);
        if (has_earlier_document_)
            throw Unreadable{document_line_, "a second document starts here, and a file holds only one",
                             "remove any '---' between them and line up their keys, or give it its own file"};
        if (tag.size() > 1 && !tag.starts_with("tag:yaml.org"))
            throw Unreadable{line_, fmt::format("YAML reads {} as a tag", in_quotes(tag)),
                             "write 'not' for '!' in an expression, and put other text in quotes"};
    }

    void open(Shape shape, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) {
        begin_value(mark, tag);
        tree_.open(shape, line_);
        open_anchors_.push_back(anchor);
    }

    void close() {
        Node node = tree_.close();
        apply_merge_key(node, diagnostics_);
        finish(std::move(node), open_anchors_.back());
        open_anchors_.pop_back();
    }

    void finish(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            charge_for_copy(extent_of(node));
            anchored_[anchor] = node;
        }
        if (!tree_.wants_key())
            tree_.add(std::move(node));
        else if (node.shape == Shape::scalar)
            tree_.add_key(std::move(node.scalar), node.where.line);
        else
            throw Unreadable{node.where.line, "a key here is missing, or is not a name",
                             "write 'name: value', and quote text that starts with '{' or '[' or is 'null'"};
    }

    void charge_for_copy(const Extent& extent) {
        copied_values_ += extent.values;
        if (copied_values_ > limits::alias_values)
            throw Unreadable{
                line_,
                fmt::format("aliases expand to more than the limit of {} values", limits::alias_values),
                "use fewer aliases inside other aliases"};
    }

    TreeBuilder tree_;
    Diagnostics& diagnostics_;
    std::map<YAML::anchor_t, Node> anchored_;
    std::vector<YAML::anchor_t> open_anchors_;
    std::size_t copied_values_ = 0;
    int line_ = 1;
    int document_start_ = -1;
    int document_line_ = 1;
    bool has_earlier_document_ = false;
};

Node read_documents(std::string text, const std::string& file, Diagnostics& diagnostics) {
    if (const std::optional<Unreadable> fault = check_layout(text))
        throw Unreadable(*fault);
    // The mark stops yaml-cpp guessing the encoding. Without the closing comment, it accepts a quote that is
    // still open at the last line end.
    std::istringstream stream("\xEF\xBB\xBF" + text + "\n#");
    Listener listener(file, diagnostics);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(listener)) {
        }
    } catch (const YAML::Exception& fault) {
        throw explain_yaml_fault(text, fault.msg, fault.mark.line + 1);
    }
    if (listener.root().shape == Shape::nothing)
        return {Shape::nothing, {}, {file, 1}};
    return std::move(listener.root());
}

} // namespace

std::optional<Node> try_parse_yaml(std::string_view bytes, const std::string& file,
                                   Diagnostics& diagnostics) {
    std::optional<std::string> text = decode_text(bytes, limits::yaml_bytes, file, diagnostics);
    if (!text)
        return std::nullopt;
    try {
        return read_documents(std::move(*text), file, diagnostics);
    } catch (const Unreadable& fault) {
        diagnostics.error({file, fault.line}, fault.problem, fault.remedy);
        return std::nullopt;
    }
}

Node parse_yaml(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    return try_parse_yaml(bytes, file, diagnostics).value_or(Node{Shape::nothing, {}, {file}});
}

} // namespace kith
