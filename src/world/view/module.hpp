/// The one descriptor through which a module joins a simulation.
#pragma once

#include "core/jobs.hpp"
#include "core/owned.hpp"
#include "world/view/percepts.hpp"
#include "world/view/vocabulary.hpp"

#include <atomic>
#include <functional>

namespace kith {

class Legend;
class Restoring;
namespace drawing {
class Sketch;
}

enum class Phase : std::uint8_t {
    stream_regions,
    assign_tiers,
    perceive,
    wake_sleepers,
    think,
    act,
    remember,
    behave,
    move_bodies,
    look
};

constexpr std::array<std::string_view, 10> choices_of(Phase) {
    return {"stream_regions", "assign_tiers", "perceive",    "wake_sleepers", "think", "act",
            "remember",       "behave",       "move_bodies", "look"};
}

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
    Owned report; ///< Becomes the text on the way out, once its points are in the game's frame.
    Owned input;  ///< Of a command that is recorded as completed.
    /// Of a slow query: it makes the text, on any thread and without the world, unless it is told to stop.
    std::function<std::string(const std::atomic<bool>& stops)> later;

    template <class Report>
    static Reply of(Report report) {
        return {Outcome::done, {}, Owned::of(std::move(report))};
    }
};

Reply malformed(const Diagnostics& diagnostics);

/// No coordinate of a command's point is larger.
constexpr double farthest_m = 1e9;

/// What a journal keeps of a command.
enum class Journaled : std::uint8_t {
    as_given,
    as_completed, ///< Its reply's `input`, which has all that it read from outside. A refusal leaves nothing.
    not_at_all,   ///< It changes only what is diagnostic.
};

struct CommandType {
    std::string_view name;
    std::string_view doc;
    const Type* type = nullptr;
    Owned (*make)() = nullptr; ///< Its fields, at their defaults.
    /// Checks the fields against the world, and then changes it. A receipt with no text gives only the tick.
    std::function<Reply(const void* fields)> apply;
    Journaled journaled = Journaled::as_given;
};

/// `apply` takes a `const Fields&`.
template <class Fields, class Apply>
CommandType command_type(std::string_view name, std::string_view doc, Apply apply) {
    return {name, doc, &type_of<Fields>(), [] { return Owned::of(Fields()); },
            [apply](const void* fields) { return apply(*static_cast<const Fields*>(fields)); }};
}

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

/// A part of the state. Its key names it in saves and replays, and never changes.
struct StateTable {
    std::string_view key;
    const Type* type = nullptr;
    void* data = nullptr;
    bool is_hashed = true;

    template <class T>
    static StateTable of(std::string_view key, T& table) {
        return {key, &type_of<T>(), &table};
    }

    Value value() const { return {type, data}; }
};

struct PhaseWork {
    Phase phase;
    std::function<void(const Jobs&)> run;
    std::string_view module; ///< Set as its module is registered.
};

struct Module {
    std::string_view key;
    bool is_optional = false; ///< The game may switch off its phases, commands and decider.
    std::vector<Section> sections;
    std::function<void(Vocabulary&)> declare;        ///< Runs for every module before any compiles.
    std::function<void(const Vocabulary&)> compile;  ///< Reports every fault in the module's sections.
    std::function<std::vector<StateTable>()> tables; ///< All that it saves.
    /// Says what each kind of id in its tables refers to. A world with an id that none explains cannot be
    /// saved.
    std::function<void(Legend&)> explain;
    /// After a load has filled its tables: checks them, fits them to the pack, and rebuilds what is derived.
    std::function<void(const Restoring&)> restore;
    std::function<Tick()> next_due; ///< Its phases do nothing before this tick.
    std::vector<PhaseWork> phases;
    std::vector<CommandType> commands;
    std::vector<QueryPath> queries;
    std::vector<Aspect> aspects;
    std::function<void(const drawing::Sketch&)> draw; ///< Over the world's own layers.
    const Decider* decider = nullptr;
};

} // namespace kith
