#include "squad/briefing.hpp"

#include "squad/addressing.hpp"
#include "squad/errands.hpp"
#include "squad/grenades.hpp"
#include "squad/radio.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

using orders::Step;
using orders::When;

constexpr std::size_t most_errands = 2 * orders::most_steps;
constexpr std::size_t most_pending = 64;

/// Whoever answers for a side when nobody in particular was addressed.
const Fighter* spokesman(const Battle& battle, SideId side) {
    const std::vector<Group> teams = teams_of(battle, side);
    return teams.empty() ? nullptr : &battle[battle.able_among(teams.front().members).front()];
}

/// One order, step by step.
class Briefing {
public:
    Briefing(Battle& battle, const Viewpoint& view)
        : battle_(battle), view_(view), things_(things_near(battle, view.side, view.eye)),
          before_(battle.forces.steps) {}

    std::vector<Answer> answers;

    void give(const Step& step) {
        const auto drill = id_named<DrillId>(battle_.pack.drills, step.intent);
        const std::uint32_t serial = ++battle_.forces.steps;
        const Errand errand{.step = serial,
                            .after =
                                step.when == When::after_previous && serial > before_ + 1 ? serial - 1 : 0,
                            .order = before_ + 1,
                            .given = battle_.now(),
                            .drill = drill,
                            .when = step.when,
                            .side = step.side,
                            .shape = id_named<FormationId>(battle_.pack.formations, step.shape.value_or("")),
                            .speaker = view_.speaker};
        // What was to follow a step that nobody took is not done, and neither is the rest of their own part.
        const bool has_lost_its_cue = step.when == When::after_previous && !was_taken_;
        was_taken_ = false;
        const std::vector<Group> groups = address(step, errand);
        const Fighter* anyone = spokesman(battle_, view_.side);
        if (groups.empty()) {
            answers.push_back({.step = serial - before_ - 1, .refused = Line::nobody});
            if (anyone != nullptr)
                call(battle_, *anyone, Line::nobody,
                     {.detail = step.member.value_or(step.team.value_or(""))});
        } else if (battle_[drill].does == Act::signal) {
            signal(groups, errand);
        } else {
            for (const Group& group : groups)
                give_to(group, step, errand, has_lost_its_cue);
        }
        for (const Group& group : groups)
            named_.insert(named_.end(), group.members.begin(), group.members.end());
        last_team_ = {step.team, step.member};
        last_groups_ = groups;
    }

private:
    std::vector<Group> address(const Step& step, const Errand& errand) const {
        // "Someone go there and cover it" is one person.
        const bool is_vague = step.team == orders::addressee::others || step.team == orders::addressee::you ||
                              (step.team == orders::addressee::someone && step.when != When::now);
        if (is_vague && last_team_ == std::pair(step.team, step.member))
            return last_groups_;
        const std::vector<Group> teams = teams_of(battle_, view_.side);
        std::optional<Target> target;
        if (step.target && !teams.empty())
            target =
                resolve(battle_, things_, *step.target, view_, party_for(battle_, {}, teams.front().members));
        else if (is_at_a_door(battle_[errand.drill].does))
            target = looked_at(battle_, things_, Sort::door, view_);
        return addressees(
            battle_, {step, errand.drill, view_, target ? std::optional(target->at) : std::nullopt, named_});
    }

    bool has_part_already(const Party& party) const {
        return !party.errands.empty() && party.errands.back().step > before_;
    }

    /// What an order that names nothing is taken to be about.
    std::optional<Target> implied_target(const DrillSpec& drill, const Party& party) const {
        if (!drill.target.empty())
            return resolve(battle_, things_, drill.target, view_, party);
        if (has_part_already(party))
            return std::nullopt;
        if (is_at_a_door(drill.does)) {
            const bool is_stacked = party.plan.door_ahead() != nullptr && drill.does != Act::stack;
            return is_stacked ? std::nullopt : looked_at(battle_, things_, Sort::door, view_);
        }
        if (drill.does >= Act::engage && drill.does <= Act::snipe)
            if (auto foe = looked_at(battle_, things_, Sort::fighter, view_);
                foe && battle_.are_foes(view_.side, battle_[foe->who].side))
                return foe;
        const bool takes_gaze = drill.does == Act::move || drill.does == Act::suppress ||
                                drill.does == Act::watch || drill.does == Act::overwatch ||
                                drill.does == Act::hurl;
        return takes_gaze && view_.gaze ? std::optional(Target{.at = *view_.gaze}) : std::nullopt;
    }

    void signal(const std::vector<Group>& groups, const Errand& errand) {
        std::vector<FighterId> members;
        for (const Group& group : groups)
            members.insert(members.end(), group.members.begin(), group.members.end());
        was_taken_ = release(battle_, view_.side, When::on_signal, members);
        answers.push_back(
            {.step = errand.step - before_ - 1,
             .to = groups.size() == 1 ? groups.front().name : std::string(orders::addressee::everyone)});
        if (was_taken_)
            return;
        answers.back().refused = Line::nothing_waiting;
        call(battle_, battle_[battle_.able_among(members).front()], Line::nothing_waiting);
    }

    void give_to(const Group& group, const Step& step, Errand errand, bool has_lost_its_cue) {
        const DrillSpec& drill = battle_[errand.drill];
        Party party = party_for(battle_, group.name, group.members);
        const bool has_place = drill.does != Act::set && drill.does != Act::cancel;
        if (has_place)
            errand.target = step.target ? resolve(battle_, things_, *step.target, view_, party)
                                        : implied_target(drill, party);
        std::optional<Refusal> refusal = lack_for(battle_, battle_.able_among(group.members), errand);
        // "Clear it" makes sense though nothing was pointed at.
        const bool can_do_without = step.target &&
                                    words_of(battle_.pack.references, *step.target).size() == 1 &&
                                    !view_.gaze && drill.does != Act::move && is_pointing(*step.target);
        if (has_place && step.target && !errand.target && !can_do_without)
            refusal = {Line::no_target, *step.target};
        if (has_lost_its_cue || std::ranges::find_first_of(group.members, let_off_) != group.members.end())
            refusal = {Line::never_mind};

        const Fighter& speaker = battle_[battle_.able_among(party.members).front()];
        const bool begins_now = !refusal && has_place && is_due(party, errand);
        Planned planned;
        if (begins_now) {
            planned = plan_errand(battle_, party, errand);
            refusal = planned.refusal;
        }
        Answer& answer =
            answers.emplace_back(Answer{errand.step - before_ - 1, group.name, {}, errand.target});
        for (const FighterId id : group.members)
            answer.members.push_back(battle_[id].name);
        Particulars about = particulars_of(battle_, errand);
        if (refusal) {
            answer.refused = refusal->line;
            about.detail = refusal->detail;
            if (refusal->line != Line::never_mind)
                call(battle_, speaker, refusal->line, std::move(about), group.name);
            if (has_place)
                let_off_.insert(let_off_.end(), group.members.begin(), group.members.end());
            return;
        }
        was_taken_ = true;
        const bool is_queued = errand.when == When::after_previous || (has_place && has_part_already(party));
        call(battle_, speaker,
             errand.when == When::on_signal       ? Line::on_signal
             : errand.when == When::on_first_shot ? Line::on_first_shot
             : is_queued && !begins_now           ? Line::afterwards
                                                  : Line::copy,
             std::move(about), group.name);
        if (drill.does == Act::cancel)
            cancel(group);
        else if (drill.does == Act::set)
            set(group, errand);
        else if (begins_now && drill.does == Act::hurl && planned.plan.path.size() == 1 && planned.plan.watch)
            throw_at_once(group, errand, *planned.plan.watch);
        else
            assign(group, errand, begins_now ? std::optional(std::move(planned)) : std::nullopt);
    }

    bool is_pointing(const std::string& text) const {
        const ReferenceSpec& spec = battle_.pack.references;
        return std::ranges::count(spec.pointing, words_of(spec, text).front()) > 0;
    }

    bool is_due(const Party& party, const Errand& errand) const {
        if (has_part_already(party) || errand.when == When::after_previous)
            return false;
        const bool is_on_the_way = !party.is_idle && party.stage == Stage::travelling && !party.plan.doorway;
        return errand.when == When::now ||
               (is_at_a_door(battle_[errand.drill].does) && (errand.target || !is_on_the_way));
    }

    /// Takes them out of the changes of stance that earlier orders left waiting.
    void withdraw(const Group& group, bool only_of_fire) {
        for (Pending& pending : battle_.forces.pending)
            if (pending.errand.step <= before_ && (!only_of_fire || battle_[pending.errand.drill].fire))
                std::erase_if(pending.members,
                              [&](FighterId id) { return std::ranges::count(group.members, id) > 0; });
        std::erase_if(battle_.forces.pending, [](const Pending& pending) { return pending.members.empty(); });
    }

    void cancel(const Group& group) {
        withdraw(group, false);
        stand_down(battle_, gather(battle_, group.name, group.members));
    }

    void set(const Group& group, Errand errand) {
        std::vector<Pending>& pending = battle_.forces.pending;
        // With nothing before it in this order, it follows whatever they are doing.
        if (const Party* party = battle_.party_of(battle_[group.members.front()]);
            errand.when == When::after_previous && errand.after == 0 && party != nullptr &&
            !party->errands.empty())
            errand.after = party->errands.back().step;
        if (const std::optional<Fire> fire = battle_[errand.drill].fire;
            fire && fire != Fire::wary && errand.when == When::now)
            withdraw(group, true);
        if (errand.when == When::now)
            return change_stance(battle_, group.members, errand);
        if (pending.size() >= most_pending)
            pending.erase(pending.begin());
        pending.push_back({std::move(errand), group.members});
    }

    /// It takes nobody from what they are doing.
    void throw_at_once(const Group& group, const Errand& errand, const Point& at) {
        const GrenadeId grenade = battle_.doctrine.throws[errand.drill.index];
        hurl(battle_, battle_[carrier_of(battle_, group.members, grenade)], grenade, at);
    }

    void assign(const Group& group, const Errand& errand, std::optional<Planned> planned) {
        Party& party = gather(battle_, group.name, group.members);
        if (planned) {
            give_up(battle_, party, 0);
            party.errands = {errand};
            return begin(battle_, party, std::move(*planned));
        }
        if (!has_part_already(party) && errand.when != When::after_previous) {
            if (!party.is_idle && is_held(party.errands.front()))
                stand_down(battle_, party);
            give_up(battle_, party, party.is_idle ? 0 : 1);
        }
        give_up(battle_, party, most_errands - 1);
        party.errands.push_back(errand);
    }

    Battle& battle_;
    const Viewpoint& view_;
    const std::vector<Thing> things_;
    const std::uint32_t before_; ///< The serial number of the last step of the order before.
    std::vector<FighterId> named_;
    std::vector<FighterId> let_off_; ///< They have refused a step.
    std::pair<std::optional<std::string>, std::optional<std::string>> last_team_;
    std::vector<Group> last_groups_;
    bool was_taken_ = true;
};

void drop_question(Battle& battle, SideId side) {
    std::erase_if(battle.forces.questions, [&](const Question& question) { return question.side == side; });
}

} // namespace

std::vector<Answer> brief(Battle& battle, std::span<const Step> steps, const Viewpoint& view) {
    drop_question(battle, view.side);
    Briefing briefing(battle, view);
    for (const Step& step : steps)
        briefing.give(step);
    return std::move(briefing.answers);
}

void ask_about(Battle& battle, std::vector<Step> steps, const Viewpoint& view) {
    drop_question(battle, view.side);
    const Fighter* asker = spokesman(battle, view.side);
    if (asker == nullptr)
        return;
    for (const Step& step : steps) {
        Particulars about = particulars_of(
            battle, {.drill = id_named<DrillId>(battle.pack.drills, step.intent),
                     .side = step.side,
                     .shape = id_named<FormationId>(battle.pack.formations, step.shape.value_or(""))});
        about.target = step.target.value_or("");
        call(battle, *asker, Line::ask, std::move(about));
    }
    battle.forces.questions.push_back(
        {view.side, battle.now() + ticks_in(battle.combat().asks_s), std::move(steps), view.eye, view.gaze});
}

const Question* open_question(const Battle& battle, SideId side) {
    const auto found = std::ranges::find(battle.forces.questions, side, &Question::side);
    return found != battle.forces.questions.end() && found->lapses >= battle.now() ? &*found : nullptr;
}

std::vector<Answer> answer_question(Battle& battle, bool is_yes, Viewpoint view) {
    const Question question = *open_question(battle, view.side);
    view.eye = question.eye;
    view.gaze = question.gaze;
    if (is_yes)
        return brief(battle, question.steps, view);
    drop_question(battle, view.side);
    if (const Fighter* asker = spokesman(battle, view.side))
        call(battle, *asker, Line::never_mind);
    return {};
}

} // namespace kith::squad
