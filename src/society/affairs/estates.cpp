#include "society/affairs/estates.hpp"

#include "society/affairs/annals.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/goals.hpp"
#include "society/affairs/money.hpp"
#include "society/affairs/politics.hpp"
#include "world/life/acting.hpp"

namespace kith::society {
namespace {

void retitle(Realm& realm, Handle& owner, PersonId next, std::uint16_t Citizen::*count) {
    if (const PersonId last = realm.world.people.find(owner))
        --(realm.citizen(last).*count);
    owner = realm.handle_of(next);
    if (next)
        ++(realm.citizen(next).*count);
}

/// The nearest degree of kin that has anyone in it.
std::vector<PersonId> heirs_of(const Realm& realm, PersonId who) {
    for (const Relation relation : {Relation::spouse, Relation::child, Relation::sibling, Relation::parent})
        if (std::vector<PersonId> heirs = family_of(realm, who, relation); !heirs.empty())
            return heirs;
    return {};
}

/// The heirs take turns. With none, it goes to someone who lives or works there.
void pass_on_titles(Realm& realm, PersonId who, std::span<const PersonId> heirs) {
    const Handle handle = realm.handle_of(who);
    std::size_t turn = 0;
    const auto next_owner = [&](const std::vector<PersonId>& there) {
        const auto other =
            std::ranges::find_if(there, [&](PersonId one) { return one != who && realm.is_adult(one); });
        return !heirs.empty() ? heirs[turn++ % heirs.size()] : other != there.end() ? *other : PersonId();
    };
    for (auto firm = realm.records.firms.begin();
         realm.citizen(who).firms > 0 && firm != realm.records.firms.end(); ++firm)
        if (firm->owner == handle)
            give_title(realm, *firm, next_owner(realm.staff_of(firm->place)));
    for (auto home = realm.records.homes.begin();
         realm.citizen(who).homes > 0 && home != realm.records.homes.end(); ++home)
        if (home->owner == handle)
            give_title(realm, *home, next_owner(realm.residents_of(home->place)));
}

void share_out_goods(Realm& realm, PersonId who, std::span<const PersonId> heirs, Account rest) {
    for (GoodId good(0); good.index < realm.world.pack.goods.size(); ++good.index) {
        for (std::size_t left = heirs.size(); left > 0; --left)
            hand_over(realm, good,
                      realm.world.ledger.balance(account_of(who), good) / static_cast<Amount>(left),
                      account_of(who), account_of(heirs[left - 1]));
        hand_over(realm, good, largest_transfer, account_of(who), rest);
    }
}

/// Word of it reaches their family, wherever they live. Returns its event.
Serial mourn(Realm& realm, PersonId who) {
    const FactKindId died = realm.world.rules.died;
    const Serial annal = fresh_annal_of(realm, who);
    if (!died)
        return annal;
    const psyche::LoreId lore = lore_of_new_fact(realm, died, who, {});
    const Fact fact = realm.folk.psyches.lore[lore].fact;
    inform(realm, family_of(realm, who), lore);
    realm.folk.psyches.lore.release(lore);
    return annal != 0 ? annal : annal_of(realm, fact, false);
}

void settle_estate(Realm& realm, PersonId who, Fate fate, std::span<const PersonId> heirs) {
    const Economy& economy = realm.charter.economy;
    // The shift that they are on is paid first.
    Situation self = settle(realm.world, who, realm.outbox);
    if (self.life.control == Control::own_mind)
        halt(realm.world, self);
    else
        commit(realm.world, self);
    const Serial annal = fate == Fate::death ? mourn(realm, who) : fresh_annal_of(realm, who);
    const Amount money = money_of(realm, account_of(who));
    if (fate == Fate::death && !heirs.empty() && money > 0)
        record(realm, {.kind = realm.charter[Notice::inherited],
                       .subject = heirs.front(),
                       .actor = who,
                       .detail = std::to_string(money),
                       .causes = {annal},
                       .others = {heirs.begin() + 1, heirs.end()}});
    if (economy.money)
        share_out_goods(realm, who, fate == Fate::death ? heirs : std::span<const PersonId>(),
                        fate == Fate::death ? economy.treasury : economy.to_outside);
    foster_children_of(realm, who, annal);
    vacate_offices(realm, who, annal);
}

} // namespace

void give_title(Realm& realm, Firm& firm, PersonId owner) {
    retitle(realm, firm.owner, owner, &Citizen::firms);
}

void give_title(Realm& realm, Home& home, PersonId owner) {
    retitle(realm, home.owner, owner, &Citizen::homes);
}

bool is_tenant(const Realm& realm, PersonId who) {
    const Home* home = realm.home_at(realm.home_of(who));
    for (PersonId kin = realm.person(who).next_kin; home != nullptr && realm.handle_of(kin) != home->owner;
         kin = realm.person(kin).next_kin)
        if (kin == who)
            return true;
    return false;
}

std::optional<Account> landlord_of(const Realm& realm, PersonId who) {
    if (!realm.charter.economy.money || !is_tenant(realm, who))
        return std::nullopt;
    const PersonId owner = realm.present(realm.home_at(realm.home_of(who))->owner);
    return owner ? account_of(owner) : realm.charter.economy.treasury;
}

bool can_buy_home(const Realm& realm, PersonId who) {
    if (!landlord_of(realm, who))
        return false;
    const PersonId owner = realm.present(realm.home_at(realm.home_of(who))->owner);
    return !owner || realm.home_of(owner) != realm.home_of(who);
}

void buy_home(Realm& realm, PersonId who, Amount price) {
    hand_over(realm, realm.charter.economy.money, price, account_of(who),
              landlord_of(realm, who).value_or(account_of(who)));
    give_title(realm, *realm.home_at(realm.home_of(who)), who);
}

void wind_up(Realm& realm, PersonId who, std::optional<Fate> fate) {
    Records& records = realm.records;
    const std::vector<PersonId> heirs = heirs_of(realm, who);
    drop_goal(realm, who);
    if (fate && realm.runs() && realm.world.people.lives[who.index].is_present())
        settle_estate(realm, who, *fate, heirs);
    pass_on_titles(realm, who, heirs);
    records.emigrants += fate == Fate::leaving;
    Citizen& citizen = realm.citizen(who);
    const Handle handle = realm.handle_of(who);
    records.departed.insert(std::ranges::lower_bound(records.departed, handle, {}, &Departed::who),
                            {handle, realm.world.people.names[who.index], std::move(citizen.kin),
                             citizen.born, records.day, citizen.gender, fate == Fate::death});
    citizen = {};
}

} // namespace kith::society
