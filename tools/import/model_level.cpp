/// From a model's nodes to geometry, storeys, places, objects and spawns.
#include "import/directory.hpp"
#include "import/floors.hpp"
#include "import/names.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

constexpr double farthest_m = 1e7;
constexpr double floor_slack_m = 1; ///< How far a place's floor may be from the bottom of its shape.

/// A node that stands for something, with the triangles of all that is under it.
struct Marked {
    LevelMeaning meaning;
    bool is_solid = true;
    const Entry<LevelMeaning>* entry = nullptr; ///< Null where its own name marks it.
    Point origin{};
    std::vector<Triangle> triangles;
    std::optional<Point> door;
};

Bounds bounds_of(const std::vector<Triangle>& triangles, Point otherwise) {
    Bounds bounds =
        triangles.empty() ? Bounds{otherwise, otherwise} : Bounds{triangles[0][0], triangles[0][0]};
    for (const Triangle& triangle : triangles)
        for (const Point& corner : triangle)
            bounds = {glm::min(bounds.low, corner), glm::max(bounds.high, corner)};
    return bounds;
}

Point foot_of(const Bounds& bounds) {
    return at_height(from_above(bounds.low + bounds.high) / 2.0, bounds.low.y);
}

Region footprint_of(const std::vector<Triangle>& triangles, const Bounds& bounds) {
    constexpr std::size_t most_joined = 2000;
    Region shadows;
    for (std::size_t i = 0; i < triangles.size() && triangles.size() <= most_joined; ++i) {
        Outline& shadow = shadows.emplace_back(
            Outline{from_above(triangles[i][0]), from_above(triangles[i][1]), from_above(triangles[i][2])});
        if (signed_area(shadow) < 0)
            std::reverse(shadow.begin(), shadow.end());
    }
    const Region joined = merged(shadows);
    return joined.empty() ? Region{rectangle(from_above(bounds.low), from_above(bounds.high))} : joined;
}

bool matches(std::string_view pattern, std::string_view name) {
    return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1)) : name == pattern;
}

/// Without the ".001" that Blender adds to a copy.
std::string_view without_copy_number(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string_view::npos && name[last] == '.' ? name.substr(0, last) : name;
}

/// Z is up if little faces up along Y, and much along Z.
bool looks_z_up(const std::vector<ModelNode>& nodes) {
    Point facing{};
    for (const ModelNode& node : nodes)
        for (const Triangle& triangle : node.triangles)
            facing += glm::max(area_vector(triangle), 0.0);
    return facing.z > 3 * std::max(facing.x, facing.y);
}

class LevelBuilder {
public:
    LevelBuilder(const Input& input, Model model)
        : input_(input), source_(input.source), nodes_(std::move(model.nodes)),
          is_obj_(model.format == std::string_view("obj")) {}

    Level build() {
        check_mapping();
        orient();
        sort_nodes();
        add_geometry();
        Directory directory(draw_places(), level_);
        for (const Marked& marked : marked_) {
            const Point foot = foot_of(bounds_of(marked.triangles, marked.origin));
            if (marked.meaning.role == LevelRole::spawn)
                level_.spawns.push_back({marked.meaning.name.text, foot});
            else if (marked.meaning.role == LevelRole::object && marked.meaning.kind.empty())
                left_out_.insert(marked.meaning.name.text);
            else if (marked.meaning.role == LevelRole::object)
                directory.add_object(marked.meaning.kind, directory.innermost(foot), foot, {});
        }
        report();
        return std::move(level_);
    }

private:
    void check_mapping() const {
        for (const auto& entry : source_.nodes) {
            const Text& pattern = entry.name;
            if (!entry.value.role)
                input_.diagnostics.error(pattern.where,
                                         fmt::format("it is not clear what {} is", in_quotes(pattern.text)),
                                         "give it a role, such as `role: place`");
            if (std::any_of(nodes_.begin(), nodes_.end(),
                            [&](const ModelNode& node) { return matches(pattern.text, node.name); }))
                continue;
            std::vector<std::string_view> names;
            for (const ModelNode& node : nodes_)
                if (!node.name.empty())
                    names.emplace_back(node.name);
            input_.diagnostics.error(pattern.where,
                                     fmt::format("the model has no node {}", in_quotes(pattern.text)),
                                     suggest(pattern.text, names));
        }
    }

    void orient() {
        is_z_up_ = source_.up ? source_.up == UpAxis::z : is_obj_ && looks_z_up(nodes_);
        for (ModelNode& node : nodes_) {
            const auto convert = [&](Point& point) {
                point = (is_z_up_ ? Point(point.x, point.z, -point.y) : point) * source_.scale;
                if (!(glm::length(point) <= farthest_m))
                    input_.fail(node.line,
                                fmt::format("{} lies more than {:.0f} km from the origin",
                                            node.name.empty() ? "the model" : in_quotes(node.name),
                                            farthest_m / 1000),
                                "move it nearer, or set level.scale");
            };
            convert(node.origin);
            for (Triangle& triangle : node.triangles)
                std::for_each(triangle.begin(), triangle.end(), convert);
        }
    }

    /// By the convention `role:name` or `role:kind:name`.
    std::optional<Marked> marked_by_name(const ModelNode& node) const {
        const std::string_view name = without_copy_number(node.name);
        const std::size_t first = name.find(':');
        const std::optional<LevelRole> role = role_called(name.substr(0, first));
        if (first == std::string_view::npos || !role)
            return std::nullopt;
        const std::size_t last = name.rfind(':');
        Marked marked{
            {.name = {std::string(trimmed(name.substr(last + 1))), input_.at(node.line)}, .role = role}};
        std::replace(marked.meaning.name.text.begin(), marked.meaning.name.text.end(), '_', ' ');
        guess_kind(marked.meaning, {name.substr(first, last - first), marked.meaning.name.text}, source_);
        // A place's own mesh only marks it out, but an empty of that name groups the building itself.
        const bool is_group =
            (role == LevelRole::place || role == LevelRole::room) && node.triangles.empty() && !is_obj_;
        marked.is_solid =
            is_group || role == LevelRole::object || role == LevelRole::wall || role == LevelRole::floor;
        return marked;
    }

    std::optional<Marked> marked_by_pack(const ModelNode& node, const Entry<LevelMeaning>* entry) const {
        Marked marked{entry->value,
                      entry->value.role != LevelRole::ignore && entry->value.role != LevelRole::spawn, entry};
        LevelMeaning& meaning = marked.meaning;
        if (meaning.role == LevelRole::object && meaning.kind.empty())
            meaning.kind = meaning.name;
        if (meaning.name.empty())
            meaning.name = {node.name, entry->name.where};
        guess_kind(meaning, {meaning.name.text}, source_);
        return marked;
    }

    const Entry<LevelMeaning>* entry_for(const ModelNode& node) const {
        const auto found =
            std::find_if(source_.nodes.rbegin(), source_.nodes.rend(), [&](const Entry<LevelMeaning>& entry) {
                return matches(entry.name.text, node.name);
            });
        return found == source_.nodes.rend() ? nullptr : &*found;
    }

    /// Gives each node's triangles to the nearest marked node above it, and to the level unless they only
    /// mark.
    void sort_nodes() {
        std::vector<std::optional<std::size_t>> owners(nodes_.size());
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            const ModelNode& node = nodes_[i];
            std::optional<std::size_t>& owner = owners[i] = node.parent ? owners[*node.parent] : std::nullopt;
            const Entry<LevelMeaning>* entry = entry_for(node);
            // `House*` matches a house's parts too, and an OBJ's group often repeats its object's name.
            const bool is_part = owner && (entry != nullptr ? entry == marked_[*owner].entry : is_obj_);
            if (std::optional<Marked> marked = is_part            ? std::nullopt
                                               : entry != nullptr ? marked_by_pack(node, entry)
                                                                  : marked_by_name(node)) {
                marked->origin = node.origin;
                owner = marked_.size();
                marked_.push_back(std::move(*marked));
            } else if (owner && node.triangles.empty() &&
                       lower_case(without_copy_number(node.name)) == "door") {
                marked_[*owner].door = node.origin;
            }
            if (owner)
                marked_[*owner].triangles.insert(marked_[*owner].triangles.end(), node.triangles.begin(),
                                                 node.triangles.end());
            if (!owner || marked_[*owner].is_solid)
                solid_.insert(solid_.end(), node.triangles.begin(), node.triangles.end());
        }
    }

    void add_geometry() {
        if (solid_.empty())
            input_.fail(0, "the model holds only markers, and nothing to walk on", "add a floor");
        for (const Triangle& triangle : solid_) {
            const auto first = static_cast<std::uint32_t>(level_.vertices.size());
            level_.vertices.insert(level_.vertices.end(), triangle.begin(), triangle.end());
            level_.triangles.push_back({first, first + 1, first + 2});
        }
        level_.storeys_m = find_storeys(solid_);
        if (level_.storeys_m.empty())
            level_.storeys_m = {kith::bounds_of(level_).low.y};
    }

    /// Where to try for a door: within an open place, and a step outside the middle of each wall of a sealed
    /// one.
    static std::vector<Point2> door_candidates(const Region& region, bool sealed) {
        std::vector<Point2> points;
        if (sealed) {
            const Outline around = outline_around(grown(region, 1));
            for (std::size_t i = 1; i < around.size(); ++i)
                points.push_back((around[i - 1] + around[i]) / 2.0);
            return points;
        }
        points = points_from_middle(Box::around(region));
        std::erase_if(points,
                      [outline = outline_around(region)](Point2 point) { return !contains(outline, point); });
        return points;
    }

    std::vector<DrawnPlace> draw_places() {
        std::vector<DrawnPlace> places;
        std::optional<Floors> floors;
        for (Marked& marked : marked_) {
            LevelMeaning& meaning = marked.meaning;
            if (meaning.role != LevelRole::place && meaning.role != LevelRole::room)
                continue;
            if (!floors)
                floors.emplace(solid_);
            const Bounds bounds = bounds_of(marked.triangles, marked.origin);
            const double low_m = bounds.low.y;
            DrawnPlace place{&meaning,    footprint_of(marked.triangles, bounds),
                             low_m,       std::max(bounds.high.y, low_m + source_.storey_m),
                             marked.door, meaning.sealed};
            if (area_of_region(place.region) <= 0) {
                input_.diagnostics.error(
                    meaning.name.where,
                    fmt::format("the place {} covers no ground", in_quotes(meaning.name.text)),
                    "make it a box or a plane over its floor");
                continue;
            }
            // A sealed building may be sunk into a slope.
            const double high_m = meaning.sealed ? place.top_m : low_m + floor_slack_m;
            for (const Point2& point : door_candidates(place.region, meaning.sealed))
                if (!place.door)
                    place.door = floors->standing_at(point, low_m - floor_slack_m, high_m);
            if (!place.door) {
                input_.diagnostics.warning(
                    meaning.name.where,
                    fmt::format("the place {} has no floor to stand on, and is left out",
                                in_quotes(meaning.name.text)),
                    "rest it on a floor, or give it an empty child node called 'door'");
                continue;
            }
            if (meaning.storeys == 1 && !meaning.sealed)
                meaning.storeys = std::max<int>(
                    1, std::count_if(level_.storeys_m.begin(), level_.storeys_m.end(), [&](double storey_m) {
                        return storey_m > low_m - floor_slack_m && storey_m < place.top_m - floor_slack_m;
                    }));
            places.push_back(std::move(place));
        }
        return places;
    }

    void report() const {
        Diagnostics& diagnostics = input_.diagnostics;
        const Bounds bounds = kith::bounds_of(level_);
        const Point size = bounds.high - bounds.low;
        diagnostics.note(
            input_.at(),
            fmt::format("took {} as up and a unit as {} m, which makes the level {:.1f} by {:.1f} m, with {}",
                        is_z_up_ ? "z" : "y", source_.scale, size.x, size.z,
                        counted(level_.storeys_m.size(), "storey")),
            "set level.up and level.scale to change that");
        if (!left_out_.empty())
            diagnostics.note(input_.at(),
                             fmt::format("made no object of what is of no known kind: {}", listed(left_out_)),
                             "map it under level.nodes, or add its word to level.object_words");
        if (std::none_of(solid_.begin(), solid_.end(),
                         [](const Triangle& triangle) { return area_vector(triangle).y > 0; }))
            diagnostics.warning(input_.at(), "no face of the model looks up, so there is nothing to walk on",
                                "flip its normals, or set level.up");
    }

    const Input& input_;
    const LevelSource& source_;
    std::vector<ModelNode> nodes_;
    bool is_obj_;
    bool is_z_up_ = false;
    std::vector<Marked> marked_;
    std::vector<Triangle> solid_;
    std::set<std::string> left_out_;
    Level level_;
};

} // namespace

Level build_model_level(const Input& input, Model model) {
    return LevelBuilder(input, std::move(model)).build();
}

} // namespace kith::importing
