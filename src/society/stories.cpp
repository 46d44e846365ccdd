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

float score_of(const Realm& realm, const Story& story, const Told& told) {
    constexpr float again_in_a_story = 0.3F;
    float score = 0;
    for (auto event = story.events.begin(); event != story.events.end(); ++event) {
        if (told.events[*event - realm.records.annals.data()])
            continue;
        const bool is_again = std::any_of(story.events.begin(), event, [&](const Annal* earlier) {
            return earlier->kind == (*event)->kind;
        });
        score += weight_of(realm, *event) * (is_again ? again_in_a_story : 1) /
                 static_cast<float>(1 + 2 * told.kinds[(*event)->kind.index]);
    }
    // A story that has been told is not told again for the sake of another ending.
    return told.events[story.climax - realm.records.annals.data()] && story.climax->subject != no_handle
               ? 0
               : score;
}

} // namespace

Story story_of(const Realm& realm, const Annal& ending) {
    constexpr std::size_t longest = 20;
    Story story{{&ending}};
    for (std::size_t i = 0; i < story.events.size(); ++i)
        for (const Serial number : story.events[i]->causes)
            if (const Annal* cause = realm.annal_numbered(number);
                cause != nullptr && story.events.size() < longest &&
                std::ranges::count(story.events, cause) == 0)
                story.events.push_back(cause);
    std::ranges::sort(story.events);
    story.climax = *std::ranges::max_element(story.events, {},
                                             [&](const Annal* event) { return weight_of(realm, event); });
    return story;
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
        for (const Annal* event : story.events) {
            told.events[event - annals.data()] = true;
            ++told.kinds[event->kind.index];
        }
        stories.push_back(std::move(story));
    }
    return stories;
}

} // namespace kith::society
