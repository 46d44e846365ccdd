#include "carriage/carriage.hpp"

#include "carriage/carriers.hpp"
#include "carriage/ordering.hpp"
#include "houses/villages/schedule.hpp"
#include "society/reports.hpp"

namespace kith::carriage {
namespace {

struct ConsignmentReport {
    std::string house;
    std::string title;
    Serial project = 0;
    std::string place;
    Stage stage = Stage::coming;
    std::string due;
    std::optional<cognition::Named> carrier;
    std::string good;
    Amount amount = 0;
    Amount delivered = 0;
    std::string paid_in;
    Amount price = 0;
    Amount paid = 0;
    Serial event = 0;
};

void describe(Fields<ConsignmentReport>& fields) {
    using One = ConsignmentReport;
    fields.add("house", &One::house, "That sells.");
    fields.add("title", &One::title, "What it is called.");
    fields.add("project", &One::project, "That buys.");
    fields.add("place", &One::place, "Its site.");
    fields.add("stage", &One::stage, "How far it has got.");
    fields.add("due", &One::due, "When that stage ends, at the latest.");
    fields.add("carrier", &One::carrier, "Once they have come to town.");
    fields.add("good", &One::good, "What is sold.");
    fields.add("amount", &One::amount, "How much.");
    fields.add("delivered", &One::delivered, "Of that.");
    fields.add("paid_in", &One::paid_in, "What is asked.");
    fields.add("price", &One::price, "How much.");
    fields.add("paid", &One::paid, "Of that.");
    fields.add("event", &One::event, "Its latest in the chronicle.");
}

Reply report_carriage(const Road& road) {
    const World& world = road.world;
    const auto name_of = [&](GoodId good) { return good ? world.pack.goods[good.index].name.text : ""; };
    std::vector<ConsignmentReport> reports;
    for (const Consignment& one : road.records.consignments)
        reports.push_back({road.country[one.house].name, road.country[one.house].title, one.project,
                           world.places[one.site].name, one.stage, cognition::when(world, one.due),
                           society::named(road.realm, one.carrier), name_of(one.good), one.amount,
                           one.delivered, name_of(one.paid_in), one.price, one.paid, one.annal});
    return Reply::of(Table<std::vector<ConsignmentReport>>{{{"consignments"}, std::move(reports)}});
}

/// Carriers are looked at every few minutes, and orders placed on the hour.
constexpr Tick looks_an_hour = 30;

Tick ticks_between_looks(const Road& road) {
    return std::max<Tick>(ticks_an_hour(road.country) / looks_an_hour, 1);
}

/// It waits for houses that are behind, since what it does would land at an hour that is past for them.
bool is_running(const Road& road) {
    return !road.tariff.wares.empty() && road.borough.keeps_time() && road.are_houses_on() &&
           !is_behind(road.country);
}

Tick period_of(const Road& road) {
    const bool has_visitors = std::ranges::any_of(road.records.consignments, &Consignment::is_in_town);
    return ticks_between_looks(road) * (has_visitors ? 1 : looks_an_hour);
}

Tick next_due(const Road& road) {
    if (!is_running(road))
        return never;
    const Tick period = period_of(road);
    return road.world.now + period - road.world.now % period;
}

void tend(Road& road) {
    if (!is_running(road) || road.world.now % period_of(road) != 0)
        return;
    for (Consignment& consignment : road.records.consignments)
        follow_carrier(road, consignment);
    if (road.world.now % (ticks_between_looks(road) * looks_an_hour) == 0)
        order_what_is_lacking(road);
}

} // namespace
} // namespace kith::carriage

namespace kith {

Carriage::Carriage(fabric::Borough& borough, houses::Country& country, std::function<bool()> are_houses_on)
    : road_(new carriage::Road{borough, country, std::move(are_houses_on)}) {}

Carriage::~Carriage() = default;

Module Carriage::module() {
    carriage::Road& road = *road_;
    return {
        .key = "carriage",
        .sections = {Section::of("carriage", road.spec, "What houses bring to a town's building sites.")},
        .compile = [&road](const Vocabulary& vocabulary) { road.tariff = compile_tariff(road, vocabulary); },
        .tables =
            [&road] {
                return road.is_used() ? std::vector{StateTable::of("carriage", road.records)}
                                      : std::vector<StateTable>();
            },
        .next_due = [&road] { return carriage::next_due(road); },
        .phases = {{Phase::look, [&road](const Jobs&) { carriage::tend(road); }}},
        .queries = {{"carriage", "What houses have sent to the town's works, by whom, and for how much.",
                     [&road](std::span<const std::string>) { return carriage::report_carriage(road); }}},
    };
}

} // namespace kith
