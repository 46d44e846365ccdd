#include "voice/earshot.hpp"

#include "cognition/minding.hpp"
#include "cognition/perceiving.hpp"
#include "cognition/reports.hpp"
#include "language/rewording.hpp"
#include "language/understanding.hpp"
#include "squad/senses.hpp"
#include "words/splitting.hpp"
#include "world/life/whereabouts.hpp"

#include <fmt/core.h>

namespace kith::voice {
namespace {

using cognition::Bystander;
using cognition::Named;

struct Overhear {
    std::optional<std::string> speaker;
    std::string text;
    std::optional<std::string> hearer;
};

void describe(Fields<Overhear>& fields) {
    fields.add("speaker", &Overhear::speaker, "A player. By default the first.");
    fields.add("text", &Overhear::text, "What they said aloud.").required();
    fields.add("hearer", &Overhear::hearer, "Whom to. That is no bystander.");
}

/// Those who are not asleep, spoken to, or on the speaker's radio.
std::vector<PersonId> eavesdroppers_on(const Stage& stage, PersonId speaker, PersonId hearer) {
    constexpr std::size_t most = 16;
    std::vector<PersonId> found;
    for (const Bystander& near : audience_of(stage, speaker, stage.parlour.folk.pack.talk.earshot_m))
        if (near.who != hearer && !stage.are_comrades(speaker, near.who) &&
            !cognition::is_asleep(stage.world, near.who) && found.size() < most)
            found.push_back(near.who);
    return found;
}

Reply overhear(const Overhear& command, Stage& stage) {
    World& world = stage.world;
    Lookup find(world);
    const PersonId speaker = find_speaker(stage, command.speaker, find);
    const PersonId hearer = command.hearer ? find.person(*command.hearer) : PersonId();
    check_length(command.text, find);
    if (find.failure())
        return *find.failure();
    if (const squad::Fighter* commander = stage.fighter(speaker))
        squad::make_noise(stage.battle, squad::head_of(*commander), stage.spec.foes_hear_m, commander->side);

    std::vector<Named> names;
    const language::Line line(command.text);
    if (stage.overheard && !split_into_words(command.text).empty()) {
        cognition::Folk& folk = stage.parlour.folk;
        const psyche::LoreId lore = folk.psyches.lore.add({{stage.overheard,
                                                            world.now,
                                                            speaker,
                                                            {},
                                                            world.places[object_near(world, speaker)].venue,
                                                            command.text}});
        for (const PersonId who : eavesdroppers_on(stage, speaker, hearer))
            if (!is_forbidden(line, std::array{speaker, hearer, who}, stage.parlour)) {
                take_in(folk, who,
                        {.lore = lore,
                         .teller = speaker,
                         .learned = psyche::second_of(world.now),
                         .source = psyche::Source::overheard});
                names.push_back(cognition::named(world, who));
            }
        folk.psyches.lore.release(lore);
    }
    return Reply::of(Table<std::vector<Named>>{{{"overheard_by"}, std::move(names)}});
}

struct ListeningReport {
    std::optional<Named> speaker;
    std::optional<Named> partner;
    std::optional<std::string> side;
    std::string context;
    std::vector<std::string> words;
    std::string wake_word;
    std::string calls;
};

void describe(Fields<ListeningReport>& fields) {
    fields.add("speaker", &ListeningReport::speaker, "The player, if there is one.");
    fields.add("partner", &ListeningReport::partner, "Whom they are in conversation with, close by.");
    fields.add("side", &ListeningReport::side, "Whose radio they hear, if they are a fighter.");
    fields.add("context", &ListeningReport::context, "For a recogniser to take as having just been said.");
    fields.add("words", &ListeningReport::words, "For it to favour.");
    fields.add("wake_word", &ListeningReport::wake_word, "One more, while it listens for a name.");
    fields.add("calls", &ListeningReport::calls, "And more context, which calls the likeliest names.");
}

/// As of a commander who may be anywhere.
ListeningReport report_listening(const Stage& stage) {
    const orders::Names names = stage.interpreter.names();
    ListeningReport report{.context = stage.spec.context, .words = names.members};
    for (const std::string& team : names.teams)
        report.words.push_back(language::capitalised(team));
    for (const std::string& thing : names.things)
        report.words.push_back(folded_words(thing));
    for (const Text& word : stage.spec.words)
        report.words.push_back(word.text);
    return report;
}

ListeningReport report_listening(const Stage& stage, PersonId player) {
    constexpr std::size_t most_calls = 4;
    constexpr std::size_t most_people = 16;
    const World& world = stage.world;
    ListeningReport report = report_listening(stage);
    report.speaker = cognition::named(world, player);
    if (const PersonId partner = partner_of(stage, player);
        partner && stage.parlour.distance(partner, player) <= stage.spec.close_m)
        report.partner = cognition::named(world, partner);
    if (const squad::Fighter* commander = stage.fighter(player))
        report.side = stage.battle.pack.sides[commander->side.index].name.text;
    else
        report.context.clear();
    std::vector<std::string> called = callsigns_of(stage, player);
    called.resize(std::min(called.size(), most_calls - 1));
    std::size_t count = 0;
    for (const Bystander& near : audience_of(stage, player, stage.parlour.spec().reach_m)) {
        const std::string& name = world.people.names[near.who.index];
        if (stage.fighter(near.who) != nullptr || ++count > most_people)
            continue;
        for (const WrittenWord& word : split_into_words(name))
            report.words.push_back(name.substr(word.begins, word.ends - word.begins));
        if (called.size() < most_calls)
            called.push_back(name.substr(0, name.find(' ')));
    }
    if (stage.spec.wake_words.empty())
        return report;
    report.wake_word = language::capitalised(stage.spec.wake_words.front().text);
    for (const std::string& name : called)
        report.calls += fmt::format("{}{} {}.", report.calls.empty() ? "" : " ", report.wake_word, name);
    return report;
}

} // namespace

const squad::Fighter* Stage::fighter(PersonId who) const {
    const squad::FighterId id = battle.fighter_of(who);
    return id ? &battle[id] : nullptr;
}

bool Stage::are_comrades(PersonId one, PersonId other) const {
    return fighter(one) != nullptr && fighter(other) != nullptr && fighter(one)->side == fighter(other)->side;
}

void check_length(std::string_view line, Lookup& find) {
    if (line.size() > orders::longest_order)
        find.fail(Outcome::refused,
                  fmt::format("the line is too long; keep it to {} bytes", orders::longest_order));
}

PersonId find_speaker(const Stage& stage, const std::optional<std::string>& name, Lookup& find) {
    const People& people = stage.world.people;
    const auto first = std::ranges::find_if(
        people.players, [&](PersonId who) { return people.lives[who.index].is_present(); });
    const PersonId who = name ? find.person(*name) : first != people.players.end() ? *first : PersonId();
    if (who && stage.parlour.folk.is_player(who))
        return who;
    find.fail(Outcome::refused, "only a player speaks aloud; 'join' one, and name them");
    return {};
}

std::vector<Bystander> audience_of(const Stage& stage, PersonId speaker, double reach_m) {
    const World& world = stage.world;
    const Point mouth = location_of(world, speaker).position;
    const Point eye(0, world.pack.sight.eye_height_m, 0);
    Recycled<Bystander> near = cognition::bystanders(world, std::array{mouth}, reach_m);
    const auto apart_m = [&](const Bystander& one) { return glm::distance(one.position, mouth); };
    std::erase_if(near, [&](const Bystander& one) {
        return stage.parlour.folk.is_player(one.who) || apart_m(one) > reach_m ||
               !world.is_in_sight(mouth + eye, one.position + eye);
    });
    std::ranges::stable_sort(near, {}, apart_m);
    return {near.begin(), near.end()};
}

PersonId partner_of(const Stage& stage, PersonId speaker) {
    const language::Talk* latest = nullptr;
    for (const language::Talk& talk : stage.parlour.dealings.talks)
        if (talk.player == stage.world.people.handle_of(speaker) &&
            (latest == nullptr || talk.last_spoke >= latest->last_spoke))
            latest = &talk;
    return latest != nullptr ? stage.parlour.present(latest->person) : PersonId();
}

std::vector<std::string> callsigns_of(const Stage& stage, PersonId speaker) {
    const squad::Fighter* commander = stage.fighter(speaker);
    std::vector<std::string> teams;
    std::vector<std::string> members;
    for (const squad::Fighter& fighter : stage.battle.forces.fighters) {
        if (commander == nullptr || fighter.side != commander->side || fighter.team.empty() ||
            !fighter.is_present())
            continue;
        members.push_back(fighter.name);
        if (std::string team = language::capitalised(fighter.team); std::ranges::count(teams, team) == 0)
            teams.push_back(std::move(team));
    }
    for (const Text& word : teams.empty() ? std::span<const Text>() : stage.spec.all_teams)
        teams.push_back(language::capitalised(word.text));
    teams.insert(teams.end(), members.begin(), members.end());
    return teams;
}

CommandType overhear_command(Stage& stage) {
    return command_type<Overhear>(
        "overhear", "Has those in earshot of a player remember their words, and alerts any foes among them.",
        [&stage](const Overhear& command) { return overhear(command, stage); });
}

std::vector<QueryPath> listening_queries(const Stage& stage) {
    return {cognition::about_someone(stage.parlour.folk, "people/{person}/listening",
                                     "What a speech recogniser should expect of a player.",
                                     [&stage](const psyche::Inside& self, auto) {
                                         return Reply::of(report_listening(stage, self.who));
                                     }),
            {"listening", "The same of the first player, or with none of any commander.", [&stage](auto) {
                 Lookup find(stage.world);
                 const PersonId first = find_speaker(stage, std::nullopt, find);
                 return Reply::of(first ? report_listening(stage, first) : report_listening(stage));
             }}};
}

} // namespace kith::voice
