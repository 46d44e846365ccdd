/// The one descriptor through which a module joins a simulation.
#pragma once

#include "core/jobs.hpp"
#include "world/view/percepts.hpp"
#include "world/view/vocabulary.hpp"

#include <functional>

namespace kith {

enum class Phase : std::uint8_t { assign_tiers, wake_sleepers, think, act, move_bodies };

enum class Outcome : std::uint8_t {
    done,
    malformed, ///< The request makes no sense.
    not_found, ///< It names something that the world does not have.
    refused,   ///< It makes sense, and the world will not have it.
};

/// A command's receipt or a query's answer: JSON when it is done, and otherwise a message.
struct Reply {
    Outcome outcome = Outcome::done;
    std::string text;
};

Reply malformed(const Diagnostics& diagnostics);

struct CommandType {
    std::string_view name;
    std::string_view doc;
    const Type* type = nullptr;
    std::function<Reply(const Node& fields)> run;
};

/// `path` is a pattern such as `people/{person}/why`, and `answer` is given what stood in its braces.
struct QueryPath {
    std::string_view path;
    std::string_view doc;
    std::function<Reply(std::span<const std::string> arguments)> answer;
};

/// One with no arguments, which cannot fail.
QueryPath plain_query(std::string_view path, std::string_view doc, std::function<std::string()> answer);

/// A query about one person that is answered from their percepts. Its path begins `people/{person}/`.
struct Aspect {
    std::string_view path;
    std::string_view doc;
    std::function<std::string(Percepts&)> answer;
};

struct PhaseWork {
    Phase phase;
    std::function<void(const Jobs&)> run;
};

struct Module {
    std::string_view key;
    std::vector<Section> sections;
    std::function<void(Vocabulary&)> declare;       ///< Runs for every module before any compiles.
    std::function<void(const Vocabulary&)> compile; ///< Reports every fault in the module's sections.
    std::function<std::vector<Value>()> tables;     ///< Its hashed state.
    std::function<Tick()> next_due;                 ///< Its phases do nothing before this tick.
    std::vector<PhaseWork> phases;
    std::vector<CommandType> commands;
    std::vector<QueryPath> queries;
    std::vector<Aspect> aspects;
    const Decider* decider = nullptr;
};

} // namespace kith
