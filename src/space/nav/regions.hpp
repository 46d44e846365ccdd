/// A level that is baked beforehand into regions, of which only some are in memory at a time. This is the
/// mechanism; which are loaded, and when, is for its owner to say.
#pragma once

#include "space/nav/router.hpp"

namespace kith {

namespace nav {
class RegionFiles;
class Pager;
class Waymarks;
} // namespace nav

using RegionId = Id<struct RegionTag>;

/// Nothing for a file that is missing. It is never called twice at once.
using RegionReader = std::function<std::optional<std::string>(const std::string& name)>;
/// Returns false to end the bake, which leaves the report to its caller.
using RegionWriter = std::function<bool(const std::string& name, std::string_view bytes)>;

struct RegionSource {
    std::string folder; ///< For messages.
    RegionReader read;
};

/// All that one mesh's files depend on.
struct RegionRecipe {
    const Level& level;
    const AgentProfile& profile;
    std::size_t mesh = 0; ///< Tells apart the files of a level's profiles.
    double size_m = 0;    ///< Rounded to whole tiles.
};

/// Writes every region, and last of all their atlas. False after an error.
bool bake_regions(const RegionRecipe& recipe, const BakeOptions& options, const RegionWriter& write,
                  const Jobs& jobs, Diagnostics& diagnostics);

/// A map with nothing loaded, once every file has been checked. Nothing after an error.
std::unique_ptr<RouteMap> open_regions(const RegionRecipe& recipe, RegionSource source,
                                       Diagnostics& diagnostics);

/// Nothing may use the map while a region is being loaded or unloaded.
class Regions {
public:
    Regions(std::shared_ptr<const nav::RegionFiles> files, nav::Surface& surface, nav::Gates& gates,
            nav::Visitor& visitor);
    ~Regions();

    std::size_t count() const;
    double size_m() const;
    Point middle_of(RegionId region) const;
    /// Seen from above, to its nearest edge.
    double distance_m(RegionId region, Point point) const;
    /// In order.
    std::vector<RegionId> within(Point point, double reach_m) const;
    std::size_t polygons_in(RegionId region) const;
    /// A RegionId means the same ground in maps that share this.
    std::uint64_t fingerprint() const;

    /// The region must not be loaded. False after an error, which changes nothing.
    bool load(RegionId region, Diagnostics& diagnostics);
    /// The region must be loaded.
    void unload(RegionId region);
    /// Counts loads and unloads, so that a search can tell when the ground has changed under it.
    std::uint64_t edition() const { return edition_; }

    /// Routes to unloaded ground find these goals exactly, and others by the nearest gate or site.
    void set_sites(std::span<const NavPoint> sites);

    /// Of the regions that questions about unloaded ground have failed to read since the last call.
    Diagnostics take_faults();

    /// Diagnostic: the memory that comes and goes with regions, and that which is held whatever is loaded.
    std::size_t loaded_bytes() const;
    std::size_t coarse_bytes() const { return coarse_bytes_; }

    const nav::Waymarks& waymarks() const { return *waymarks_; } ///< For this module's searches.

private:
    std::size_t bytes() const;

    std::shared_ptr<const nav::RegionFiles> files_;
    nav::Surface& surface_;
    nav::Gates& gates_;
    nav::Visitor& visitor_;
    std::unique_ptr<nav::Pager> pager_;
    std::unique_ptr<nav::Waymarks> waymarks_;
    std::uint64_t edition_ = 0;
    std::size_t coarse_bytes_ = 0;
};

} // namespace kith
