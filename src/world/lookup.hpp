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
    PlaceId place(std::string_view name);
    std::size_t among(std::string_view name, std::span<const std::string_view> known, std::string_view noun);

    const std::optional<Reply>& failure() const { return failure_; }

private:
    void fail(std::string_view noun, std::string_view name, std::span<const std::string_view> known);

    const World& world_;
    std::optional<Reply> failure_;
};

} // namespace kith
