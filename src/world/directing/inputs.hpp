/// The inputs that a game gives every frame. They are commands like any other, which the typed calls make
/// without going through JSON.
#pragma once

#include "world/life/tickets.hpp"
#include "world/view/module.hpp"

namespace kith {

struct Pose {
    Handle person = no_handle;
    Point position{};
    Vec3 velocity{};
    Vec3 facing{};
};

/// Rounds a pose to about a millimetre, so that it is the same however it reached Kith. Doing it twice
/// changes nothing more.
Pose quantised(Pose pose);

struct SetPoses {
    static constexpr std::string_view name = "set_poses";
    std::vector<Pose> poses;
};

struct AnswerTicket {
    static constexpr std::string_view name = "answer_ticket";
    std::uint64_t ticket = 0;
    TicketResult result = TicketResult::done;
};

struct AnswerRays {
    static constexpr std::string_view name = "answer_rays";
    std::vector<std::uint64_t> clear;
    std::vector<std::uint64_t> blocked;
};

void describe(Fields<Pose>& fields);
void describe(Fields<SetPoses>& fields);
void describe(Fields<AnswerTicket>& fields);
void describe(Fields<AnswerRays>& fields);

Reply apply(const SetPoses& command, World& world, Outbox& outbox);
Reply apply(const AnswerTicket& command, World& world, Outbox& outbox);
Reply apply(const AnswerRays& command, World& world, Outbox& outbox);

} // namespace kith
