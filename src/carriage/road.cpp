#include "carriage/road.hpp"

#include "society/affairs/compiler.hpp"

namespace kith::carriage {

void describe(Fields<CarriageSpec>& fields) {
    using Spec = CarriageSpec;
    fields.add("wares", &Spec::wares,
               "That works order from a house when the market has too few. Both must deal in them.");
    fields.add("paid_in", &Spec::paid_in,
               "The ware that the client buys on the market to pay with, since houses barter.");
    fields.add("margin", &Spec::margin, "What a house asks over a ware's worth to it, as a share.")
        .range(0, 100);
    fields.add("road", &Spec::road, "The sink that holds what is on its way.");
    fields.add("action", &Spec::action, "What a carrier does in town, by appointment.");
    fields
        .add("stays", &Spec::stays_hours, "The longest that a carrier takes to reach the site, and to leave.")
        .unit("hours")
        .range(1, 240);
    fields.add("ordered", &Spec::ordered,
               "The fact that a carrier has set out. Its subject is the client, and its detail the house.");
    fields.add("delivered", &Spec::delivered, "That they have come. Its subject is the carrier.");
    fields.add("most_kept", &Spec::most_kept, "Of journeys.").range(1, 4096);
}

void describe(Fields<Consignment>& fields) {
    constexpr double most = houses::most_goods;
    constexpr double last_tick = 1e15;
    using One = Consignment;
    fields.add("house", &One::house, "That sells.").required();
    fields.add("project", &One::project, "That buys.");
    fields.add("site", &One::site, "Its place.").required();
    fields.add("gate", &One::gate, "Where the road comes in.").required();
    fields.add("good", &One::good, "What is sold.");
    fields.add("amount", &One::amount, "How much.").range(1, most);
    fields.add("paid_in", &One::paid_in, "What is asked.");
    fields.add("price", &One::price, "How much, for the whole.").range(1, most);
    fields.add("delivered", &One::delivered, "Of the amount.").range(0, most);
    fields.add("paid", &One::paid, "Of the price.").range(0, most);
    fields.add("load", &One::load, "What is on the road.");
    fields.add("stage", &One::stage, "How far it has got.");
    fields.add("travel", &One::travel, "Ticks, one way.").range(0, last_tick);
    fields.add("due", &One::due, "The tick at which the stage ends.").range(0, last_tick);
    fields.add("carrier", &One::carrier, "Once they have come to town.");
    fields.add("event", &One::annal, "Its latest.");
}

void describe(Fields<Records>& fields) {
    fields.add("consignments", &Records::consignments, "Oldest first.");
}

Tariff compile_tariff(const Road& road, const Vocabulary& vocabulary) {
    society::Realm& realm = road.realm;
    const CarriageSpec& spec = road.spec;
    const WorldPack& pack = road.world.pack;
    const society::Compiler compiler{realm.spec, realm.folk, vocabulary, realm.charter};
    const auto ware = [&](const Text& name) {
        const bool is_dealt_in = vocabulary.find(name, names_of(realm.spec.economy.wares),
                                                 "society.economy.wares", "the market has no ware") &&
                                 vocabulary.find(name, names_of(road.country.spec.wares), "houses.wares",
                                                 "the houses have no ware");
        return is_dealt_in ? vocabulary.find<GoodId>(name, pack.goods, "goods", "there is no good")
                           : GoodId();
    };
    const auto sink =
        vocabulary.find(spec.road, names_of(pack.ledger.sinks), "ledger.sinks", "there is no sink");
    Tariff tariff{.paid_in = ware(spec.paid_in),
                  .road =
                      sink ? Account{Account::Holder::sink, static_cast<std::uint32_t>(*sink)} : Ledger::game,
                  .action = compiler.errand(spec.action),
                  .ordered = compiler.fact(spec.ordered),
                  .delivered = compiler.fact(spec.delivered)};
    for (const Text& name : spec.wares)
        if (const GoodId good = ware(name); good && tariff.paid_in && sink && tariff.action)
            tariff.wares.push_back(good);
    if (!spec.wares.empty() && (spec.paid_in.empty() || spec.road.empty() || spec.action.empty()))
        vocabulary.diagnostics().error(spec.wares.front().where,
                                       "'carriage' does not say how wares are brought",
                                       "give it 'paid_in', a 'road' and an 'action'");
    return tariff;
}

} // namespace kith::carriage
