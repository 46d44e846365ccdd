/// OpenStreetMap PBF and XML. An extract is cut out of a larger map, so its ways may lack nodes and its
/// relations may lack ways: rings are joined here from whatever there is, where libosmium's assembler
/// would drop them.
#include "import/formats.hpp"
#include "import/street_map.hpp"

#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include <algorithm>
#include <map>

namespace kith::importing {

namespace {

using OsmId = osmium::object_id_type;
using Ids = std::vector<OsmId>;

/// A way and its nodes, or a multipolygon and its ways.
struct Group {
    OsmId id = 0;
    Ids members;
    Feature feature;
};

struct Position {
    OsmId id = 0;
    osmium::Location location;
};

template <class Item>
const Item* find_by_id(const std::vector<Item>& sorted, OsmId id) {
    const auto found =
        std::partition_point(sorted.begin(), sorted.end(), [&](const Item& item) { return item.id < id; });
    return found != sorted.end() && found->id == id ? &*found : nullptr;
}

/// Chains ways end to end. A chain whose rest is outside the extract stays open.
std::vector<Ids> join_rings(const std::vector<const Ids*>& ways) {
    std::multimap<OsmId, std::size_t> by_end;
    for (std::size_t i = 0; i < ways.size(); ++i)
        by_end.insert({{ways[i]->front(), i}, {ways[i]->back(), i}});
    std::vector<bool> used(ways.size());
    const auto extend = [&](Ids& ring) {
        for (auto next = by_end.find(ring.back()); next != by_end.end() && ring.front() != ring.back();
             next = by_end.find(ring.back())) {
            const std::size_t i = next->second;
            by_end.erase(next);
            if (used[i])
                continue;
            used[i] = true;
            if (ways[i]->front() == ring.back())
                ring.insert(ring.end(), ways[i]->begin() + 1, ways[i]->end());
            else
                ring.insert(ring.end(), ways[i]->rbegin() + 1, ways[i]->rend());
        }
    };
    std::vector<Ids> rings;
    for (std::size_t i = 0; i < ways.size(); ++i) {
        if (used[i])
            continue;
        used[i] = true;
        Ids& ring = rings.emplace_back(*ways[i]);
        extend(ring);
        std::reverse(ring.begin(), ring.end());
        extend(ring);
    }
    return rings;
}

class Extract {
public:
    Extract(const Input& input, bool is_xml) : input_(input), is_xml_(is_xml) {}

    void read() {
        osmium::thread::Pool pool(1);
        osmium::io::Reader reader(
            osmium::io::File(input_.bytes.data(), input_.bytes.size(), is_xml_ ? "osm" : "pbf"), pool,
            osmium::osm_entity_bits::nwr, osmium::io::read_meta::no);
        while (const osmium::memory::Buffer buffer = reader.read())
            for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>())
                if (object.visible())
                    add(object);
        reader.close();
    }

    std::vector<Feature> assemble() {
        const auto by_id = [](const auto& a, const auto& b) { return a.id < b.id; };
        std::stable_sort(positions_.begin(), positions_.end(), by_id);
        std::stable_sort(ways_.begin(), ways_.end(), by_id);
        for (Group& relation : relations_)
            add_multipolygon(relation);
        for (Group& way : ways_)
            add_way(way);
        if (clipped_ > 0)
            input_.diagnostics.note(
                input_.at(),
                fmt::format("closed {} along the edge of the extract, beyond which their nodes lie",
                            counted(clipped_, "outline")),
                "export a larger area to have them whole");
        return std::move(features_);
    }

    /// The first line of an XML file that holds `text`.
    int line_with(std::string_view text) const {
        const std::size_t found = is_xml_ ? input_.bytes.find(text) : std::string::npos;
        return found == std::string::npos ? 0 : LineCounter(input_.bytes).line_at(found);
    }

private:
    void count(std::size_t entries) {
        input_.check_limit(0, entries_ += entries, limit::map_entries, "nodes, members and tags");
    }

    Feature feature_of(const osmium::OSMObject& object) {
        // A PBF may hide zero bytes in a tag, past which libosmium's iterator would run off the list.
        const osmium::TagList& tags = object.tags();
        std::string_view rest(reinterpret_cast<const char*>(tags.data()), tags.byte_size());
        rest.remove_prefix(std::min(rest.size(), sizeof(osmium::TagList)));
        const auto take = [&] {
            std::string text(rest.substr(0, rest.find('\0')));
            rest.remove_prefix(std::min(rest.size(), text.size() + 1));
            return text;
        };
        constexpr std::size_t bytes_per_entry = 16;
        count(1 + rest.size() / bytes_per_entry);
        Feature feature;
        while (!rest.empty())
            feature.tags.push_back({take(), take()});
        return feature;
    }

    void add(const osmium::OSMObject& object) {
        Group group{object.id(), {}, feature_of(object)};
        if (object.type() == osmium::item_type::node) {
            add_node(static_cast<const osmium::Node&>(object), std::move(group.feature));
        } else if (object.type() == osmium::item_type::way) {
            for (const osmium::NodeRef& node : static_cast<const osmium::Way&>(object).nodes()) {
                group.members.push_back(node.ref());
                if (node.location().valid())
                    positions_.push_back({node.ref(), node.location()});
            }
            count(group.members.size());
            if (group.members.size() >= 2)
                ways_.push_back(std::move(group));
        } else if (group.feature.tag("type") == "multipolygon") {
            for (const osmium::RelationMember& member :
                 static_cast<const osmium::Relation&>(object).members())
                if (member.type() == osmium::item_type::way)
                    group.members.push_back(member.ref());
            count(group.members.size());
            relations_.push_back(std::move(group));
        }
    }

    void add_node(const osmium::Node& node, Feature feature) {
        if (!node.location().valid()) {
            if (!input_.is_hopeless())
                input_.diagnostics.error(input_.at(line_with(fmt::format("id=\"{}\"", node.id()))),
                                         fmt::format("node {} is nowhere on Earth", node.id()),
                                         "give it a lat from -90 to 90 and a lon from -180 to 180");
            return;
        }
        positions_.push_back({node.id(), node.location()});
        if (feature.tags.empty())
            return;
        feature.parts = {{{node.location().lon(), node.location().lat()}}};
        features_.push_back(std::move(feature));
    }

    Outline trace(const Ids& nodes) const {
        Outline outline;
        for (const OsmId id : nodes)
            if (const Position* position = find_by_id(positions_, id))
                outline.emplace_back(position->location.lon(), position->location.lat());
        return outline;
    }

    void add_area(Feature& feature, const std::vector<Ids>& rings) {
        feature.shape = Feature::Shape::area;
        for (const Ids& ring : rings) {
            Outline outline = trace(ring);
            const bool is_whole = outline.size() == ring.size() && ring.front() == ring.back();
            if (!outline.empty() && outline.front() == outline.back())
                outline.pop_back();
            if (outline.size() < 3)
                continue;
            clipped_ += !is_whole && use_of(feature) == Use::building ? 1 : 0;
            feature.parts.push_back(std::move(outline));
        }
        if (!feature.parts.empty())
            features_.push_back(std::move(feature));
    }

    void add_multipolygon(Group& relation) {
        std::sort(relation.members.begin(), relation.members.end());
        relation.members.erase(std::unique(relation.members.begin(), relation.members.end()),
                               relation.members.end());
        std::vector<const Ids*> members;
        for (const OsmId id : relation.members) {
            if (const Group* way = find_by_id(ways_, id)) {
                count(way->members.size());
                members.push_back(&way->members);
            }
        }
        add_area(relation.feature, join_rings(members));
    }

    void add_way(Group& way) {
        Feature& feature = way.feature;
        if (feature.tags.empty())
            return;
        const bool is_loop = feature.tag("natural") == "coastline" ||
                             (!feature.tag("highway").empty() && feature.tag("area") != "yes");
        if (way.members.front() == way.members.back() && !is_loop)
            return add_area(feature, {way.members});
        feature.shape = Feature::Shape::line;
        feature.parts = {trace(way.members)};
        if (feature.parts.front().size() >= 2)
            features_.push_back(std::move(feature));
    }

    const Input& input_;
    bool is_xml_;
    std::vector<Position> positions_;
    std::vector<Group> ways_;
    std::vector<Group> relations_;
    std::vector<Feature> features_;
    std::size_t entries_ = 0;
    std::size_t clipped_ = 0;
};

Level import_osm(const Input& input, bool is_xml) {
    Extract extract(input, is_xml);
    try {
        extract.read();
    } catch (const Fault&) {
        throw;
    } catch (const osmium::xml_error& error) {
        input.fail(static_cast<int>(error.line),
                   fmt::format("this is not valid OpenStreetMap XML: {}", error.error_string),
                   "mend it, or export the file again");
    } catch (const std::exception& error) {
        // libosmium gives no line for a bad value, but it quotes the value.
        std::string_view rest = error.what();
        take_word(rest, "'");
        const std::string_view value = take_word(rest, "'");
        input.fail(value.empty() ? 0 : extract.line_with(fmt::format("{}\"", value)),
                   fmt::format("this is not valid OpenStreetMap data: {}",
                               std::string_view(error.what()).substr(0, 100)));
    }
    if (input.diagnostics.failed())
        return {};
    return build_street_level(input, extract.assemble(), MapUnits::degrees);
}

} // namespace

Level import_osm_xml(const Input& input) {
    return import_osm(input, true);
}

Level import_osm_pbf(const Input& input) {
    return import_osm(input, false);
}

} // namespace kith::importing
