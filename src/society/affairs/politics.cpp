#include "society/affairs/politics.hpp"

#include "society/affairs/annals.hpp"
#include "society/affairs/families.hpp"

namespace kith::society {
namespace {

constexpr Day days_between_reckonings = 7;
constexpr std::size_t most_candidates = 4;

std::span<float> opinions_of(Realm& realm, PersonId who) {
    const std::size_t policies = realm.charter.feelings.size();
    return std::span(realm.records.opinions).subspan(who.index * policies, policies);
}

std::string office_key(const Realm& realm, std::size_t office) {
    return "society.offices." + realm.spec.politics.offices[office].name.text;
}

void make_up_mind(Realm& realm, PersonId who) {
    constexpr float strongest = 100;
    const Scene scene{who};
    const PoliticsSpec& spec = realm.spec.politics;
    const float pace = realm.records.day == 0 ? 1 : days_between_reckonings / spec.opinion_days;
    for (std::size_t i = 0; float& opinion : opinions_of(realm, who))
        opinion = std::clamp(
            opinion + (std::clamp(weigh(realm, realm.charter.feelings[i++], scene), -strongest, strongest) -
                       opinion) *
                          pace,
            -strongest, strongest);
    const FactionId own = std::exchange(realm.citizen(who).faction, {});
    float most = 0;
    for (FactionId id(0); id.index < realm.charter.factions.size(); ++id.index)
        if (const float appeal =
                weigh(realm, realm.charter.factions[id.index].appeal, scene) + (id == own ? spec.loyalty : 0);
            appeal > most) {
            most = appeal;
            realm.citizen(who).faction = id;
        }
}

void stand(Realm& realm, std::size_t index, PersonId who) {
    std::vector<Candidate>& candidates = realm.records.offices[index].value.candidates;
    const Candidate own{realm.handle_of(who), realm.citizen(who).faction,
                        weigh(realm, realm.charter.offices[index].stands, {who})};
    if (own.claim <= 0)
        return;
    const auto rival = std::ranges::find(candidates, own.faction, &Candidate::faction);
    if (rival == candidates.end())
        candidates.push_back(own);
    else if (own.claim > rival->claim)
        *rival = own;
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::claim);
    candidates.resize(std::min(candidates.size(), most_candidates));
}

void vote(Realm& realm, std::size_t index, PersonId who) {
    Candidate* chosen = nullptr;
    float most = 0;
    for (Candidate& candidate : realm.records.offices[index].value.candidates)
        if (const PersonId other = realm.present(candidate.who))
            if (const float liking = weigh(realm, realm.charter.offices[index].votes, {who, other});
                liking > most) {
                most = liking;
                chosen = &candidate;
            }
    if (chosen != nullptr)
        ++chosen->votes;
}

void set_policies(Realm& realm, PersonId ruler, Serial cause) {
    const FactionId faction = realm.citizen(ruler).faction;
    if (!faction)
        return;
    for (const auto& [index, wanted] : realm.charter.factions[faction.index].policies) {
        Entry<float>& policy = realm.records.policies[index];
        const float value = std::clamp(weigh(realm, wanted, {ruler}), -1e9F, 1e9F);
        if (value != policy.value)
            record(
                realm,
                {.kind = realm.charter[value > policy.value ? Notice::policy_raised : Notice::policy_lowered],
                 .subject = ruler,
                 .detail = "society.policies." + policy.name.text,
                 .causes = {cause}});
        policy.value = value;
    }
    realm.publish();
}

void end_campaign(Realm& realm, std::size_t index) {
    Office& office = realm.records.offices[index].value;
    std::erase_if(office.candidates, [&](const Candidate& one) { return !realm.present(one.who); });
    office.campaign = Campaign::none;
    if (office.candidates.empty())
        return;
    std::ranges::stable_sort(office.candidates, std::greater(), &Candidate::votes);
    const PersonId winner = realm.present(office.candidates.front().who);
    const bool is_elected = realm.spec.politics.offices[index].value.by == Filling::election;
    Serial cause = office.holder == no_handle ? office.annal : 0;
    if (const PersonId last = realm.present(office.holder);
        last && last != winner && std::ranges::count(office.candidates, office.holder, &Candidate::who) > 0)
        cause = record(realm, {.kind = realm.charter[Notice::lost_an_election],
                               .subject = last,
                               .actor = winner,
                               .detail = office_key(realm, index)});
    install(realm, index, winner, realm.charter[is_elected ? Notice::elected : Notice::succeeded], cause);
}

PersonId heir_to(const Realm& realm, PersonId who) {
    for (const Relation relation : {Relation::child, Relation::spouse, Relation::sibling})
        for (const PersonId heir : family_of(realm, who, relation))
            if (realm.is_adult(heir) && realm.is_free_agent(heir))
                return heir;
    return {};
}

} // namespace

PersonId ruler_of(const Realm& realm) {
    for (std::size_t i = 0; i < realm.records.offices.size(); ++i)
        if (realm.spec.politics.offices[i].value.rules)
            return realm.present(realm.records.offices[i].value.holder);
    return {};
}

bool holds_office(const Realm& realm, PersonId who) {
    return std::ranges::any_of(realm.records.offices, [&](const Entry<Office>& office) {
        return office.value.holder == realm.handle_of(who);
    });
}

bool sides_with_ruler(const Realm& realm, PersonId who) {
    const PersonId ruler = ruler_of(realm);
    return ruler && realm.citizen(who).faction == realm.citizen(ruler).faction;
}

float approval_of(const Realm& realm, PersonId who) {
    const std::size_t policies = realm.charter.feelings.size();
    float mean = 0;
    for (const float opinion : std::span(realm.records.opinions).subspan(who.index * policies, policies))
        mean += opinion / static_cast<float>(policies);
    return mean;
}

void take_part(Realm& realm, PersonId who) {
    if (realm.records.day == 0 || (realm.records.day + who.index) % days_between_reckonings == 0)
        make_up_mind(realm, who);
    for (std::size_t i = 0; i < realm.records.offices.size() && !realm.is_confined(who); ++i) {
        const Campaign campaign = realm.records.offices[i].value.campaign;
        if (campaign == Campaign::nominating)
            stand(realm, i, who);
        else if (campaign == Campaign::voting)
            vote(realm, i, who);
    }
}

void govern(Realm& realm) {
    for (std::size_t i = 0; i < realm.records.offices.size(); ++i) {
        Office& office = realm.records.offices[i].value;
        const OfficeSpec& spec = realm.spec.politics.offices[i].value;
        const bool has_run_out =
            spec.term_years > 0 && static_cast<float>(realm.records.day - office.since) >=
                                       spec.term_years * static_cast<float>(realm.days_in_year());
        if (office.campaign == Campaign::nominating && spec.by == Filling::election) {
            office.campaign = Campaign::voting;
        } else if (office.campaign != Campaign::none) {
            end_campaign(realm, i);
        } else if (has_run_out || !realm.present(office.holder)) {
            office.campaign = Campaign::nominating;
            office.candidates.clear();
        }
    }
}

void install(Realm& realm, std::size_t index, PersonId who, FactKindId fact, Serial cause) {
    Office& office = realm.records.offices[index].value;
    office.holder = realm.handle_of(who);
    office.since = realm.records.day;
    office.campaign = Campaign::none;
    office.annal =
        record(realm, {.kind = fact, .subject = who, .detail = office_key(realm, index), .causes = {cause}});
    if (realm.spec.politics.offices[index].value.rules)
        set_policies(realm, who, office.annal);
}

void vacate_offices(Realm& realm, PersonId who, Serial cause) {
    for (std::size_t i = 0; i < realm.records.offices.size(); ++i) {
        Office& office = realm.records.offices[i].value;
        if (office.holder != realm.handle_of(who))
            continue;
        office.holder = no_handle;
        office.annal = cause;
        if (const PersonId heir = realm.spec.politics.offices[i].value.by == Filling::succession
                                      ? heir_to(realm, who)
                                      : PersonId())
            install(realm, i, heir, realm.charter[Notice::succeeded], cause);
    }
}

} // namespace kith::society
