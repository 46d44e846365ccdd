#include "agents/actor.hpp"

#include "agents/binding.hpp"
#include "agents/teams.hpp"
#include "agents/terrain.hpp"
#include "content/bind.hpp"
#include "world/life/acting.hpp"
#include "world/life/living.hpp"
#include "world/life/profiles.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/doors.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::agents {

using namespace behaviour;

namespace {

constexpr std::uint32_t work_of_an_order = 10;
constexpr double arms_reach_m = 3;

} // namespace

Actor::Actor(Agency& agency, const Member& member)
    : agency_(agency), world_(agency.world), member_(member), agent_(*member.agent),
      program_(member.rule->program), here_(position_of(world_, agent_.who)) {
    slots = std::span(slots_).first(program_.keys.symbols().size());
    now = world_.now;
    searches = program_.planners.empty() ? nullptr : &agency.searches[agent_.who];
    read_slots(world_, member, slots);
}

Status Actor::tick() {
    const Status result = Runner(program_, agent_.nodes, *this).tick();
    write_slots(slots, member_);
    const Life& life = world_.people.lives[agent_.who.index];
    if (must_stop_ && !agency_.is_cut_short)
        give_order(world_, agent_.who, {}, agency_.outbox);
    if (Task& role = world_.direction.part_of(agent_.who).suspended; life.role && role.action) {
        const float raised = std::clamp<float>(member_.rule->priority.evaluate(slots),
                                               world_.rules[role.action].spec->priority, highest_priority);
        role.commitment.picked.priority = static_cast<Priority>(raised);
    }
    return result;
}

Status Actor::call(Index node, bool) {
    const auto verb = static_cast<Verb>(program_.notes[node].model->verb);
    if (program_.nodes[node].op != Op::lasting_call)
        return do_at_once(node, verb) ? Status::success : Status::failure;
    // There is one body, so of leaves that run side by side each waits for its turn.
    if (agency_.is_cut_short)
        return Status::running;
    const Index first = agent_.leaf != Agent::no_leaf ? agent_.leaf : agent_.waiting;
    if (first != Agent::no_leaf && first != node) {
        agent_.waiting = agent_.waiting != Agent::no_leaf ? agent_.waiting : node;
        return Status::running;
    }
    if (agent_.waiting == node)
        agent_.waiting = Agent::no_leaf;
    const Status result = go_on(node, verb);
    if (result != Status::running)
        halt(node);
    return result;
}

void Actor::halt(Index node) {
    if (agent_.waiting == node)
        agent_.waiting = Agent::no_leaf;
    if (agent_.leaf != node)
        return;
    agent_.leaf = Agent::no_leaf;
    must_stop_ = world_.direction.part_of(agent_.who).has_order;
}

Status Actor::go_on(Index node, Verb verb) {
    const bool is_under_way = agent_.leaf == node;
    if (verb == Verb::move_to)
        return move_to(node, is_under_way);
    if (!is_under_way)
        return verb == Verb::act ? begin_action(node) : begin_game_leaf(node);
    const Status result = await_order();
    if (result != Status::running)
        read_again();
    return result;
}

Status Actor::order(Index node, const Order& given) {
    work += work_of_an_order;
    must_stop_ = false;
    agent_.leaf = node;
    give_order(world_, agent_.who, given, agency_.outbox);
    return await_order();
}

Status Actor::await_order() const {
    const Part& part = *world_.direction.find(agent_.who);
    return part.has_order ? Status::running : part.has_failed ? Status::failure : Status::success;
}

Status Actor::foresee(Index node) {
    return static_cast<Verb>(program_.notes[node].model->verb) == Verb::move_to ? judge_walk(node, false)
                                                                                : Status::running;
}

Status Actor::judge_walk(Index node, bool is_under_way) const {
    constexpr double there_m = 0.5;
    const Spot to = point_of(node);
    if (!to.is_known)
        return Status::failure;
    return glm::distance(to.position, here_) <= std::max<double>(number(node, 1), is_under_way ? 0 : there_m)
               ? Status::success
               : Status::running;
}

Status Actor::move_to(Index node, bool is_under_way) {
    constexpr double least_drift_m = 1;
    constexpr double drift_share = 0.2;
    // A tree would otherwise search for the same way, and tell of its failure, on every tick.
    const auto noted = [&](Status result) {
        constexpr Tick rest = 3 * ticks_per_second;
        agent_.retries = result == Status::failure ? now + rest : 0;
        return result;
    };
    if (const Status result = judge_walk(node, is_under_way); result != Status::running)
        return result;
    const Spot to = point_of(node);
    const double apart_m = glm::distance(to.position, here_);
    // A goal that is far off may drift further before the route is worth searching again.
    if (is_under_way &&
        glm::distance(to.position, agent_.heading_for) <= std::max(least_drift_m, drift_share * apart_m))
        return noted(await_order());
    if (now < agent_.retries && glm::distance(to.position, agent_.heading_for) <= least_drift_m)
        return Status::failure;
    const std::size_t profile = member_.rule->profile.value_or(world_.rules.profile);
    const std::optional<NavPoint> own = world_.maps[profile]->mesh().snap(to.position);
    if (!own)
        return Status::failure;
    const NavPoint goal = profile == world_.rules.profile ? *own : peoples_ground_near(world_, own->position);
    const ObjectId near = world_.adverts.nearest_object(goal, world_.mesh());
    agent_.heading_for = to.position;
    return noted(order(node, {.goal = goal,
                              .near = near ? near : object_near(world_, agent_.who),
                              .pace = std::clamp(number(node, 2), 0.1F, 5.0F),
                              .aim = {.position = own->position}}));
}

Status Actor::begin_action(Index node) {
    const ActionId action = member_.rule->bindings[node].action;
    const Spot at = point_of(node);
    const ObjectId object = world_.places.find(at.thing);
    if (!action || (!object && !point_port(program_, node)->text.empty()))
        return Status::failure;
    const Offer offer = offer_for_order(world_, agent_.who, action, object);
    return offer.refusal == Refusal::none ? order(node, {.intent = ordered(action, offer)}) : Status::failure;
}

Status Actor::begin_game_leaf(Index node) {
    const ActionId action = member_.rule->bindings[node].action;
    const std::vector<Port>& ports = program_.notes[node].model->ports;
    Aim aim;
    for (std::size_t i = 0; i < ports.size(); ++i) {
        const Argument& given = program_.argument(node, i);
        const Key* key = given.key ? &program_.keys[*given.key] : nullptr;
        if (given.text.empty())
            continue;
        if (ports[i].type == PortType::mark) {
            const Spot spot = point_of(node);
            if (!spot.is_known)
                return Status::failure;
            aim.thing = spot.thing;
            aim.position = spot.position;
            continue;
        }
        const std::string value =
            ports[i].type == PortType::number
                ? to_json(number(node, i))
                : to_json(key != nullptr ? program_.keys.text_of(*key, slots[key->slot]) : given.text.text);
        aim.ports += fmt::format("{}{}:{}", aim.ports.empty() ? "" : ",", to_json(ports[i].name), value);
    }
    aim.ports = '{' + aim.ports + '}';
    if (!action)
        return Status::failure;
    const Offer here{.object = object_near(world_, agent_.who), .is_here = true, .refusal = Refusal::none};
    const Status result = order(node, {.intent = ordered(action, here), .aim = aim});
    if (aim.position)
        face(Vec2(from_above(*aim.position - here_)));
    return result;
}

bool Actor::do_at_once(Index node, Verb verb) {
    const BodyId body = world_.people.lives[agent_.who.index].body;
    const GroupSpec* group = member_.rule->group ? agency_.rules.groups[*member_.rule->group].spec : nullptr;
    bool is_done = false;
    switch (verb) {
    case Verb::service: return find(node, 3);
    case Verb::find_point: return find(node, 1);
    case Verb::face:
        return point_of(node).is_known && face(Vec2(from_above(point_of(node).position - here_)));
    case Verb::turn: {
        const double angle = number(node, 0) * pi / 180;
        const Point2 ahead = body ? Point2(world_.crowd->facing(body)) : Point2();
        return face(Vec2(ahead * cosine(angle) + Point2(-ahead.y, ahead.x) * sine(angle)));
    }
    case Verb::set_door: return set_nearest_door(member_.rule->bindings[node].door);
    case Verb::emit: is_done = emit_fact(node); break;
    case Verb::queue_job:
        is_done = group != nullptr &&
                  queue_job(*member_.team, *group, program_.argument(node, 0).text.text, point_of(node));
        break;
    case Verb::take_job: is_done = group != nullptr && take_job(member_, *group); break;
    default: is_done = leave_job(member_, true);
    }
    if (group != nullptr)
        sense_team(member_, *group, here_, now);
    read_again();
    return is_done;
}

bool Actor::face(Vec2 direction) {
    const BodyId body = world_.people.lives[agent_.who.index].body;
    if (body)
        world_.crowd->face(body, direction);
    return static_cast<bool>(body);
}

bool Actor::emit_fact(Index node) {
    const FactKindId fact = member_.rule->bindings[node].fact;
    const bool is_to_another = !point_port(program_, node)->text.empty();
    const Handle named = point_of(node).thing;
    const PersonId subject = is_to_another ? world_.people.find(named) : agent_.who;
    if (!fact || !subject || !world_.people.lives[subject.index].is_present())
        return false;
    const bool is_seen =
        member_.number(sensed::sees_target) != 0 && member_.spot(sensed::target).thing == named;
    const Point eye(0, world_.pack.sight.eye_height_m, 0);
    const Point there = position_of(world_, subject);
    if (is_to_another && !is_seen &&
        (glm::distance(there, here_) > arms_reach_m || !world_.is_in_sight(here_ + eye, there + eye)))
        return false;
    work += work_of_an_order;
    Situation self = settle(world_, subject, agency_.outbox);
    emit(self, fact, {}, is_to_another ? agent_.who : PersonId());
    commit_and_rouse(world_, self);
    return true;
}

bool Actor::find(Index node, std::size_t into_port) {
    const Entry<QuerySpec>* query = member_.rule->bindings[node].query;
    if (query == nullptr)
        return false;
    const std::uint16_t key = *program_.argument(node, into_port).key;
    Spot& spot = member_.spot_of(key) =
        find_point(agency_, member_, *query, static_cast<std::uint64_t>(now) << 16 | node, work);
    read_spot(program_.keys[key], spot, here_, slots);
    return spot.is_known;
}

bool Actor::set_nearest_door(DoorState state) {
    const std::vector<ListedDoor> doors = list_doors(world_);
    const auto apart_m = [&](const ListedDoor& listed) {
        return glm::distance(listed.door->position, here_);
    };
    const auto nearest = std::ranges::min_element(doors, {}, apart_m);
    if (nearest == doors.end() || apart_m(*nearest) > arms_reach_m)
        return false;
    const GoodId key = nearest->door->key;
    const bool turns_lock = (state == DoorState::locked) != (nearest->door->state == DoorState::locked);
    const bool has_key = key && world_.ledger.balance({Account::Holder::person, agent_.who.index}, key) > 0;
    return (!turns_lock || has_key) && set_door(world_, nearest->id, state);
}

void Actor::set_mark(Index node, std::uint16_t key, const Argument* value) {
    Spot& spot = member_.spot_of(key) = value != nullptr ? point_of(node) : Spot();
    read_spot(program_.keys[key], spot, here_, slots);
}

Spot Actor::point_of(Index node) const {
    const Argument* port = point_port(program_, node);
    return port != nullptr && port->key ? member_.spot_of(*port->key) : member_.rule->bindings[node].spot;
}

void Actor::read_again() {
    write_slots(slots, member_);
    read_slots(world_, member_, slots);
}

} // namespace kith::agents
