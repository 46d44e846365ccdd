#include "society/stories.hpp"

#include <queue>

namespace kith::society {
namespace {

float weight_of(const Realm& realm, const Annal* annal) {
    return realm.charter.annals[annal->kind.index].weight;
}

/// What has been told so far.
struct Told {
    std::vector<bool> events;         ///< By place in the chronicle.
    std::vector<std::uint32_t> kinds; ///< How many stories have had each kind of fact.
};

/// What an event adds to those before it.
float interest_of(const Realm& realm, std::span<const Annal* const> events, std::size_t index) {
    constexpr float again_in_a_story = 0.3F;
    const bool is_again = std::ranges::count(events.first(index), events[index]->kind, &Annal::kind) > 0;
    return weight_of(realm, events[index]) * (is_again ? again_in_a_story : 1);
}

/// Whether someone first appears in it who goes on to do something.
bool brings_someone_in(std::span<const Annal* const> events, std::size_t index) {
    return std::ranges::any_of(std::array{events[index]->subject, events[index]->actor}, [&](Handle who) {
        const auto has_a_part = [&](const Annal* event) {
            return event->subject == who || event->actor == who;
        };
        return who != no_handle && std::ranges::none_of(events.first(index), has_a_part) &&
               std::ranges::count(events.subspan(index + 1), who, &Annal::subject) > 1;
    });
}

/// A long one keeps its beginning and its end, and the best of what lies between.
Story story_of(const Realm& realm, const Annal& ending) {
    constexpr std::size_t longest = 16;
    constexpr float entrance = 3;
    const std::vector<const Annal*> chain = chain_to(realm, ending);
    std::vector<std::pair<float, const Annal*>> ranked;
    ranked.reserve(chain.size());
    for (std::size_t i = 0; i < chain.size(); ++i)
        ranked.emplace_back(i == 0 || chain[i] == &ending
                                ? std::numeric_limits<float>::max()
                                : interest_of(realm, chain, i) + (brings_someone_in(chain, i) ? entrance : 0),
                            chain[i]);
    std::ranges::sort(ranked, std::greater());
    Story story;
    for (const auto& [interest, event] : std::span(ranked).first(std::min(ranked.size(), longest)))
        story.events.push_back(event);
    std::ranges::sort(story.events);
    // What befell the whole town is the background of many stories.
    story.climax = *std::ranges::max_element(story.events, {}, [&](const Annal* event) {
        return weight_of(realm, event) / (event->subject == no_handle ? 2.0F : 1.0F);
    });
    return story;
}

float score_of(const Realm& realm, const Story& story, const Told& told) {
    const auto is_told = [&](const Annal* event) { return told.events[event - realm.records.annals.data()]; };
    // A story that has been told is not told again for the sake of another ending.
    if (is_told(story.climax))
        return 0;
    float score = 0;
    for (std::size_t i = 0; i < story.events.size(); ++i)
        if (const Annal* event = story.events[i]; !is_told(event))
            score += interest_of(realm, story.events, i) /
                     static_cast<float>(1 + 2 * told.kinds[event->kind.index]);
    return score;
}

} // namespace

std::vector<const Annal*> chain_to(const Realm& realm, const Annal& ending) {
    constexpr std::size_t longest = 128;
    std::vector chain{&ending};
    for (std::size_t i = 0; i < chain.size(); ++i)
        for (const Serial number : chain[i]->causes)
            if (const Annal* cause = realm.annal_numbered(number);
                cause != nullptr && chain.size() < longest && std::ranges::count(chain, cause) == 0)
                chain.push_back(cause);
    std::ranges::sort(chain);
    return chain;
}

std::vector<Story> best_stories(const Realm& realm, std::size_t most) {
    const std::vector<Annal>& annals = realm.records.annals;
    Told told{std::vector<bool>(annals.size()), std::vector<std::uint32_t>(realm.charter.annals.size())};
    // Scores only fall, so one that is still the best when it is worked out again is the best.
    std::priority_queue<std::pair<float, const Annal*>> endings;
    for (const Annal& annal : annals)
        if (realm.annal_numbered(annal.causes[0]) != nullptr)
            endings.emplace(score_of(realm, story_of(realm, annal), told), &annal);
    std::vector<Story> stories;
    while (!endings.empty() && stories.size() < most) {
        const Annal* ending = endings.top().second;
        endings.pop();
        Story story = story_of(realm, *ending);
        story.score = score_of(realm, story, told);
        if (story.score <= 0)
            continue;
        if (!endings.empty() && story.score < endings.top().first) {
            endings.emplace(story.score, ending);
            continue;
        }
        for (const Annal* event : chain_to(realm, *ending))
            told.events[event - annals.data()] = true;
        for (const Annal* event : story.events)
            ++told.kinds[event->kind.index];
        stories.push_back(std::move(story));
    }
    return stories;
}

} // namespace kith::society
