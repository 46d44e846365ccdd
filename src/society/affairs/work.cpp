#include "society/affairs/work.hpp"

#include "content/words.hpp"
#include "society/affairs/annals.hpp"

namespace kith::society {
namespace {

bool is_of_age_for(const Realm& realm, PersonId who, JobId job) {
    const auto [youngest, oldest] = realm.world.pack.jobs[job.index].value.ages;
    return realm.person(who).age >= youngest && realm.person(who).age <= oldest;
}

bool is_filled(const Realm& realm, SlotId slot) {
    const std::vector<PersonId>& last = realm.folk.last_at_post;
    const PersonId who = slot.index < last.size() ? last[slot.index] : PersonId();
    return who && realm.person(who).post && realm.person(who).post_slot == slot;
}

/// Among the objects that the venue was founded with, which follow its door.
std::optional<Appointment> free_post(const Realm& realm, PlaceId venue, JobId job) {
    const Places& places = realm.world.places;
    const ObjectKindId uses = realm.world.rules.jobs[job.index].uses;
    for (ObjectId id = places[venue].door;
         uses && id.index < places.objects.size() && places[id].venue == venue; ++id.index)
        for (std::uint32_t i = 0; places[id].kind == uses && i < places[id].slot_count; ++i)
            if (const SlotId slot(places[id].first_slot.index + i); !is_filled(realm, slot))
                return Appointment{job, id, slot};
    return std::nullopt;
}

/// The post that they like best and more than `least`, among those that `is_wanted` lets through.
template <class IsWanted>
std::optional<Appointment> best_post(const Realm& realm, PersonId who, float least,
                                     const IsWanted& is_wanted) {
    std::optional<Appointment> best;
    for (JobId job(0); job.index < realm.world.rules.jobs.size(); ++job.index) {
        if (!is_of_age_for(realm, who, job) || job == realm.person(who).job)
            continue;
        for (const PlaceKindId kind : realm.world.rules.jobs[job.index].at)
            for (const PlaceId venue : realm.venues_near(who, kind)) {
                if (realm.world.trading_of(venue) == Trading::shut || !is_wanted(job, venue))
                    continue;
                const float liking =
                    weigh(realm, realm.charter.economy.prefers, {.me = who, .firm = venue, .job = job});
                if (const auto post = liking > least ? free_post(realm, venue, job) : std::nullopt) {
                    best = post;
                    least = liking;
                }
            }
    }
    return best;
}

void look_for_work(Realm& realm, PersonId who, Random& random) {
    const Economy& economy = realm.charter.economy;
    const JobId old = realm.wage_of(who) > 0 ? realm.person(who).job : JobId();
    const auto is_paid = [&](JobId job) { return realm.world.rules.jobs[job.index].wage_per_hour > 0; };
    const float own = realm.person(who).job
                          ? weigh(realm, economy.prefers,
                                  {.me = who, .firm = realm.workplace_of(who), .job = realm.person(who).job})
                          : 0;
    const auto post = best_post(realm, who, std::max(own, 0.0F), [&](JobId job, PlaceId venue) {
        const Firm* firm = realm.firm_at(venue);
        return !is_paid(job) || firm == nullptr || firm->openings > 0;
    });
    if (!post)
        return;
    const PlaceId venue = realm.world.places[post->post].venue;
    if (is_paid(post->job) &&
        !random.chance(weigh(realm, economy.takes_on, {.me = who, .firm = venue, .job = post->job})))
        return;
    if (!change_job(realm.world, who, *post, realm.outbox) || !is_paid(post->job))
        return;
    if (Firm* firm = realm.firm_at(venue))
        --firm->openings;
    record(realm, {.kind = realm.charter[old ? Notice::changed_career : Notice::hired],
                   .subject = who,
                   .place = venue,
                   .detail = job_key(realm, post->job)});
}

} // namespace

float skill_at(const Realm& realm, PersonId who, JobId job) {
    constexpr float middling = 50;
    const SkillId skill = job ? realm.charter.skill_by_job[job.index] : SkillId();
    return skill ? cognition::skill_of(realm.folk, who, skill) : middling;
}

JobId job_named_in(const Realm& realm, std::string_view words) {
    std::string folded = ' ' + lower_case(words) + ' ';
    std::ranges::replace_if(
        folded, [](char letter) { return std::string_view(".,;:!?").find(letter) != std::string_view::npos; },
        ' ');
    JobId named;
    std::size_t longest = 0;
    for (JobId job(0); const auto& [name, spec] : realm.world.pack.jobs) {
        std::string spoken = lower_case(name.text);
        std::ranges::replace(spoken, '_', ' ');
        if (spec.wage_per_hour > 0 && spoken.size() > longest &&
            folded.find(' ' + spoken + ' ') != std::string::npos) {
            named = job;
            longest = spoken.size();
        }
        ++job.index;
    }
    return named;
}

std::string job_key(const Realm& realm, JobId job) {
    return "jobs." + realm.world.pack.jobs[job.index].name.text;
}

std::optional<Appointment> new_career_for(const Realm& realm, PersonId who, JobId job) {
    return best_post(realm, who, std::numeric_limits<float>::lowest(), [&](JobId other, PlaceId) {
        return job ? other == job : realm.world.rules.jobs[other.index].wage_per_hour > 0;
    });
}

void take_post_at(Realm& realm, PersonId who, PlaceId venue) {
    for (JobId job(0); job.index < realm.world.rules.jobs.size(); ++job.index)
        if (const Job& rule = realm.world.rules.jobs[job.index];
            rule.wage_per_hour > 0 && rule.is_done_at(realm.world.places[venue].kind) &&
            is_of_age_for(realm, who, job))
            if (const auto post = free_post(realm, venue, job)) {
                change_job(realm.world, who, *post, realm.outbox);
                return;
            }
}

void lose_job(Realm& realm, PersonId who, FactKindId fact, Serial cause) {
    const JobId job = realm.wage_of(who) > 0 ? realm.person(who).job : JobId();
    const PlaceId venue = realm.workplace_of(who);
    if (change_job(realm.world, who, {}, realm.outbox) && job)
        record(
            realm,
            {.kind = fact, .subject = who, .place = venue, .detail = job_key(realm, job), .causes = {cause}});
}

void pursue_livelihood(Realm& realm, PersonId who) {
    const Person& person = realm.person(who);
    std::uint16_t& idle_days = realm.citizen(who).idle_days;
    const bool is_idle = realm.is_adult(who) && realm.wage_of(who) == 0;
    idle_days = is_idle ? idle_days + (idle_days < std::numeric_limits<std::uint16_t>::max()) : 0;
    if (realm.is_confined(who))
        return;
    if (const SkillId skill = person.job ? realm.charter.skill_by_job[person.job.index] : SkillId())
        cognition::practise(realm.folk, who, skill, realm.spec.economy.work.practice_hours);
    Random random = realm.random("work", who);
    if (!person.is_protected_from(Fate::job_change) &&
        random.chance(weigh(realm, realm.charter.economy.looks, {who}) /
                      static_cast<float>(realm.days_in_year())))
        look_for_work(realm, who, random);
}

} // namespace kith::society
