/// Everything that the inner lives of one world are, by kind of state.
#pragma once

#include "advice/advice.hpp"
#include "cognition/skills.hpp"
#include "mind/psyche/attention.hpp"
#include "world/life/outbox.hpp"

namespace kith::cognition {

using namespace psyche;

/// People are housed in order of id, so each run of this many lives close together.
constexpr std::uint32_t neighbourhood = 64;

struct MemoryRow {
    Text person;
    std::string text;
    std::string id;
    std::optional<float> importance;
    std::string time;
    std::optional<bool> is_secret;
    Where where;
};

/// A fact as the pack's `news` or a command gives it.
struct NewsSpec {
    std::string fact;
    std::string subject;
    std::optional<std::string> actor;
    std::optional<std::string> place;
    std::string detail;
    std::optional<std::uint32_t> day;
    std::optional<std::string> from;
    std::optional<std::string> to;
    bool is_secret = false;
    bool is_false = false;
    std::vector<std::string> known_to;
};

struct CharacterSpec {
    Table<float> traits;
    Table<float> values;
    Text ambition;
};

struct Authored {
    std::vector<MemoryRow> memories;
    Table<NewsSpec> news;
    Table<CharacterSpec> characters;
};

/// What someone at tier 0 or 1 is attending to.
struct Focus {
    PersonId who;
    Recycled<Stimulus> stimuli;
};

struct Upkeep {
    std::uint64_t facts_seen = 0;
    std::uint32_t cursor = 0; ///< Of the daily round.
    Tick next_round = 0;
    bool has_gone_round = false;
    std::vector<Focus> foci; ///< In order of person.
};

void describe(Fields<Focus>& fields);
void describe(Fields<Upkeep>& fields);

class Folk final : public InnerLife, public Surroundings {
public:
    Folk(World& of_world, Outbox& to_outbox) : world(of_world), outbox(to_outbox) {}

    World& world;
    Outbox& outbox;

    // Given.
    PsychePack pack;
    Authored authored;
    AdviceTuning advice_tuning;
    Nature nature;
    std::vector<Craft> crafts; ///< By skill.

    /// Carries out the kinds of request that later modules make. False for any other.
    std::function<bool(const Request& request, const std::string& option)> heed_other;

    // Hashed.
    Psyches psyches;
    Upkeep upkeep;
    Advice advice;

    // Derived.
    std::vector<PersonId> last_at_post; ///< By slot. They may have left it since.

    /// Whoever has a const Folk must only read through it.
    Inside inside(PersonId who) const { return inside(who, world.now, world.people.lives[who.index].sees); }
    /// They are here, and neither a player nor moved by a class for good.
    bool has_own_life(PersonId who) const;
    /// Records a fact about someone, if the pack has its kind.
    void announce(PersonId subject, FactKindId kind, PersonId actor = {}, std::string detail = {});
    /// Up to so many of those whose post is at a place, beginning anywhere among them.
    Recycled<PersonId> workers_at(PlaceId venue, std::size_t most, std::uint32_t start) const;
    void list_posts();

    void sense(PersonId who, Tick tick, PersonId sees, bool with_traits,
               std::span<float> slots) const override;
    void expect(PersonId who) const override;
    Cue cue_of(PersonId who) const override;
    Counsel counsel_for(PersonId who, Tick task_ends) const override;
    void welcome(PersonId who) override;
    void note_job(PersonId who) override;
    void see_off(PersonId who) override;
    void mark_remembered(std::vector<bool>& rows) const override;

    void sense_body(PersonId who, std::span<float> slots) const override;
    bool are_kin(PersonId one, PersonId other) const override;
    bool is_player(PersonId who) const override;
    Handle handle_of(PersonId who) const override { return world.people.handle_of(who); }

private:
    Inside inside(PersonId who, Tick tick, PersonId sees) const;
};

} // namespace kith::cognition
