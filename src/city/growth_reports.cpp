/// The city as a whole, and one building with its reasons.
#include "city/growth_reports.hpp"

#include "city/fabric/fires.hpp"
#include "city/fabric/gangs.hpp"
#include "city/fabric/projects.hpp"
#include "society/reports.hpp"

namespace kith::fabric {
namespace {

using cognition::Named;

Table<Amount> by_name(const Borough& borough, std::span<const Load> loads) {
    Table<Amount> table;
    for (const auto& [good, amount] : loads)
        table.push_back({borough.world.pack.goods[good.index].name, amount});
    return table;
}

std::vector<Named> all_named(const Borough& borough, std::span<const PersonId> people) {
    std::vector<Named> names;
    for (const PersonId who : people)
        names.push_back({borough.realm.handle_of(who), borough.world.people.names[who.index]});
    return names;
}

struct ProjectLine {
    Serial number = 0;
    std::string works;
    PlaceId place;
    std::string name;
    std::optional<Named> client;
    std::string stage;
    float progress = 0;
    float hours_left = 0;
    Day days = 0;
    Amount cost = 0;
    Table<Amount> needs;
    Table<Amount> on_site;
    Table<Amount> used;
    std::vector<Named> at_work;
    Serial event = 0;
};

void describe(Fields<ProjectLine>& fields) {
    fields.add("number", &ProjectLine::number, "From 1.");
    fields.add("works", &ProjectLine::works, "Its kind.");
    fields.add("place", &ProjectLine::place, "The number of its site.");
    fields.add("name", &ProjectLine::name, "And its name.");
    fields.add("client", &ProjectLine::client, "None for the town.");
    fields.add("stage", &ProjectLine::stage, "That it has come to.");
    fields.add("progress", &ProjectLine::progress, "The share of all its hours that has been worked.");
    fields.add("hours_left", &ProjectLine::hours_left, "Of one person's work.");
    fields.add("days", &ProjectLine::days, "Since it began.");
    fields.add("cost", &ProjectLine::cost, "So far.");
    fields.add("needs", &ProjectLine::needs, "Materials that have yet to come.");
    fields.add("on_site", &ProjectLine::on_site, "Those that wait there.");
    fields.add("used", &ProjectLine::used, "Those that have been built in.");
    fields.add("at_work", &ProjectLine::at_work, "Who is, just now.");
    fields.add("event", &ProjectLine::event, "In the chronicle, that it began with or came of; or 0.");
}

ProjectLine line_of(const Borough& borough, const Project& project) {
    float done = project.hours;
    float all = 0;
    std::vector<Load> needs;
    for (std::size_t i = 0; i < project.stages.size(); ++i) {
        done += i < project.stage ? project.stages[i].hours : 0;
        all += project.stages[i].hours;
        for (const Load& load : project.stages[i].materials)
            add_to(needs, load.good, still_needed(project, load.good) - amount_in(needs, load.good));
    }
    return {project.number,
            borough.spec.works[project.kind.index].name.text,
            project.place,
            borough.world.places[project.place].name,
            named(borough.realm, project.client),
            stage_of(borough, project),
            all > 0 ? done / all : 0,
            all - done,
            borough.records.day - project.began,
            project.cost,
            by_name(borough, needs),
            by_name(borough, project.on_site),
            by_name(borough, project.used),
            all_named(borough, those_at_work(borough, borough.bylaws.builders, project.place, project.crew)),
            project.annal};
}

struct FireLine {
    PlaceId place;
    std::string name;
    float heat = 0;
    std::vector<Named> hands;
};

void describe(Fields<FireLine>& fields) {
    fields.add("place", &FireLine::place, "Its number.");
    fields.add("name", &FireLine::name, "And its name.");
    fields.add("heat", &FireLine::heat, "From 0 to 1.");
    fields.add("hands", &FireLine::hands, "Who is fighting it.");
}

FireLine line_of(const Borough& borough, const Fire& fire) {
    return {fire.place, borough.world.places[fire.place].name, fire.heat,
            all_named(borough, hands_at(borough, fire))};
}

struct NetworkLine {
    float supply = 0;
    float condition = 0;
    float load = 0;
    float capacity = 0;
    std::uint32_t broken = 0;
    std::uint32_t overloaded = 0;
};

void describe(Fields<NetworkLine>& fields) {
    fields.add("supply", &NetworkLine::supply, "The mean share that gets through to a place.");
    fields.add("condition", &NetworkLine::condition, "The mean of its lines.");
    fields.add("load", &NetworkLine::load, "On its sources.");
    fields.add("capacity", &NetworkLine::capacity, "Of those.");
    fields.add("broken", &NetworkLine::broken, "How many lines are.");
    fields.add("overloaded", &NetworkLine::overloaded, "Likewise.");
}

NetworkLine line_of(std::span<const Line> lines) {
    NetworkLine sum;
    double supply = 0;
    double condition = 0;
    for (Row row = 0; const Line& line : lines) {
        supply += line.supply;
        condition += line.condition;
        sum.load += line.parent == row ? line.load : 0;
        sum.capacity += line.parent == row++ ? line.capacity : 0;
        sum.broken += line.is_broken;
        sum.overloaded += line.load > line.capacity;
    }
    const auto count = static_cast<double>(std::max<std::size_t>(lines.size(), 1));
    sum.supply = static_cast<float>(supply / count);
    sum.condition = static_cast<float>(condition / count);
    return sum;
}

struct CityReport {
    std::uint32_t buildings = 0;
    std::uint32_t built = 0;
    std::uint32_t empty = 0;
    std::uint32_t squatted = 0;
    float value = 0;
    float condition = 0;
    float grade = 0;
    Table<std::uint32_t> states;
    Table<NetworkLine> networks;
    std::vector<ProjectLine> projects;
    std::vector<FireLine> fires;
    Table<std::uint32_t> finished;
    Table<Amount> used;
    Amount wages = 0;
    double hours = 0;
    std::uint32_t fires_ever = 0;
    double burnt = 0;
    std::uint32_t breaks = 0;
};

void describe(Fields<CityReport>& fields) {
    fields.add("buildings", &CityReport::buildings, "Those with roofs.");
    fields.add("built", &CityReport::built, "Of them, since the world was made.");
    fields.add("empty", &CityReport::empty, "Homes with nobody, and firms that are shut.");
    fields.add("squatted", &CityReport::squatted, "How many are.");
    fields.add("value", &CityReport::value, "Their mean.");
    fields.add("condition", &CityReport::condition, "Likewise.");
    fields.add("grade", &CityReport::grade, "Likewise.");
    fields.add("states", &CityReport::states, "How many are in each.");
    fields.add("networks", &CityReport::networks, "By name.");
    fields.add("projects", &CityReport::projects, "Those under way.");
    fields.add("fires", &CityReport::fires, "Those that burn.");
    fields.add("finished", &CityReport::finished,
               "Projects, by kind. This and the rest are since the city was founded.");
    fields.add("used", &CityReport::used, "Materials that have been built in.");
    fields.add("wages", &CityReport::wages, "Paid to crews.");
    fields.add("hours", &CityReport::hours, "Worked on site.");
    fields.add("fires_ever", &CityReport::fires_ever, "Buildings that have caught fire.");
    fields.add("burnt", &CityReport::burnt, "The condition that those lost.");
    fields.add("breaks", &CityReport::breaks, "Of lines.");
}

void count_buildings(const Borough& borough, CityReport& report) {
    for (const Entry<StateSpec>& state : borough.spec.buildings.states)
        report.states.push_back({state.name, 0});
    for (Row row = 0; const Building& building : borough.records.buildings) {
        if (!borough.has_roof(row++))
            continue;
        const auto count = static_cast<float>(++report.buildings);
        report.built += !building.lot.empty();
        report.empty += building.empty_days > 0;
        report.squatted += building.is_squatted;
        report.value += (building.value - report.value) / count;
        report.condition += (building.condition - report.condition) / count;
        report.grade += (building.grade - report.grade) / count;
        if (!report.states.empty())
            ++report.states[borough.state_of(row - 1)].value;
    }
}

Reply city(const Borough& borough, Arguments) {
    const Records& records = borough.records;
    const Totals& totals = records.totals;
    CityReport report{.used = by_name(borough, totals.used),
                      .wages = totals.wages,
                      .hours = totals.hours,
                      .fires_ever = totals.fires,
                      .burnt = totals.burnt,
                      .breaks = totals.breaks};
    count_buildings(borough, report);
    for (const auto& [name, lines] : records.networks)
        report.networks.push_back({name, line_of(lines)});
    for (const Project& project : records.projects)
        report.projects.push_back(line_of(borough, project));
    for (const Fire& fire : records.fires)
        report.fires.push_back(line_of(borough, fire));
    for (const Entry<WorksSpec>& works : borough.spec.works)
        report.finished.push_back({works.name, totals.finished[report.finished.size()]});
    return Reply::of(std::move(report));
}

struct SupplyLine {
    float supply = 0;
    std::optional<std::string> from;
    float condition = 0;
    float load = 0;
    float capacity = 0;
    bool is_broken = false;
    std::optional<std::string> held_up_at;
};

void describe(Fields<SupplyLine>& fields) {
    fields.add("supply", &SupplyLine::supply, "The share that gets through.");
    fields.add("from", &SupplyLine::from, "The place that its line comes from; none at a source.");
    fields.add("condition", &SupplyLine::condition, "Of that line, as are the next three.");
    fields.add("load", &SupplyLine::load, "With all that lies beyond.");
    fields.add("capacity", &SupplyLine::capacity, "The most that it carries.");
    fields.add("broken", &SupplyLine::is_broken, "Whether it carries nothing.");
    fields.add("held_up_at", &SupplyLine::held_up_at,
               "The place whose line or plant is why not all gets through.");
}

SupplyLine supply_at(const Borough& borough, std::size_t network, Row row) {
    const Line& line = borough.line(network, row);
    SupplyLine report{line.supply, {}, line.condition, line.load, line.capacity, line.is_broken};
    if (line.parent != row)
        report.from = borough.place_of(line.parent).name;
    if (line.supply < 1 && borough.bylaws.networks[network].spec->passing == Passing::least) {
        Row fault = row;
        for (Row next = line.parent; next != fault && borough.line(network, next).supply <= line.supply;
             next = borough.line(network, fault).parent)
            fault = next;
        report.held_up_at = borough.place_of(fault).name;
    }
    return report;
}

struct BuildingReport {
    PlaceId place;
    std::string name;
    std::optional<Named> owner;
    float value = 0;
    std::string why_value;
    float condition = 0;
    float decay = 0;
    std::string why_decay;
    std::optional<std::string> state;
    Fitness fitness = Fitness::fit;
    float grade = 0;
    std::uint32_t empty_days = 0;
    bool is_squatted = false;
    float sight = 1;
    float harm = 0;
    Table<SupplyLine> networks;
    std::vector<ProjectLine> projects;
    std::optional<FireLine> fire;
    Serial event = 0;
};

void describe(Fields<BuildingReport>& fields) {
    fields.add("place", &BuildingReport::place, "Its number.");
    fields.add("name", &BuildingReport::name, "And its name.");
    fields.add("owner", &BuildingReport::owner, "None for the town.");
    fields.add("value", &BuildingReport::value, "Of its land.");
    fields.add("why_value", &BuildingReport::why_value, "What that goes by.");
    fields.add("condition", &BuildingReport::condition, "From 0 to 1.");
    fields.add("decay", &BuildingReport::decay, "What it would lose of that in a year.");
    fields.add("why_decay", &BuildingReport::why_decay, "What that goes by.");
    fields.add("state", &BuildingReport::state, "Of decay; none if it has no roof.");
    fields.add("fitness", &BuildingReport::fitness, "To be moved into, or used.");
    fields.add("grade", &BuildingReport::grade, "How fine it is.");
    fields.add("empty_days", &BuildingReport::empty_days, "Since anyone lived or traded there.");
    fields.add("squatted", &BuildingReport::is_squatted, "Whether squatters have it.");
    fields.add("harm", &BuildingReport::harm,
               "The condition that fighting has cost it, until that is made good.");
    fields.add("sight", &BuildingReport::sight, "How far one sees there just now, as a share of the usual.");
    fields.add("networks", &BuildingReport::networks, "By name.");
    fields.add("projects", &BuildingReport::projects, "At it, or at its lines.");
    fields.add("fire", &BuildingReport::fire, "If it burns.");
    fields.add("event", &BuildingReport::event, "In the chronicle, that last befell it; or 0.");
}

Reply building(const Borough& borough, Arguments arguments) {
    Lookup find(borough.world);
    const Row row = find_building(borough, arguments[0], find);
    if (find.failure())
        return *find.failure();
    const Bylaws& bylaws = borough.bylaws;
    const Building& own = borough[row];
    const Case about{row, borough.owner_of(row)};
    BuildingReport report{.place = own.place,
                          .name = borough.place_of(row).name,
                          .owner = named(borough.realm, borough.realm.handle_of(about.me)),
                          .value = own.value,
                          .why_value = reasons_of(borough, bylaws.value, about),
                          .condition = own.condition,
                          .fitness = borough.fitness_of(row),
                          .grade = own.grade,
                          .empty_days = own.empty_days,
                          .is_squatted = own.is_squatted,
                          .sight = borough.world.locality.sight_at(at_height(own.centre, 0)),
                          .harm = own.harm,
                          .event = own.annal};
    if (borough.has_roof(row)) {
        report.decay = weigh(borough, bylaws.decays, about);
        report.why_decay = reasons_of(borough, bylaws.decays, about);
    }
    if (const Table<StateSpec>& states = borough.spec.buildings.states;
        borough.has_roof(row) && !states.empty())
        report.state = states[borough.state_of(row)].name.text;
    for (const Entry<std::vector<Line>>& network : borough.records.networks)
        report.networks.push_back({network.name, supply_at(borough, report.networks.size(), row)});
    for (const Project& project : borough.records.projects)
        if (project.place == own.place)
            report.projects.push_back(line_of(borough, project));
    if (const Fire* fire = borough.fire_at(row))
        report.fire = line_of(borough, *fire);
    return Reply::of(std::move(report));
}

} // namespace

std::string stage_of(const Borough& borough, const Project& project) {
    const Table<StageSpec>& stages = borough.spec.works[project.kind.index].value.stages;
    return stages[std::min<std::size_t>(project.stage, stages.size() - 1)].name.text;
}

QueryPath city_query(const Borough& borough, std::string_view path, std::string_view doc,
                     Reply (*answer)(const Borough&, Arguments)) {
    return {path, doc, [&borough, answer](Arguments arguments) {
                const std::optional<Reply> refusal = check_runs(borough);
                return refusal ? *refusal : answer(borough, arguments);
            }};
}

std::vector<QueryPath> growth_queries(const Borough& borough) {
    std::vector<QueryPath> queries{
        city_query(borough, "city", "Its buildings and networks in sum, its projects and its fires.", city),
        city_query(borough, "city/buildings/{place}",
                   "One building: its value and repair with their reasons, and what reaches it.", building)};
    add_map_queries(borough, queries);
    return queries;
}

} // namespace kith::fabric
