#include "language/parlour.hpp"

#include "world/life/whereabouts.hpp"

namespace kith::language {

PersonId Parlour::present(Handle handle) const {
    const PersonId who = world.people.find(handle);
    return who && world.people.lives[who.index].is_present() ? who : PersonId();
}

double Parlour::distance(PersonId one, PersonId other) const {
    return glm::distance(location_of(world, one).position, location_of(world, other).position);
}

Talk* Parlour::talk_between(const Parties& parties) {
    const auto found = std::find(dealings.talks.begin(), dealings.talks.end(), parties);
    return found != dealings.talks.end() ? &*found : nullptr;
}

Quest* Parlour::quest_named(std::string_view name) {
    const auto found = std::ranges::find(dealings.quests, name, &Quest::name);
    return found != dealings.quests.end() ? &*found : nullptr;
}

bool Parlour::has_lapsed(const Quest& quest) const {
    return quest.stage != Stage::done && !world.people.find(quest.giver);
}

Tie& Parlour::tie_between(const Parties& parties) {
    std::vector<Tie>& ties = dealings.ties;
    auto tie = std::find(ties.begin(), ties.end(), parties);
    if (tie == ties.end()) {
        if (ties.size() >= spec().most_ties) {
            world.news.warn("players have spoken to so many that the stalest dealings are forgotten; raise "
                            "'conversation.most_ties'");
            ties.erase(std::ranges::min_element(ties, {}, [](const Tie& one) {
                return std::pair(one.is_companion || one.is_lover, one.last_spoke);
            }));
        }
        tie = ties.insert(ties.end(), Tie{parties, world.now});
    }
    if (const std::uint32_t today = Clock::day_of(minute()); std::exchange(tie->day, today) != today) {
        tie->given_today = 0;
        tie->was_given_today = false;
    }
    return *tie;
}

void Parlour::transcribe(const Parties& parties, bool is_players, std::string text) {
    constexpr std::size_t most_lines = 256;
    if (text.empty())
        return;
    if (transcript.size() >= most_lines)
        transcript.erase(transcript.begin());
    transcript.push_back({parties, world.now, is_players, std::move(text)});
}

} // namespace kith::language
