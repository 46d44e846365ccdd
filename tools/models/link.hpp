/// The world and the game, as the models reach them.
#pragma once

#include "beside/world_link.hpp"

#include <kith/models.h>

namespace kith::models {

class Link : public WorldLink {
public:
    Link(kith_world* its_world, const kith_models_def& its_def)
        : WorldLink(its_world, its_def.log, its_def.user), def(its_def) {}

    const kith_models_def def; ///< Only its callbacks last.
};

} // namespace kith::models
