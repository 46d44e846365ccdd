/// Answers about people. Someone who is not settled is lived forward on a copy, so asking changes nothing.
#pragma once

#include "world/state/world.hpp"
#include "world/view/module.hpp"

namespace kith {

std::vector<QueryPath> person_queries(const World& world);

/// Turns another module's question about one person into a query.
QueryPath query_of(const Aspect& aspect, const World& world);

struct Situation;
/// For a path that begins `people/{person}`. `answer` is also given what stood in any later braces.
QueryPath about_one(std::string_view path, std::string_view doc, const World& world,
                    std::function<Reply(Situation&, std::span<const std::string>)> answer);

} // namespace kith
