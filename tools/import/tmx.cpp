/// Tiled's XML, recast as Tiled's JSON so that one reader serves both.
#include "import/document.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace kith::importing {

namespace {

using Shape = Element::Shape;

/// The JSON list that gathers the XML elements with this tag; empty for a tag that is not gathered.
std::string_view list_for(std::string_view tag, std::string_view parent) {
    if (tag == "layer" || tag == "group" || (tag == "objectgroup" && parent != "tile"))
        return "layers";
    if (tag == "tileset" && parent == "map")
        return "tilesets";
    if (tag == "object" && parent == "objectgroup")
        return "objects";
    if (tag == "tile")
        return "tiles";
    if (tag == "chunk")
        return "chunks";
    return tag == "property" ? "properties" : "";
}

class Recaster {
public:
    explicit Recaster(const Input& input) : input_(input), lines_(input.bytes) {}

    Element recast(pugi::xml_node node, std::size_t depth) {
        Element map = make(Shape::map, node, {});
        input_.check_limit(map.line, depth, limit::nesting, "levels of nesting");
        absorb(node, map, depth);
        if (std::string_view(node.name()) == "property" && !map.has("value"))
            add_text(map, node, "value", node.child_value());
        return map;
    }

private:
    int line_of(pugi::xml_node node) {
        return lines_.line_at(static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, node.offset_debug())));
    }

    Element make(Shape shape, pugi::xml_node node, std::string_view key) {
        input_.check_limit(line_of(node), ++elements_, limit::elements, "XML values");
        return {shape, line_of(node), std::string(key)};
    }

    void add_text(Element& map, pugi::xml_node node, std::string_view key, std::string_view text) {
        map.items.emplace_back(make(Shape::scalar, node, key)).text = text;
    }

    Element& list_in(Element& map, pugi::xml_node node, std::string_view key) {
        const auto found = std::find_if(map.items.rbegin(), map.items.rend(), [&](const Element& item) {
            return item.key == key && item.shape == Shape::list;
        });
        return found != map.items.rend() ? *found : map.items.emplace_back(make(Shape::list, node, key));
    }

    void add_points(Element& object, pugi::xml_node node) {
        Element& points = list_in(object, node, node.name());
        for (std::string_view rest = node.attribute("points").value(); !trimmed(rest).empty();) {
            const std::string_view pair = take_word(rest);
            const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
            Element& point = points.items.emplace_back(make(Shape::map, node, {}));
            add_text(point, node, "x", pair.substr(0, comma));
            add_text(point, node, "y", pair.substr(comma + 1));
        }
    }

    /// Adds the attributes and the children of `node` to `map`.
    void absorb(pugi::xml_node node, Element& map, std::size_t depth) {
        const std::string_view parent = node.name();
        const bool holds_tiles = parent == "data" || parent == "chunk";
        input_.check_limit(line_of(node), depth, limit::nesting, "levels of nesting");
        for (const pugi::xml_attribute attribute : node.attributes())
            add_text(map, node, attribute.name(), attribute.value());
        for (const pugi::xml_node child : node.children()) {
            const std::string_view tag = child.name();
            if (child.type() != pugi::node_element) {
                if (holds_tiles)
                    add_text(map, child, "data", child.value());
            } else if (tag == "tile" && holds_tiles) {
                list_in(map, child, "data")
                    .numbers.push_back(read_number(child.attribute("gid").as_string("0")).value_or(-1));
            } else if (tag == "data" || tag == "properties") {
                absorb(child, map, depth + 1);
            } else if (tag == "polygon" || tag == "polyline") {
                add_points(map, child);
            } else if (tag == "ellipse" || tag == "point") {
                add_text(map, child, tag, "true");
            } else if (const std::string_view list = list_for(tag, parent); !list.empty()) {
                Element& gathered = list_in(map, child, list);
                const int line = line_of(child);
                Element& item = gathered.items.emplace_back(recast(child, depth + 1));
                if (list == "layers")
                    item.items.push_back(
                        {Shape::scalar, line, "type", tag == "layer" ? "tilelayer" : std::string(tag)});
            } else {
                map.items.emplace_back(recast(child, depth + 1)).key = tag;
            }
        }
    }

    const Input& input_;
    LineCounter lines_;
    std::size_t elements_ = 0;
};

} // namespace

Element parse_tiled_xml(const Input& input) {
    const auto tags = static_cast<std::size_t>(std::count(input.bytes.begin(), input.bytes.end(), '<'));
    input.check_limit(0, tags, limit::elements, "XML tags");
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(input.bytes.data(), input.bytes.size(),
                                                               pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        input.fail(LineCounter(input.bytes).line_at(static_cast<std::size_t>(result.offset)),
                   fmt::format("this is not valid XML: {}", lower_case(result.description())),
                   "mend it, or save the file from Tiled again");
    Element root = Recaster(input).recast(document.document_element(), 0);
    root.items.push_back({Shape::scalar, root.line, "type", document.document_element().name()});
    return root;
}

} // namespace kith::importing
