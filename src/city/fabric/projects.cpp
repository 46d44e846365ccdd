#include "city/fabric/projects.hpp"

#include "city/fabric/decay.hpp"
#include "city/fabric/gangs.hpp"
#include "city/fabric/moving.hpp"
#include "city/fabric/networks.hpp"
#include "city/fabric/sites.hpp"
#include "society/affairs/annals.hpp"
#include "society/affairs/errands.hpp"
#include "society/affairs/estates.hpp"
#include "society/affairs/market.hpp"
#include "society/affairs/money.hpp"
#include "world/directing/props.hpp"
#include "world/state/doors.hpp"

#include <cmath>

namespace kith::fabric {
namespace {

using society::account_of;
using society::Realm;

Project* project_numbered(Borough& borough, Serial number) {
    return society::find_sorted(borough.records.projects, number, &Project::number);
}

const Works& works_of(const Borough& borough, const Project& project) {
    return borough.bylaws.works[project.kind.index];
}

Case case_of(const Borough& borough, const Project& project) {
    return {borough.row_of(project.place).value_or(0), borough.realm.present(project.client),
            works_of(borough, project).network};
}

Account site_of(const Project& project) {
    return {Account::Holder::place, project.place.index};
}

std::string detail_of(const Borough& borough, const Works& works) {
    return works.network ? "city.networks." + borough.spec.networks[*works.network].name.text : "";
}

std::vector<Labour> reckon(const Borough& borough, const Works& works, const Case& about) {
    constexpr float most = 1e8F;
    std::vector<Labour> stages;
    for (const Stage& stage : works.stages) {
        Labour& labour =
            stages.emplace_back(Labour{std::clamp(weigh(borough, stage.hours, about), 0.0F, most)});
        for (const auto& [good, amount] : stage.materials)
            add_to(labour.materials, good,
                   std::llround(std::clamp(weigh(borough, amount, about), 0.0F, most)));
    }
    return stages;
}

/// At today's prices and wage.
float cost_of(const Borough& borough, std::span<const Labour> stages, const Case& about) {
    const std::vector<society::Ware>& wares = borough.realm.records.wares;
    float cost = 0;
    for (const Labour& stage : stages) {
        cost += stage.hours * weigh(borough, borough.bylaws.wage, {about.row});
        for (const auto& [good, amount] : stage.materials)
            cost += static_cast<float>(amount) * std::ranges::find(wares, good, &society::Ware::good)->price;
    }
    return cost;
}

bool has_materials(const Project& project) {
    return std::ranges::all_of(project.stages[project.stage].materials, [&](const Load& load) {
        return amount_in(project.on_site, load.good) >= load.amount;
    });
}

void buy_materials(Borough& borough, Project& project) {
    Realm& realm = borough.realm;
    const Account purse = purse_of(borough, project);
    const Amount before = money_of(realm, purse);
    for (const auto& [good, amount] : project.stages[project.stage].materials)
        if (const Amount lacking = amount - amount_in(project.on_site, good); lacking > 0) {
            buy_from_market(realm, purse, good,
                            std::max<Amount>(lacking - borough.world.ledger.balance(purse, good), 0));
            deliver(borough, project, purse, good, lacking);
        }
    project.cost += before - money_of(realm, purse);
}

Project wind_up(Borough& borough, Project& listed) {
    std::vector<Project>& projects = borough.records.projects;
    const auto place = projects.begin() + (&listed - projects.data());
    Project project = std::move(listed);
    projects.erase(place);
    clear_site(borough, project);
    return project;
}

void finish(Borough& borough, Project& listed) {
    const Case about = case_of(borough, listed);
    const Project project = wind_up(borough, listed);
    const Works& works = works_of(borough, project);
    const float condition = share_of(borough, works.condition, about);
    ++borough.records.totals.finished[project.kind.index];
    record(borough.realm, {.kind = works.done,
                           .subject = about.me,
                           .place = project.place,
                           .detail = detail_of(borough, works),
                           .causes = {project.annal}});
    if (works.network) {
        mend_line(borough, *works.network, about.row, condition);
        return flow(borough);
    }
    if (works.spec->aim == Aim::build)
        open_building(borough, about.row, works);
    if (society::Home* home = borough.realm.home_at(project.place);
        home != nullptr && works.spec->aim == Aim::build)
        give_title(borough.realm, *home, about.me);
    Building& building = borough[about.row];
    building.grade = share_of(borough, works.grade, about);
    building.empty_days = 0;
    building.annal = 0;
    building.harm = 0;
    set_condition(borough, about.row, condition);
}

/// An investor pays what they can of its price.
void take_over(Borough& borough, const Works& works, const Case& about) {
    Realm& realm = borough.realm;
    society::Home* home = realm.home_at(borough[about.row].place);
    const PersonId owner = borough.owner_of(about.row);
    if (home == nullptr || !about.me || about.me == owner)
        return;
    hand_over(realm, realm.charter.economy.money,
              std::llround(std::clamp(weigh(borough, works.price, about), 0.0F, 1e9F)), account_of(about.me),
              owner ? account_of(owner) : realm.charter.economy.treasury);
    give_title(realm, *home, about.me);
}

void enter_stage(Borough& borough, Project& project) {
    const WorksSpec& spec = *works_of(borough, project).spec;
    if (spec.aim == Aim::build && project.stage < spec.stages.size() &&
        spec.stages[project.stage].value.is_solid)
        raise_walls(borough, case_of(borough, project).row, spec);
    buy_materials(borough, project);
}

void build_in(Borough& borough, Project& project) {
    for (const auto& [good, amount] : project.stages[project.stage].materials) {
        const Amount used = hand_over(borough.realm, good, amount, site_of(project),
                                      borough.bylaws.built_in.value_or(borough.realm.charter.economy.used));
        add_to(project.on_site, good, -amount);
        add_to(project.used, good, used);
        add_to(borough.records.totals.used, good, used);
    }
}

Amount wage_of(const Borough& borough, Row row, PersonId who) {
    return std::llround(std::clamp(weigh(borough, borough.bylaws.wage, {row, who}), 0.0F, 1e9F));
}

/// Those who cannot be paid do nothing. Returns the hours worked.
float pay_crew(Borough& borough, Project& project, Row row) {
    float hours = 0;
    for (const PersonId who : those_at_work(borough, borough.bylaws.builders, project.place, project.crew)) {
        const Amount wage = wage_of(borough, row, who);
        if (money_of(borough.realm, purse_of(borough, project)) < wage)
            break;
        hand_over(borough.realm, borough.realm.charter.economy.money, wage, purse_of(borough, project),
                  account_of(who));
        project.cost += wage;
        borough.records.totals.wages += wage;
        ++hours;
    }
    return hours;
}

/// For a shift that begins on the next hour, and is no longer than the work that is left.
void hire_crew(Borough& borough, Project& project, Row row) {
    Realm& realm = borough.realm;
    const Muster& muster = borough.bylaws.builders;
    buy_materials(borough, project);
    if (!has_materials(project) || money_of(realm, purse_of(borough, project)) < wage_of(borough, row, {}))
        return;
    float hours_left = -project.hours;
    for (const Labour& stage : std::span(project.stages).subspan(project.stage))
        hours_left += stage.hours;
    const Minute from = realm.minute() - realm.minute() % 60 + 60;
    const Minute to = from + Minute{60} * borough.spec.crews.hours;
    const auto wanted = static_cast<std::size_t>(std::clamp(
        std::ceil(hours_left / 2), 1.0F, static_cast<float>(works_of(borough, project).spec->crew)));
    for (const PersonId who : volunteers_for(borough, muster, row, std::exchange(project.crew, {}), wanted)) {
        send_on_errand(realm, who, project.place, muster.action, from, to);
        project.crew.push_back(realm.handle_of(who));
    }
    if (!project.crew.empty())
        project.shift_ends = borough.world.rules.clock.tick_at(to - 30, borough.world.now);
}

void give_up(Borough& borough, Project& project) {
    const Row row = case_of(borough, project).row;
    wind_up(borough, project);
    borough.publish(row);
}

void lose_patience(Borough& borough, Project& project) {
    if (const WorksSpec& spec = *works_of(borough, project).spec; spec.aim != Aim::alter || spec.empties)
        project.client = no_handle;
    else
        give_up(borough, project);
}

void tend(Borough& borough, Serial number) {
    Project& project = *project_numbered(borough, number);
    const Case about = case_of(borough, project);
    const CrewsSpec& crews = borough.spec.crews;
    if (borough.fire_at(about.row) != nullptr)
        return dismiss(borough, borough.bylaws.builders, project.place, project.crew);
    if (is_overtaken(borough, project)) {
        give_up(borough, project);
    } else if (borough.world.now <= project.shift_ends) {
        add_hours(borough, number, pay_crew(borough, project, about.row));
    } else if (borough.records.day - project.last_worked > static_cast<Day>(crews.patience_days)) {
        project.last_worked = borough.records.day;
        lose_patience(borough, project);
    } else if ((borough.realm.minute() / 60 + 1) % 24 == crews.from_hour ||
               weigh(borough, works_of(borough, project).urgent, about) > 0) {
        hire_crew(borough, project, about.row);
    }
}

std::size_t count_sites(const Borough& borough) {
    return std::ranges::count_if(borough.records.projects, [&](const Project& one) {
        return works_of(borough, one).spec->aim == Aim::build;
    });
}

} // namespace

Account purse_of(const Borough& borough, const Project& project) {
    const PersonId client = borough.realm.present(project.client);
    return client ? account_of(client) : borough.realm.charter.economy.treasury;
}

std::string obstacle_to(const Borough& borough, WorksId kind, Row row) {
    const Works& works = borough.bylaws.works[kind.index];
    if (!works.is_possible)
        return "the pack has removed what they build or mend; order others";
    if (borough.records.projects.size() >= borough.spec.most_projects)
        return "too many projects are under way; raise 'city.most_projects'";
    if (works.spec->aim == Aim::build)
        return !can_be_carved(borough.world)
                   ? "nothing can be built on a streamed level; remove 'streaming' from the pack"
               : borough.world.ways.structures.size() + count_sites(borough) + 64 >= most_ways
                   ? "as many buildings have been put up as the navmesh can hold; build no more"
                   : "";
    if (works.spec->aim == Aim::alter && !borough.has_roof(row))
        return "it has no roof, and so no condition to alter; name a building";
    if (works.spec->aim == Aim::alter && borough.is_held && borough.is_held(borough[row].place))
        return "a gang holds it against the law; wait until the siege is over";
    return borough.project_at(row, works.network) != nullptr
               ? "works are under way there already; wait until they are done"
           : borough.fire_at(row) != nullptr ? "it is on fire; put that out first"
                                             : "";
}

PersonId client_for(const Borough& borough, WorksId kind, Row row) {
    constexpr int few = 24;
    const Realm& realm = borough.realm;
    const Client client = borough.bylaws.works[kind.index].spec->client;
    if (client != Client::investor)
        return client == Client::owner ? borough.owner_of(row) : PersonId();
    Random random = borough.random("investors", row);
    PersonId richest;
    for (int i = 0; i < few && borough.world.people.size() > 0; ++i)
        if (const PersonId who(random.below(borough.world.people.size()));
            realm.is_free_agent(who) && realm.is_adult(who) &&
            (!richest || money_of(realm, account_of(who)) > money_of(realm, account_of(richest))) &&
            std::ranges::count(borough.records.projects, realm.handle_of(who), &Project::client) == 0)
            richest = who;
    return richest;
}

const Project* begin_works(Borough& borough, WorksId kind, const Case& about, std::string why) {
    const Works& works = borough.bylaws.works[kind.index];
    const WorksSpec& spec = *works.spec;
    Records& records = borough.records;
    Project project{.kind = kind,
                    .client = borough.realm.handle_of(about.me),
                    .stages = reckon(borough, works, about),
                    .began = records.day,
                    .last_worked = records.day};
    Row row = about.row;
    if (spec.aim == Aim::build) {
        const std::optional<Lot> lot = find_lot(borough, row, {spec.size_m[0], spec.size_m[1]});
        if (!lot)
            return nullptr;
        stake_out(borough, row, spec, *lot);
        row = static_cast<Row>(records.buildings.size() - 1);
        project.scaffold = put_up_scaffold(borough, row, spec.crew);
    }
    project.number = ++records.last_project;
    project.place = borough[row].place;
    project.condition = borough[row].condition;
    project.annal =
        record(borough.realm,
               {.kind = works.begun,
                .subject = about.me,
                .place = project.place,
                .detail = detail_of(borough, works),
                .causes = {works.network ? borough.line(*works.network, row).annal : borough[row].annal},
                .why = std::move(why)});
    Project& listed = records.projects.emplace_back(std::move(project));
    borough.publish(row);
    if (spec.client == Client::investor && spec.aim == Aim::alter)
        take_over(borough, works, about);
    if (spec.empties && spec.aim == Aim::alter)
        displace(borough, row, listed.annal);
    enter_stage(borough, listed);
    return &listed;
}

void consider_works(Borough& borough, Row row, std::optional<std::size_t> only_network) {
    constexpr float hours_per_day = 24;
    Random random = borough.random("works", row);
    for (WorksId kind(0); kind.index < borough.bylaws.works.size(); ++kind.index) {
        const Works& works = borough.bylaws.works[kind.index];
        Case about{.row = row, .network = works.network};
        if ((only_network && works.network != only_network) ||
            !borough.comes_up(weigh(borough, works.per_year, about) / (only_network ? hours_per_day : 1),
                              random) ||
            !obstacle_to(borough, kind, row).empty() ||
            (works.spec->aim == Aim::build && count_sites(borough) >= borough.spec.most_sites))
            continue;
        about.me = client_for(borough, kind, row);
        about.cost =
            cost_of(borough, reckon(borough, works, about), about) + weigh(borough, works.price, about);
        if ((about.me ? borough.realm.is_free_agent(about.me) : works.spec->client != Client::investor) &&
            weigh(borough, works.when, about) > 0)
            begin_works(borough, kind, about, reasons_of(borough, works.per_year, about));
    }
}

void work_an_hour(Borough& borough) {
    std::vector<Serial> numbers;
    for (const Project& project : borough.records.projects)
        numbers.push_back(project.number);
    for (const Serial number : numbers)
        tend(borough, number);
}

void clear_site(Borough& borough, const Project& project) {
    dismiss(borough, borough.bylaws.builders, project.place, project.crew);
    for (const auto& [good, amount] : project.on_site)
        hand_over(borough.realm, good, amount, site_of(project), purse_of(borough, project));
    const Places& places = borough.world.places;
    if (project.scaffold && places[project.scaffold].kind && places[project.scaffold].venue == project.place)
        remove_object(borough.world, project.scaffold, borough.outbox);
}

bool is_overtaken(const Borough& borough, const Project& project) {
    constexpr float much_worse = 0.2F;
    return works_of(borough, project).spec->aim == Aim::alter &&
           borough[case_of(borough, project).row].condition < project.condition - much_worse;
}

Amount still_needed(const Project& project, GoodId good) {
    Amount needed = -amount_in(project.on_site, good);
    for (const Labour& stage : std::span(project.stages).subspan(project.stage))
        needed += amount_in(stage.materials, good);
    return std::max<Amount>(needed, 0);
}

Amount deliver(Borough& borough, Project& project, Account from, GoodId good, Amount amount) {
    const Amount given = hand_over(borough.realm, good, amount, from, site_of(project));
    add_to(project.on_site, good, given);
    return given;
}

float add_hours(Borough& borough, Serial number, float hours) {
    Project& project = *project_numbered(borough, number);
    float used = 0;
    while (has_materials(project)) {
        const float wanted = project.stages[project.stage].hours - project.hours;
        const float spent = std::clamp(wanted, 0.0F, hours - used);
        used += spent;
        borough.records.totals.hours += spent;
        project.hours += spent;
        project.last_worked = spent > 0 ? borough.records.day : project.last_worked;
        if (spent < wanted)
            return used;
        build_in(borough, project);
        project.hours = 0;
        if (++project.stage == project.stages.size()) {
            finish(borough, project);
            return used;
        }
        enter_stage(borough, project);
    }
    // Nobody is kept standing about for want of materials.
    dismiss(borough, borough.bylaws.builders, project.place, project.crew);
    return used;
}

} // namespace kith::fabric
