/// One tick of one agent: it carries out the leaves of its behaviour as orders.
#pragma once

#include "agents/agency.hpp"
#include "decide/behaviour/runner.hpp"
#include "world/life/orders.hpp"

namespace kith::agents {

class Actor final : public behaviour::Host {
public:
    Actor(Agency& agency, const Member& member);

    behaviour::Status tick();

private:
    using Index = behaviour::Index;
    using Status = behaviour::Status;

    Status call(Index node, bool is_fresh) override;
    void halt(Index node) override;
    Status foresee(Index node) override;
    void set_mark(Index node, std::uint16_t key, const behaviour::Argument* value) override;

    Status go_on(Index node, Verb verb);
    /// Running, unless it is near enough already or has nowhere to go.
    Status judge_walk(Index node, bool is_under_way) const;
    Status move_to(Index node, bool is_under_way);
    Status begin_action(Index node);
    Status begin_game_leaf(Index node);
    Status order(Index node, const Order& given);
    Status await_order() const;

    bool do_at_once(Index node, Verb verb);
    bool face(Vec2 direction);
    bool emit_fact(Index node);
    bool find(Index node, std::size_t into_port);
    bool set_nearest_door(DoorState state);

    /// What the node's port for a point holds.
    Spot point_of(Index node) const;
    float number(Index node, std::size_t port) const {
        return program_.argument(node, port).value.evaluate(slots);
    }
    /// After a leaf has changed what the expressions read.
    void read_again();

    Agency& agency_;
    World& world_;
    const Member& member_;
    Agent& agent_;
    const behaviour::Program& program_;
    Point here_;
    Slots slots_;
    bool must_stop_ = false; ///< A leaf has let go of the body in the middle of an order.
};

} // namespace kith::agents
