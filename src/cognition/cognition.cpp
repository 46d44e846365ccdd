#include "cognition/cognition.hpp"

#include "cognition/authored.hpp"
#include "cognition/foresight.hpp"
#include "cognition/minding.hpp"
#include "cognition/old_friends.hpp"
#include "cognition/perceiving.hpp"
#include "cognition/reports.hpp"
#include "cognition/rounds.hpp"
#include "cognition/talking.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/traits.hpp"
#include "world/view/restoring.hpp"

namespace kith {

using namespace cognition;

namespace {

void compile_folk(Folk& folk, const Vocabulary& vocabulary) {
    std::vector<FactTerms> facts;
    facts.reserve(folk.world.pack.facts.size());
    for (const auto& [name, spec] : folk.world.pack.facts)
        facts.push_back({name.text, spec.importance, spec.loudness});
    folk.nature = compile_nature(folk.pack, facts, vocabulary);
    folk.crafts = compile_crafts(folk, vocabulary);
    list_phrases(vocabulary);
}

void explain_folk(const Folk& folk, Legend& legend) {
    std::vector<std::string_view> traits;
    traits.reserve(folk.nature.traits.size());
    for (const Trait& trait : folk.nature.traits)
        traits.emplace_back(trait.name);
    legend.rows<LoreId>("lore", folk.psyches.lore.all().size());
    legend.content<TraitId>("trait", traits, "what had changed it is forgotten");
    legend.content<EmotionId>("emotion", names_of(folk.pack.emotions), "nobody feels it any more");
    legend.content<SkillId>("skill", names_of(folk.pack.personality.skills), "its practice is forgotten");
    legend.content<AmbitionId>("ambition", names_of(folk.pack.plans.ambitions),
                               "whoever had it finds another");
}

/// Drops what named content that the pack has lost.
void refit_psyche(Folk& folk, PersonId who, const Restoring& restoring) {
    Psyche& own = folk.psyches.rows[who.index];
    std::erase_if(own.shifts, [](const Shift& shift) { return !shift.trait; });
    std::erase_if(own.feelings, [](const Feeling& feeling) { return !feeling.emotion; });
    std::erase_if(own.practice, [](const Practice& practice) { return !practice.skill; });
    if (!own.plan.ambition || own.plan.stage >= folk.nature.ambitions[own.plan.ambition.index].actions.size())
        own.plan = {.revision = own.plan.revision, .revised = own.plan.revised};
    forget_if(folk.inside(who), [&](const Memory& memory) {
        return restoring.was_lost(folk.psyches.lore[memory.lore].fact.kind);
    });
}

void restore_folk(Folk& folk, const Restoring& restoring) {
    const World& world = folk.world;
    const bool has_changed = restoring.has_changed("pack");
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        if (has_changed && world.people.lives[who.index].control != Control::gone)
            project(folk.inside(who));
    }
    folk.list_posts();
}

Tick next_due(const Folk& folk) {
    if (folk.upkeep.facts_seen < folk.world.facts.recorded)
        return 0;
    return std::min({folk.upkeep.next_round, folk.advice.next_deadline(), next_look(folk)});
}

} // namespace

Cognition::Cognition(World& world, Thoughts& thoughts)
    : thoughts_(thoughts), folk_(std::make_unique<Folk>(world, thoughts.outbox)) {}

Cognition::~Cognition() = default;

void Cognition::found(bool has_people, Diagnostics& diagnostics) {
    for (PersonId who(0); who.index < folk_->world.people.size(); ++who.index)
        folk_->welcome(who);
    folk_->list_posts();
    folk_->world.inner = folk_.get();
    make_old_friends(*folk_);
    if (has_people)
        author(*folk_, diagnostics);
}

void Cognition::check(const Restoring& restoring) {
    Folk& folk = *folk_;
    Psyches& all = folk.psyches;
    const People& people = folk.world.people;
    require(people.lives.size() == people.size(), "the tables of people are of different lengths");
    if (all.rows.empty() && people.size() > 0) {
        all.rows.resize(people.size());
        for (std::size_t row = 0; row < people.size(); ++row)
            all.rows[row].first_job = people.persons[row].job;
        folk.upkeep.facts_seen = folk.world.facts.recorded;
    }
    require(all.rows.size() == people.size() && folk.upkeep.cursor <= people.size(),
            "some people have no inner life");
    require(std::ranges::is_sorted(folk.upkeep.foci, {}, &Focus::who),
            "what people attend to is out of order");
    require(
        std::ranges::all_of(folk.advice.waiting,
                            [](const Request& request) { return request.fallback < request.options.size(); }),
        "a request for advice has no answer");
    std::vector<LoreId> held;
    for (const Psyche& psyche : all.rows)
        std::ranges::transform(psyche.memories, std::back_inserter(held), &Memory::lore);
    std::ranges::transform(all.postings, std::back_inserter(held), &Posting::lore);
    require(all.lore.recount(held), "what is remembered contradicts itself");
    for (PersonId who(0); who.index < people.size(); ++who.index)
        refit_psyche(folk, who, restoring);
    folk.world.inner = &folk;
}

Module Cognition::module() {
    Folk& folk = *folk_;
    std::vector<Section> sections = sections_of(folk.pack);
    std::ranges::copy(sections_of(folk.authored), std::back_inserter(sections));
    sections.push_back(Section::of("advice", folk.advice_tuning, "How long choices wait for an adviser."));
    std::vector<CommandType> commands = authoring_commands(folk);
    std::ranges::move(
        advice_commands(folk.advice, [&folk](const Request& request,
                                             const std::string& option) { heed(folk, request, option); }),
        std::back_inserter(commands));
    std::vector<QueryPath> queries;
    for (const auto add : {add_memory_queries, add_character_queries, add_plan_queries, add_social_queries})
        add(folk, queries);

    const auto perceive = [this](const Jobs& jobs) {
        if (folk_->upkeep.facts_seen < folk_->world.facts.recorded)
            take_facts_round(*folk_, thoughts_.stirs);
        look_round(*folk_, jobs);
    };
    const auto remember = [this](const Jobs&) {
        strike_up_talks(*folk_, thoughts_.due);
        while (const std::optional<Request> request = folk_->advice.take_overdue(folk_->world.now))
            if (request->kind != next_action) // The rules choose that when the time comes.
                heed(*folk_, *request, request->options[request->fallback]);
        look_ahead(*folk_, thoughts_.due);
        go_round(*folk_);
    };
    return {
        .key = "cognition",
        .is_optional = true,
        .sections = std::move(sections),
        .declare = [&](Vocabulary& vocabulary) { declare(folk.pack, vocabulary); },
        .compile = [&](const Vocabulary& vocabulary) { compile_folk(folk, vocabulary); },
        .tables =
            [&] {
                return std::vector{StateTable::of("psyches", folk.psyches),
                                   StateTable::of("upkeep", folk.upkeep),
                                   StateTable::of("advice", folk.advice)};
            },
        .explain = [&](Legend& legend) { explain_folk(folk, legend); },
        .restore = [&](const Restoring& restoring) { restore_folk(folk, restoring); },
        .next_due = [&] { return next_due(folk); },
        .phases = {{Phase::perceive, perceive}, {Phase::remember, remember}},
        .commands = std::move(commands),
        .queries = std::move(queries),
    };
}

} // namespace kith
