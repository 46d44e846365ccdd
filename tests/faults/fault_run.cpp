#include "faults/fault_run.hpp"

#include "content/bind.hpp"
#include "save/saves.hpp"
#include "sim/journal/replay.hpp"
#include "support/threads.hpp"

#include <fmt/format.h>

#include <numeric>

namespace kith::test {
namespace {

constexpr Invariant refusals_change_nothing{"a command that is refused or repeated changes nothing"};
constexpr Invariant same_inputs_same_world{"the same commands make the same world"};
constexpr Invariant recordings_replay{"a recording replays to the same hash"};
constexpr Invariant saves_load{"a save loads as it was"};
constexpr Invariant only_sound_packs_are_taken{"a pack is taken just if it is sound"};
constexpr Invariant only_timely_advice_is_taken{
    "advice is taken just if it is legal, the first, and in time"};
constexpr Invariant requests_lapse{"no request for advice outlives its deadline"};

std::unique_ptr<Simulation> found(const Settings& settings) {
    Diagnostics diagnostics;
    std::unique_ptr<Simulation> simulation = Simulation::create(settings, diagnostics);
    if (!simulation)
        throw std::runtime_error(diagnostics.error_lines());
    simulation->news() = {};
    return simulation;
}

Settings on_another_machine(Settings settings) {
    settings.simd = Simd::scalar;
    settings.jobs = threads(1);
    return settings;
}

Node parsed(const std::string& json) {
    Diagnostics faults;
    return parse_json(json, "json", faults);
}

template <class Items>
const auto& any_of(const Items& items, Random& random) {
    return items[random.below(items.size())];
}

} // namespace

FaultRun::FaultRun(std::uint64_t seed)
    : seed_(seed), game_(seed), edition_(seed), simulation_(found(edition_.settings(cache_.folder()))),
      twin_(found(on_another_machine(edition_.settings(cache_.folder())))), seen_(world()),
      hash_(simulation_->hash()) {
    begin_recording();
    with_story([&] {
        send(R"({"command":"join","name":"Pat","place":"Market Square"})");
        send(R"({"command":"own","actions":true})");
        put_things_right();
    });
}

template <class Work>
void FaultRun::with_story(const Work& work) {
    try {
        work();
    } catch (const std::exception& fault) {
        throw Breach(fmt::format("seed {}, turn {}, tick {}: {}\nThe last inputs were:\n{}", seed_, turn_,
                                 world().now, fault.what(), fmt::join(story_, "\n")));
    }
}

void FaultRun::note(std::string input) {
    constexpr std::size_t most_told = 16;
    story_.push_back(fmt::format("  {}: {}", world().now, input));
    if (story_.size() > most_told)
        story_.pop_front();
}

void FaultRun::take_turns(std::uint64_t turns) {
    struct Fault {
        void (FaultRun::*befall)();
        std::uint32_t weight;
    };
    constexpr std::array<Fault, 11> faults{{
        {&FaultRun::improvise_anything, 300},
        {&FaultRun::improvise_as_games_do, 100},
        {&FaultRun::give_someone_pause, 30},
        {&FaultRun::move_an_observer, 40},
        {&FaultRun::put_things_right, 30},
        {&FaultRun::ask_about_things, 15},
        {&FaultRun::send_again, 10},
        {&FaultRun::reload, 6},
        {&FaultRun::botch_a_reload, 3},
        {&FaultRun::save_and_load, 4},
        {&FaultRun::skip_hours, 2},
    }};
    while (weights_.size() < faults.size())
        weights_.push_back(faults[weights_.size()].weight * (2 + random_.below(4)));
    with_story([&] {
        for (const std::uint64_t last = turn_ + turns; turn_ < last;) {
            ++turn_;
            std::uint32_t roll = random_.below(std::accumulate(weights_.begin(), weights_.end(), 0U));
            std::size_t chosen = 0;
            while (roll >= weights_[chosen])
                roll -= weights_[chosen++];
            (this->*faults[chosen].befall)();
            if (random_.chance(0.6F))
                step(1 + random_.below(random_.chance(0.15F) ? 600 : 20));
        }
    });
}

void FaultRun::finish() {
    with_story([&] { check_that_the_recording_replays(); });
}

bool FaultRun::give(const std::string& command) {
    bool is_taken = false;
    with_story([&] { is_taken = send(command).outcome == Outcome::done; });
    return is_taken;
}

void FaultRun::pass(Tick ticks) {
    with_story([&] { step(ticks); });
}

void FaultRun::check() {
    with_story([&] { check_everything(); });
}

Counts FaultRun::counts() const {
    Counts counts = counts_;
    counts["turns"] = turn_;
    counts["ticks"] = world().now;
    counts["exits of people, bodies and tickets"] = seen_.exits();
    counts["states entered"] = states_entered(table_of<agents::Cast>(*simulation_));
    for (const psyche::Psyche& psyche : table_of<psyche::Psyches>(*simulation_).rows)
        for (const psyche::Memory& memory : psyche.memories)
            ++counts[fmt::format("memories at the end: {}",
                                 choices_of(memory.source)[static_cast<std::size_t>(memory.source)])];
    return counts;
}

Reply FaultRun::send(const std::string& command) {
    note(command);
    Reply reply = simulation_->command(command);
    if (reply.outcome != Outcome::done) {
        if (simulation_->hash() != hash_)
            refusals_change_nothing.breach("the last changed {}: {}", tables_unlike(*twin_), reply.text);
        story_.pop_back();
        ++counts_["commands refused"];
        return reply;
    }
    ++counts_["commands taken"];
    const Node fields = parsed(command);
    ++counts_["taken: " + fields.find("command")->scalar];
    if (fields.find("command")->scalar == "answer_ticket")
        seen_.note_answer(std::stoull(fields.find("ticket")->scalar));
    const Reply twins = twin_->command(command);
    same_inputs_same_world.demand(twins.outcome == Outcome::done, "the twin refused the last: {}",
                                  twins.text);
    check_everything();
    return reply;
}

void FaultRun::step(Tick ticks, Tick between_checks) {
    for (const Tick last = world().now + ticks; world().now < last;) {
        take_on_requests();
        Tick next = std::min(last, world().now + between_checks);
        for (const Errand& errand : errands_)
            next = std::min(next, std::max(errand.due, world().now + 1));
        twin_->step(next - world().now);
        simulation_->step(next - world().now);
        check_everything();
        check_that_no_request_outlives_its_deadline();
        std::vector<Errand> errands = std::exchange(errands_, {});
        for (Errand& errand : errands)
            if (errand.due <= world().now)
                run_errand(errand);
            else
                errands_.push_back(std::move(errand));
    }
}

void FaultRun::check_everything() {
    hash_ = simulation_->hash();
    twin_->news() = {};
    ++counts_["checks"];
    check_that_the_ledger_balances(world());
    check_that_every_slot_in_use_is_reserved_for_its_user(world());
    check_that_every_enter_has_one_exit(*simulation_, seen_);
    check_that_every_belief_has_a_source(world(), table_of<psyche::Psyches>(*simulation_));
    check_that_the_twin_agrees();
}

void FaultRun::check_that_the_twin_agrees() const {
    if (twin_->hash() != hash_)
        same_inputs_same_world.breach("the twin differs in {}", tables_unlike(*twin_));
}

std::string FaultRun::tables_unlike(const Simulation& other) const {
    return fmt::to_string(fmt::join(differences(*simulation_, other), ", "));
}

bool FaultRun::is_cognition_on() const {
    return parsed(simulation_->query("modules").text).find("cognition")->scalar == "true";
}

void FaultRun::check_that_no_request_outlives_its_deadline() const {
    for (const Request& request : table_of<Advice>(*simulation_).waiting)
        requests_lapse.demand(request.deadline > world().now || !is_cognition_on(),
                              "request {} was due at tick {}", request.number, request.deadline);
}

void FaultRun::begin_recording() {
    recorder_ = journal_.emplace(*simulation_).start({.hash_ticks = 600, .chapter_bytes = SIZE_MAX});
}

void FaultRun::check_that_the_recording_replays() {
    Diagnostics diagnostics;
    const Replayed replayed = replay(recorder_->copy(), {.cache = cache_.folder()}, {}, diagnostics);
    recordings_replay.demand(replayed.simulation != nullptr, "it does not load: {}",
                             diagnostics.error_lines());
    const ReplayReport& report = replayed.report;
    recordings_replay.demand(!report.diverged_at, "it differs by tick {} in {}: {}",
                             report.diverged_at.value_or(0), report.subsystem.value_or(""),
                             report.difference.value_or(""));
    recordings_replay.demand(replayed.simulation->hash() == simulation_->hash(), "it ends with other {}",
                             tables_unlike(*replayed.simulation));
    ++counts_["replays"];
}

void FaultRun::improvise_anything() {
    if (const CommandType& type = any_of(simulation_->command_types(), random_); type.name != "reload_pack")
        improvise(type);
}

void FaultRun::improvise_as_games_do() {
    constexpr std::array usual{"answer_ticket", "answer_ticket", "say",           "say",        "order",
                               "route_speech",  "overhear",      "emit",          "tell",       "direct",
                               "set_class",     "shoot",         "remove_person", "order_house"};
    improvise(*simulation_->command_type(any_of(usual, random_)));
}

/// Chance alone would seldom bring someone near, and give them a choice to be advised on.
void FaultRun::give_someone_pause() {
    const Handle who = anyone();
    const Handle other = anyone();
    send(fmt::format(R"({{"command":"pin_tier","person":"{}","tier":1}})", who));
    for (int i = 0; i < 4; ++i)
        send(fmt::format(R"({{"command":"emit","fact":"helped","subject":"{}","actor":"{}"}})", who, other));
    send(fmt::format(R"({{"command":"tell","teller":"{1}","hearer":"{0}","fact":"gathering","subject":"{1}",)"
                     R"("place":"Market Square","from":"{2}:00"}})",
                     who, other, 17 + random_.below(4)));
    step(1 + random_.below(200));
    send(fmt::format(R"({{"command":"pin_tier","person":"{}"}})", who));
}

Handle FaultRun::anyone() {
    return world().people.handle_of(PersonId(random_.below(world().people.size())));
}

void FaultRun::improvise(const CommandType& type) {
    constexpr int most_tries = 16;
    const bool is_keyed = type.journaled != Journaled::not_at_all && random_.chance(0.1F);
    game_.play(type, *simulation_, most_tries, [&](const std::string& drawn) {
        const std::string command =
            is_keyed ? fmt::format(R"({{"key":"{}",{})", turn_, drawn.substr(1)) : drawn;
        const bool is_taken = send(command).outcome == Outcome::done;
        if (is_taken && is_keyed)
            last_keyed_ = command;
        return is_taken;
    });
}

/// As a client does that has had no answer.
void FaultRun::send_again() {
    if (last_keyed_.empty())
        return;
    note(last_keyed_);
    const Reply reply = simulation_->command(last_keyed_);
    refusals_change_nothing.demand(reply.text.starts_with(R"({"repeated":true)") &&
                                       simulation_->hash() == hash_,
                                   "the last was answered with {}", reply.text);
    ++counts_["commands repeated"];
}

void FaultRun::move_an_observer() {
    constexpr std::array names{"north", "south"};
    const std::string_view name = any_of(names, random_);
    const bool is_there = std::ranges::count(world().tiers.observers, name, &Observer::name) > 0;
    if (is_there && random_.chance(0.3F)) {
        send(fmt::format(R"({{"command":"stop_observing","name":"{}"}})", name));
        ++counts_["observers: gone"];
        return;
    }
    const Point from =
        any_of(world().places.sites, random_).position + Point(random_.chance(0.1F) ? 5000 : 0, 0, 0);
    const Point to = any_of(world().places.sites, random_).position;
    send(fmt::format(R"({{"command":"observe","name":"{}","position":{},"towards":{},"speed":{}}})", name,
                     to_json(from), to_json(to), random_.below(3) * 10));
    ++counts_[is_there ? "observers: teleported" : "observers: come"];
}

/// The twin is asked nothing, so a query that wrote would part the two.
void FaultRun::ask_about_things() {
    const std::string person = std::to_string(anyone());
    const std::string place = std::to_string(random_.below(world().places.places.size()));
    note(fmt::format("queries about person {} and place {}", person, place));
    for (const QueryPath& query : simulation_->query_paths()) {
        std::string path(query.path);
        for (const auto& [blank, id] :
             {std::pair<std::string_view, std::string>{"{person}", person}, {"{place}", place}})
            if (const std::size_t at = path.find(blank); at != std::string::npos)
                path.replace(at, blank.size(), id);
        if (path.find('{') == std::string::npos && (path != query.path || random_.chance(0.2F)))
            counts_["queries"] += simulation_->begin_query(path).outcome == Outcome::done;
    }
    check_everything();
}

/// Random commands switch things off, and take people away from their lives, faster than they undo that.
void FaultRun::put_things_right() {
    const Node modules = parsed(simulation_->query("modules").text);
    for (std::size_t i = 0; i < modules.keys.size(); ++i)
        if (modules.items[i].scalar != "true")
            send(fmt::format(R"({{"command":"switch_module","module":"{}","on":true}})",
                             modules.keys[i].text));
    if (!table_of<Advice>(*simulation_).has_adviser)
        send(R"({"command":"advise","on":true})");
    const PersonId who(random_.below(world().people.size()));
    if (const Life& life = world().people.lives[who.index]; life.control == Control::director)
        send(fmt::format(R"({{"command":"release","person":"{}"}})", world().people.handle_of(who)));
    if (std::ranges::count(world().people.lives, Control::own_mind, &Life::control) < 30)
        send(R"({"command":"spawn_person","place":"Market Square"})");
    for (const agents::Troop& troop : table_of<agents::Cast>(*simulation_).troops)
        if (troop.name == "sentry" && troop.awake.size() + troop.dormant.size() < 3)
            send(fmt::format(R"({{"command":"set_class","person":"{}","class":"sentry"}})", anyone()));
}

void FaultRun::skip_hours() {
    const bool is_abridged = random_.chance(0.5F);
    const std::uint32_t hours = 1 + random_.below(is_abridged ? 100 : 20);
    if (send(fmt::format(R"({{"command":"skip","hours":{},"abridged":{}}})", hours, is_abridged)).outcome !=
        Outcome::done)
        return;
    const Tick hour = world().rules.clock.ticks_in(60);
    // Half of them are left running, to meet the next faults.
    step(hour * hours - (random_.chance(0.5F) ? ticks_per_second * 10 : 0), hour);
    counts_["hours skipped"] += hours;
}

void FaultRun::reload() {
    const Edition next = edition_.edited(random_);
    const Reply reply = send(next.reload());
    only_sound_packs_are_taken.demand(reply.outcome == Outcome::done, "{} was refused: {}", next.reload(),
                                      reply.text);
    edition_ = next;
    counts_["reloads: edited"] += parsed(reply.text).find("changed")->scalar == "true";
}

void FaultRun::botch_a_reload() {
    const Reply reply = send(edition_.edited(random_).botched_reload(random_));
    only_sound_packs_are_taken.demand(reply.outcome == Outcome::refused, "the last was not refused");
    ++counts_["reloads: botched"];
}

/// The run goes on in the loaded world. Each recording opens with a standalone save, so those are loaded too.
void FaultRun::save_and_load() {
    const bool is_in_place = counts_["replays"] % 2 == 1;
    check_that_the_recording_replays();
    journal_.reset();
    note(is_in_place ? "a save, restored in place" : "a save, loaded");
    const std::string save = save_of(*simulation_);
    Diagnostics diagnostics;
    if (is_in_place)
        simulation_->restore(save, diagnostics);
    else if (auto loaded = Simulation::load(edition_.settings(cache_.folder()), save, diagnostics))
        simulation_ = std::move(loaded);
    saves_load.demand(!diagnostics.failed(), "it is refused: {}", diagnostics.error_lines());
    saves_load.demand(simulation_->hash() == hash_, "it has other {}", tables_unlike(*twin_));
    begin_recording();
    check_everything();
    ++counts_[is_in_place ? "loads: in place" : "loads: afresh"];
}

/// Each new request is dealt its fate.
void FaultRun::take_on_requests() {
    using enum Fate;
    constexpr std::array fates{in_time, in_time, in_time, twice, illegal, late, late, never, never};
    const Advice& advice = table_of<Advice>(*simulation_);
    for (const Request& request : advice.waiting) {
        if (request.number < requests_seen_)
            continue;
        const Fate fate = random_.chance(0.04F) ? failed : any_of(fates, random_);
        const auto left = static_cast<std::uint32_t>(std::max<Tick>(request.deadline - world().now, 1));
        // As often as not it is the very last tick that is in time, or the very first that is not.
        const Tick margin = random_.chance(0.5F) ? 0 : random_.below(left);
        errands_.push_back(
            {request, fate,
             fate == late || fate == never ? request.deadline + margin : request.deadline - 1 - margin});
        ++counts_["requests: " + request.kind];
    }
    requests_seen_ = advice.asked;
}

void FaultRun::run_errand(const Errand& errand) {
    const Request& request = errand.request;
    const std::string& option = any_of(request.options, random_);
    switch (errand.fate) {
    case Fate::in_time: counts_["advice: in time"] += answer(request, option); return;
    case Fate::twice: counts_["advice: twice"] += answer(request, option) && !answer(request, option); return;
    case Fate::illegal:
        counts_["advice: illegal"] += is_waiting(request) && !answer(request, "fly away");
        return;
    case Fate::late: counts_["advice: late"] += !answer(request, option); return;
    case Fate::never: ++counts_["advice: never"]; return;
    case Fate::failed:
        counts_["advice: failed"] += send(R"({"command":"advise","on":false})").outcome == Outcome::done;
    }
}

bool FaultRun::is_waiting(const Request& request) const {
    return std::ranges::count(table_of<Advice>(*simulation_).waiting, request.number, &Request::number) > 0;
}

/// What is late is no longer waiting, as is checked after every step.
bool FaultRun::answer(const Request& request, const std::string& option) {
    const bool is_good =
        is_waiting(request) && std::ranges::count(request.options, option) > 0 && is_cognition_on();
    const Reply reply = send(fmt::format(R"({{"command":"answer_advice","request":{},"option":{}}})",
                                         request.number, to_json(option)));
    only_timely_advice_is_taken.demand((reply.outcome == Outcome::done) == is_good,
                                       "'{}' for request {}, which was due at tick {}, was answered with {}",
                                       option, request.number, request.deadline, reply.text);
    return is_good;
}

} // namespace kith::test
