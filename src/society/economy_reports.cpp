/// The market, the firms, and prices and wealth over time.
#include "society/affairs/firms.hpp"
#include "society/affairs/money.hpp"
#include "society/reports.hpp"

namespace kith::society {
namespace {

struct WareReport {
    float price = 0;
    float opening_price = 0;
    Amount stock = 0;
    float demand = 0;
    Amount imported = 0;
    Amount exported = 0;
};

void describe(Fields<WareReport>& fields) {
    fields.add("price", &WareReport::price, "Today.");
    fields.add("opening_price", &WareReport::opening_price, "When the society was founded.");
    fields.add("stock", &WareReport::stock, "The market's.");
    fields.add("demand", &WareReport::demand, "A day, lately.");
    fields.add("imported", &WareReport::imported, "Today.");
    fields.add("exported", &WareReport::exported, "Today.");
}

struct MarketReport {
    Amount money = 0;
    Amount treasury = 0;
    Table<WareReport> wares;
};

void describe(Fields<MarketReport>& fields) {
    fields.add("money", &MarketReport::money, "The market's.");
    fields.add("treasury", &MarketReport::treasury, "The town's.");
    fields.add("wares", &MarketReport::wares, "By good.");
}

struct FirmReport {
    std::string name;
    std::string trade;
    std::optional<Named> owner;
    bool is_shut = false;
    std::size_t staff = 0;
    std::uint32_t openings = 0;
    Amount money = 0;
    float profit = 0;
    Table<Amount> stock;
};

void describe(Fields<FirmReport>& fields) {
    fields.add("name", &FirmReport::name, "Its place's.");
    fields.add("trade", &FirmReport::trade, "The kind of that.");
    fields.add("owner", &FirmReport::owner, "Nobody for the town.");
    fields.add("shut", &FirmReport::is_shut, "It has failed, and may be opened again.");
    fields.add("staff", &FirmReport::staff, "Who are paid.");
    fields.add("openings", &FirmReport::openings, "Posts on offer.");
    fields.add("money", &FirmReport::money, "In its till.");
    fields.add("profit", &FirmReport::profit, "A day, lately.");
    fields.add("stock", &FirmReport::stock, "Of what it sells.");
}

struct FirmsReport {
    std::vector<FirmReport> firms;
};

void describe(Fields<FirmsReport>& fields) {
    fields.add("firms", &FirmsReport::firms, "In order of place.");
}

struct HistoryReport {
    std::uint32_t year_days = 0;
    std::vector<Day> days;
    Table<std::vector<float>> series;
};

void describe(Fields<HistoryReport>& fields) {
    fields.add("year_days", &HistoryReport::year_days, "How many a year has.");
    fields.add("days", &HistoryReport::days, "Of each sample, from the founding.");
    fields.add("series", &HistoryReport::series, "A value for each day, by symbol.");
}

Reply report_market(const Realm& realm, std::span<const std::string>) {
    const Economy& economy = realm.charter.economy;
    MarketReport report{money_of(realm, economy.market), money_of(realm, economy.treasury)};
    for (const Ware& ware : realm.records.wares)
        if (ware.good && economy.money)
            report.wares.push_back(
                {realm.world.pack.goods[ware.good.index].name,
                 {ware.price, ware.opening_price, realm.world.ledger.balance(economy.market, ware.good),
                  ware.demand, ware.imported, ware.exported}});
    return Reply::of(std::move(report));
}

Reply report_firms(const Realm& realm, std::span<const std::string>) {
    const World& world = realm.world;
    FirmsReport report;
    for (const Firm& firm : realm.records.firms) {
        FirmReport& one = report.firms.emplace_back(
            FirmReport{world.places.name_of(firm.place),
                       world.pack.places[world.places[firm.place].kind.index].name.text,
                       named(realm, firm.owner), firm.is_shut, realm.staff_of(firm.place).size(),
                       firm.openings, money_of(realm, account_of(firm)), firm.profit});
        for (const Shelf& shelf : firm.shelves)
            one.stock.push_back({world.pack.goods[shelf.good.index].name,
                                 world.ledger.balance(account_of(firm), shelf.good)});
    }
    return Reply::of(std::move(report));
}

Reply report_history(const Realm& realm, std::span<const std::string>) {
    return Reply::of(HistoryReport{realm.world.rules.clock.days_in_year(), realm.records.history.days,
                                   realm.records.history.series});
}

} // namespace

void add_economy_queries(const Realm& realm, std::vector<QueryPath>& queries) {
    queries.insert(
        queries.end(),
        {society_query(realm, "society/market", "Prices, stocks and trade.", report_market),
         society_query(realm, "society/firms", "Each with its owner, staff, money and profit.", report_firms),
         society_query(realm, "society/history", "Prices, wealth and the town's figures over time.",
                       report_history)});
}

} // namespace kith::society
