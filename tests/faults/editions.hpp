/// The editions of `motley` that a run goes through: on one of its grounds, with any of a list of edits.
#pragma once

#include "core/random.hpp"
#include "sim/settings.hpp"

#include <bitset>

namespace kith::test {

class Edition {
public:
    /// Successive seeds have an old town, a city of sealed buildings, and one that is streamed.
    explicit Edition(std::uint64_t seed) : seed_(seed) {}

    /// With a few more edits made, or taken back.
    Edition edited(Random& random) const;
    Settings settings(const std::filesystem::path& cache) const;
    /// The command that reloads a world into it.
    std::string reload() const { return reload_of(files()); }
    /// The same, with a mistake in one of its files.
    std::string botched_reload(Random& random) const;

private:
    static std::string reload_of(const std::vector<PackFile>& files);
    std::vector<PackFile> files() const;

    std::uint64_t seed_;
    std::bitset<32> edits_;
};

} // namespace kith::test
