#include "world/founding/hiring.hpp"

#include "world/founding/districts.hpp"
#include "world/life/whereabouts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kith {
namespace {

struct Post {
    float turn =
        0; ///< Posts are filled in this order, so that every workplace has someone before any is full.
    JobId job;
    ObjectId object;
    SlotId slot;
    std::uint32_t rank = 0; ///< Within its workplace.
};

struct Seekers {
    std::vector<std::vector<PersonId>> by_district; ///< Some may have found work since.
    std::size_t count = 0;
};

class Hiring {
public:
    Hiring(World& world, const Roster& roster, Diagnostics& diagnostics)
        : world_(world), persons_(world.people.persons), roster_(roster), diagnostics_(diagnostics),
          is_filled_(world.places.slots.size()), districts_(world) {}

    void run() {
        const std::vector<Post> posts = list_posts();
        hire_the_named(posts);
        for (const Post& post : posts)
            if (!is_filled_[post.slot.index])
                hire_someone_near(post);
        for (PersonId id(0); id.index < persons_.size(); ++id.index) {
            if (id.index < roster_.size() && roster_[id.index].schedule)
                persons_[id.index].schedule = roster_[id.index].schedule;
            set_hours(world_, id);
        }
    }

private:
    std::vector<Post> list_posts() const {
        const Places& places = world_.places;
        std::vector<Post> posts;
        for (JobId id(0); id.index < world_.rules.jobs.size(); ++id.index) {
            const Job& job = world_.rules.jobs[id.index];
            std::vector<std::uint32_t> counts(places.places.size());
            const std::size_t first = posts.size();
            for (ObjectId at(0); at.index < places.objects.size(); ++at.index) {
                const Object& object = places[at];
                if (job.uses && object.kind == job.uses && job.is_done_at(places[object.venue].kind))
                    for (std::uint32_t i = 0; i < object.slot_count; ++i)
                        posts.push_back(
                            {0, id, at, SlotId(object.first_slot.index + i), counts[object.venue.index]++});
            }
            for (Post& post : std::span(posts).subspan(first))
                post.turn = static_cast<float>(post.rank) /
                            static_cast<float>(counts[places[post.object].venue.index]);
        }
        std::stable_sort(posts.begin(), posts.end(),
                         [](const Post& a, const Post& b) { return a.turn < b.turn; });
        return posts;
    }

    void appoint(PersonId id, const Post& post) {
        Person& person = persons_[id.index];
        const std::vector<ScheduleId>& shifts = world_.rules.jobs[post.job.index].schedules;
        person.job = post.job;
        person.post = post.object;
        person.post_slot = post.slot;
        if (!shifts.empty())
            person.schedule = shifts[(post.rank + world_.places[post.object].venue.index) % shifts.size()];
        is_filled_[post.slot.index] = true;
    }

    /// A row may put any job in any place, whatever kinds the job is usually done at.
    std::optional<Post> post_in(PlaceId workplace, JobId job) const {
        const Places& places = world_.places;
        const PlaceId venue = places[workplace].venue;
        std::uint32_t rank = 0;
        for (ObjectId at = places[venue].door; at.index < places.objects.size() && places[at].venue == venue;
             ++at.index)
            for (std::uint32_t i = 0;
                 places[at].kind == world_.rules.jobs[job.index].uses && i < places[at].slot_count;
                 ++i, ++rank)
                if (const SlotId slot(places[at].first_slot.index + i); !is_filled_[slot.index])
                    return Post{0, job, at, slot, rank};
        return std::nullopt;
    }

    void hire_the_named(std::span<const Post> posts) {
        for (PersonId id(0); id.index < roster_.size(); ++id.index)
            if (const Named& named = roster_[id.index]; named.job && named.workplace)
                if (const std::optional<Post> post = post_in(named.workplace, named.job))
                    appoint(id, *post);

        std::vector<std::size_t> next(world_.rules.jobs.size());
        for (PersonId id(0); id.index < roster_.size(); ++id.index) {
            const Named& named = roster_[id.index];
            if (!named.job || persons_[id.index].job)
                continue;
            std::size_t& at = next[named.job.index];
            while (at < posts.size() && (posts[at].job != named.job || is_filled_[posts[at].slot.index]))
                ++at;
            if (at < posts.size())
                appoint(id, posts[at]);
            else
                diagnostics_.warning(named.row->where,
                                     fmt::format("there is no post left for '{}' as '{}'",
                                                 named.row->name.text, named.row->job.text),
                                     "name a workplace, and one is added there");
        }
    }

    Seekers& seekers_aged(std::array<int, 2> ages) {
        const auto [found, is_new] = seekers_.try_emplace(ages);
        const CensusSpec& census = world_.pack.census;
        found->second.by_district.resize(districts_.count());
        for (PersonId id(0); is_new && id.index < persons_.size(); ++id.index) {
            const int age = persons_[id.index].age;
            const bool is_open =
                id.index >= roster_.size() || (roster_[id.index].wants_work && !roster_[id.index].job);
            if (is_open && age >= ages[0] && age <= ages[1] &&
                (age < census.adult_ages[0] ||
                 Random(world_.seed, id.index, "employed").chance(census.employed))) {
                found->second.by_district[districts_.at(world_.places[persons_[id.index].home].position)]
                    .push_back(id);
                ++found->second.count;
            }
        }
        return found->second;
    }

    /// The nearest of a few seekers, so that commutes are shortish but still cross the town.
    void hire_someone_near(const Post& post) {
        constexpr int applicants = 6;
        constexpr int tries_to_look_further = 8;
        Seekers& all = seekers_aged(world_.pack.jobs[post.job.index].value.ages);
        const NavPoint& site = world_.places.site_of(post.object);
        Random random(world_.seed, post.slot.index, "hiring", post.job.index);
        PersonId nearest;
        double nearest_m = std::numeric_limits<double>::infinity();
        for (int seen = 0, vain = 0; seen < applicants && all.count > 0;) {
            std::vector<PersonId>& seekers = all.by_district[districts_.any_around(
                site.position, 1 + vain / tries_to_look_further, random)];
            if (seekers.empty()) {
                ++vain;
                continue;
            }
            PersonId& seeker = seekers[random.below(seekers.size())];
            if (persons_[seeker.index].job) {
                seeker = seekers.back();
                seekers.pop_back();
                --all.count;
                continue;
            }
            ++seen;
            const NavPoint& home = world_.places.site_of(world_.places[persons_[seeker.index].home].door);
            const double distance_m = glm::distance(home.position, site.position);
            if (distance_m < nearest_m &&
                world_.mesh().island_of(home.polygon) == world_.mesh().island_of(site.polygon)) {
                nearest = seeker;
                nearest_m = distance_m;
            }
        }
        if (nearest)
            appoint(nearest, post);
    }

    World& world_;
    std::vector<Person>& persons_;
    const Roster& roster_;
    Diagnostics& diagnostics_;
    std::vector<bool> is_filled_; ///< By slot.
    Districts districts_;
    std::map<std::array<int, 2>, Seekers> seekers_;
};

} // namespace

void set_hours(World& world, PersonId who) {
    Person& person = world.people.persons[who.index];
    const WorldPack& pack = world.pack;
    if (!person.schedule)
        person.schedule = world.rules.jobless_schedule;
    Random random(world.seed, who.index, "habits");
    person.speed_m_s = random.between(pack.walking.speed_m_s[0], pack.walking.speed_m_s[1]);
    const int spread = person.schedule.index < pack.schedules.size()
                           ? pack.schedules[person.schedule.index].value.spread_minutes
                           : 0;
    person.shift_minutes = static_cast<std::int16_t>(static_cast<int>(random.below(2 * spread + 1)) - spread);
    const Places& places = world.places;
    const float walk_m =
        person.post
            ? walk_between(world, places[places[person.home].door].site, places[person.post].site).value_or(0)
            : 0;
    person.commute_minutes = static_cast<std::uint16_t>(
        std::min<double>(walk_m / person.speed_m_s * world.rules.clock.ratio() / 60 + 0.5, minutes_per_day));
}

void hire(World& world, const Roster& roster, Diagnostics& diagnostics) {
    Hiring(world, roster, diagnostics).run();
}

} // namespace kith
