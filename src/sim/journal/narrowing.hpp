/// Finds the very tick and field of a divergence, which a journal's sparse hashes only bracket. It plays the
/// world that diverged beside one that does not, if such a one can be had.
#pragma once

#include "sim/journal/player.hpp"

namespace kith {

/// With the reel's own pack and level in place of any that `settings` name.
Settings with_own_pack(Settings settings);

/// `seen` is what the reel did under `settings`. It is returned as it is if nothing more can be learnt.
Divergence narrow(const Divergence& seen, const Reel& reel, const Settings& settings);

} // namespace kith
