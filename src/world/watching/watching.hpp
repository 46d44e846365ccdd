/// What a tool needs to show a running world: queries whose cost does not grow with the population, and the
/// command that keeps the reasons for people's choices. None of it changes the state.
#pragma once

#include "content/pack.hpp"
#include "world/state/world.hpp"
#include "world/view/module.hpp"

namespace kith {

Module watching_module(World& world, const Pack& pack);

// Each of its files adds its own queries.
void add_catalogue_queries(std::vector<QueryPath>& queries, const World& world, const Pack& pack);
void add_census_queries(std::vector<QueryPath>& queries, const World& world);
void add_history_queries(std::vector<QueryPath>& queries, const World& world);
void add_view_queries(std::vector<QueryPath>& queries, const World& world);

} // namespace kith
