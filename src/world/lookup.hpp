/// Finding what a command or a query names, and saying what was meant when it is not there.
#pragma once

#include "world/state/world.hpp"
#include "world/view/module.hpp"

namespace kith {

/// Looks up one name after another, and remembers the first that fails.
class Lookup {
public:
    explicit Lookup(const World& world) : world_(world) {}

    PersonId person(std::string_view name);
    PersonId anyone(std::string_view name); ///< A player who has left will do.
    PersonId person(Handle handle);
    PlaceId place(std::string_view name);
    ObjectId object(Handle handle);
    GaugeId gauge(std::string_view name);
    /// The walkable point at a position.
    NavPoint ground(const Point& position);

    template <class Id, class Spec>
    Id entry(std::string_view name, const Table<Spec>& table, std::string_view noun) {
        const std::size_t index = among(name, names_of(table), noun);
        return index < table.size() ? Id(index) : Id();
    }
    std::size_t among(std::string_view name, std::span<const std::string_view> known, std::string_view noun);

    const std::optional<Reply>& failure() const { return failure_; }

    /// Fails for a reason of the caller's own, unless something has failed already.
    void fail(Outcome outcome, std::string text);

private:
    PersonId present(PersonId who);
    void fail(std::string_view noun, std::string_view name, std::span<const std::string_view> known);

    const World& world_;
    std::optional<Reply> failure_;
};

} // namespace kith
