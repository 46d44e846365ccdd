/// The one door: each command is checked against the world as it stands, and then applied or refused.
#pragma once

#include "world/life/outbox.hpp"
#include "world/view/module.hpp"

namespace kith {

/// Lists commands, each a described struct with a `Reply apply(const Command&, World&, Outbox&)` beside it.
class Door {
public:
    Door(World& world, Outbox& outbox) : world_(world), outbox_(outbox) {}

    template <class Command>
    void add(std::string_view name, std::string_view doc) {
        commands.push_back(
            command_type<Command>(name, doc, [&world = world_, &outbox = outbox_](const Command& command) {
                return apply(command, world, outbox);
            }));
    }

    std::vector<CommandType> commands;

private:
    World& world_;
    Outbox& outbox_;
};

std::vector<CommandType> world_commands(World& world, Outbox& outbox);

/// Refuses another observer, if there are too many.
std::optional<Reply> check_room_for_observer(const World& world);

} // namespace kith
