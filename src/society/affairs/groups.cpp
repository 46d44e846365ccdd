#include "society/affairs/groups.hpp"

#include "cognition/foresight.hpp"
#include "mind/psyche/bonds.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/prompts.hpp"

#include <bit>

namespace kith::society {
namespace {

std::string key_of(const Realm& realm, GroupKindId kind) {
    return "society.groups." + realm.spec.groups[kind.index].name.text;
}

bool may_join(const Realm& realm, PersonId who) {
    return realm.is_free_agent(who) && realm.is_adult(who) && realm.citizen(who).group == 0 &&
           !realm.is_confined(who);
}

std::vector<PersonId> whom_to_ask(const Realm& realm, const GroupKind& kind, const Scene& scene) {
    constexpr std::size_t most_friends = 24;
    std::vector<PersonId> known = friends_of(realm, scene.me, most_friends);
    std::ranges::copy(family_of(realm, scene.me), std::back_inserter(known));
    if (kind.spec->asks_neighbours)
        std::ranges::copy(neighbours_of(realm, scene.me), std::back_inserter(known));
    std::vector<PersonId> asked;
    for (const PersonId who : known)
        if (who != scene.other && may_join(realm, who) && std::ranges::count(asked, who) == 0)
            asked.push_back(who);
    return asked;
}

bool is_of_size(const GroupKind& kind, std::uint32_t roster) {
    const auto size = static_cast<std::uint32_t>(std::popcount(roster));
    return size >= kind.spec->size[0] && size <= kind.spec->size[1];
}

/// Asks round. The first roster is the rules' own, and each further one turns one answer that wavered.
Proposal sound_out(const Realm& realm, GroupKindId id, const Scene& occasion) {
    constexpr std::size_t most_waverers = 4;
    const GroupKind& kind = realm.charter.groups[id.index];
    Proposal proposal{
        {.kind = id, .members = {{realm.handle_of(occasion.me)}}, .foe = realm.handle_of(occasion.other)}};
    std::vector<Member>& members = proposal.group.members;
    Scene scene{.other = occasion.me, .foe = occasion.other, .group_kind = id, .members = {occasion.me}};
    std::uint32_t roster = 1;
    std::vector<std::uint32_t> waverers;
    for (const PersonId who : whom_to_ask(realm, kind, occasion)) {
        if (scene.members.size() == kind.spec->size[1] || members.size() == largest_group)
            break;
        scene.me = who;
        const float willingness = weigh(realm, kind.accepts, scene);
        const bool wavers = std::abs(willingness) < kind.spec->wavers && waverers.size() < most_waverers;
        if (willingness <= 0 && !wavers)
            continue;
        const std::uint32_t bit = 1U << members.size();
        members.push_back({realm.handle_of(who), reasons_of(realm, kind.accepts, scene)});
        if (wavers)
            waverers.push_back(bit);
        if (willingness > 0) {
            roster |= bit;
            scene.members.push_back(who);
        }
    }
    proposal.rosters = {is_of_size(kind, roster) ? roster : 0};
    for (const std::uint32_t bit : waverers)
        if (is_of_size(kind, roster ^ bit))
            proposal.rosters.push_back(roster ^ bit);
    if (proposal.rosters.front() != 0)
        proposal.rosters.push_back(0);
    return proposal;
}

void form(Realm& realm, Group group, std::uint32_t roster) {
    const GroupKind& kind = realm.charter.groups[group.kind.index];
    for (std::size_t i = 0; i < group.members.size(); ++i)
        if (!may_join(realm, realm.present(group.members[i].who)))
            roster &= ~(1U << i);
    if ((roster & 1) == 0 || !is_of_size(kind, roster))
        return;
    for (std::size_t i = group.members.size(); i-- > 0;)
        if ((roster >> i & 1) == 0)
            group.members.erase(group.members.begin() + static_cast<std::ptrdiff_t>(i));
    group.number = ++realm.records.last_group;
    group.formed = realm.records.day;
    const Scene scene = scene_of(realm, group);
    for (const PersonId member : scene.members)
        realm.citizen(member).group = group.number;
    group.annal = record(realm, {.kind = kind.fact,
                                 .subject = scene.me,
                                 .actor = scene.foe,
                                 .causes = {group.annal},
                                 .others = {scene.members.begin() + 1, scene.members.end()},
                                 .why = group.members.front().why});
    realm.records.groups.push_back(std::move(group));
}

/// False if no adviser will be asked.
bool consult(Realm& realm, PersonId who, Proposal& proposal) {
    const World& world = realm.world;
    Advice& advice = realm.folk.advice;
    if (!advice.has_adviser || proposal.rosters.size() < 2 ||
        world.people.lives[who.index].tier > cognition::last_advised_tier)
        return false;
    const std::vector<Member>& members = proposal.group.members;
    const auto name_of = [&](const Member& member) { return world.people.names[row_in(member.who)]; };
    Request request{.kind = std::string(group_request),
                    .who = who,
                    .inputs = {{{"aim"}, key_of(realm, proposal.group.kind)}}};
    for (std::size_t i = 1; i < members.size(); ++i)
        request.inputs.push_back(
            {{"member " + std::to_string(i)}, name_of(members[i]) + ": " + members[i].why});
    for (const std::uint32_t roster : proposal.rosters) {
        std::string names;
        for (std::size_t i = 1; i < members.size(); ++i)
            if ((roster >> i & 1) != 0)
                names += (names.empty() ? "" : ", ") + name_of(members[i]);
        request.options.push_back(roster != 0 ? names : "nobody");
    }
    proposal.request = advice.asked;
    return advice.ask(std::move(request), realm.folk.advice_tuning, world.now);
}

void propose(Realm& realm, GroupKindId id, const Scene& occasion) {
    const Prompt& prompt = realm.charter.groups[id.index].prompt;
    Proposal proposal = sound_out(realm, id, occasion);
    if (proposal.rosters == std::vector{0U})
        return;
    const Grounds grounds = grounds_of(realm, prompt, occasion);
    proposal.group.annal = grounds.causes[0] != 0 ? grounds.causes[0] : grounds.causes[1];
    proposal.group.members.front().why = grounds.why;
    put_to_rest(realm, prompt, occasion.me);
    if (consult(realm, occasion.me, proposal))
        realm.records.proposals.push_back(std::move(proposal));
    else
        form(realm, std::move(proposal.group), proposal.rosters.front());
}

} // namespace

Scene scene_of(const Realm& realm, const Group& group) {
    Scene scene{.me = realm.present(group.members.front().who),
                .foe = realm.present(group.foe),
                .group_kind = group.kind,
                .group = group.number};
    for (const Member& member : group.members)
        if (const PersonId who = realm.present(member.who))
            scene.members.push_back(who);
    return scene;
}

void seek_company(Realm& realm, PersonId who) {
    const Scene alone{who};
    for (GroupKindId id(0); id.index < realm.charter.groups.size() && may_join(realm, who); ++id.index)
        if (const Prompt& prompt = realm.charter.groups[id.index].prompt; comes_up(realm, prompt, alone))
            if (const std::optional<Scene> occasion = find_occasion(realm, prompt, alone))
                return propose(realm, id, *occasion);
}

void tend_group(Realm& realm, Serial number) {
    Group& group = *realm.group_numbered(number);
    const GroupKind& kind = realm.charter.groups[group.kind.index];
    std::erase_if(group.members, [&](const Member& member) { return !realm.present(member.who); });
    if (group.members.empty())
        return disband(realm, number);
    Scene scene = scene_of(realm, group);
    const PersonId leader = scene.me;
    std::vector<std::pair<PersonId, std::string>> leavers;
    for (const PersonId member : scene.members) {
        // The leader weighs the next in line.
        scene.me = member;
        scene.other = member != leader ? leader : scene.members[1 % scene.members.size()];
        if (!holds(realm, kind.stays, scene))
            leavers.emplace_back(member, reasons_of(realm, kind.stays, scene));
    }
    if (group.members.size() - leavers.size() < kind.spec->size[0]) {
        record(realm, {.kind = realm.charter[Notice::group_fell_apart],
                       .subject = leader,
                       .detail = key_of(realm, group.kind),
                       .causes = {group.annal},
                       .why = leavers.empty() ? "" : leavers.front().second});
        return disband(realm, number);
    }
    for (auto& [member, why] : leavers) {
        const Handle handle = realm.handle_of(member);
        std::erase_if(group.members, [&](const Member& one) { return one.who == handle; });
        realm.citizen(member).group = 0;
        record(realm, {.kind = realm.charter[Notice::left_a_group],
                       .subject = member,
                       .detail = key_of(realm, group.kind),
                       .causes = {group.annal},
                       .why = std::move(why)});
    }
}

void disband(Realm& realm, Serial number) {
    const Group* group = realm.group_numbered(number);
    if (group == nullptr)
        return;
    for (const Member& member : group->members)
        if (const PersonId who = realm.world.people.find(member.who))
            realm.citizen(who).group = 0;
    realm.records.groups.erase(realm.records.groups.begin() + (group - realm.records.groups.data()));
}

void heed_advice(Realm& realm, const Request& request, const std::string& option) {
    std::vector<Proposal>& proposals = realm.records.proposals;
    const auto found = std::ranges::find(proposals, request.number, &Proposal::request);
    if (found == proposals.end())
        return;
    Proposal proposal = std::move(*found);
    proposals.erase(found);
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(request.options, option) - request.options.begin());
    if (realm.runs() && chosen < proposal.rosters.size())
        form(realm, std::move(proposal.group), proposal.rosters[chosen]);
}

void drop_stale_proposals(Realm& realm) {
    std::erase_if(realm.records.proposals, [&](const Proposal& proposal) {
        return std::ranges::count(realm.folk.advice.waiting, proposal.request, &Request::number) == 0;
    });
}

} // namespace kith::society
