#include "society/society.hpp"

#include "society/affairs/founding.hpp"
#include "society/affairs/groups.hpp"
#include "society/affairs/rounds.hpp"
#include "society/commands.hpp"
#include "society/reports.hpp"

namespace kith {

using namespace society;

Society::Society(cognition::Folk& folk) : realm_(std::make_unique<Realm>(folk)) {
    folk.heed_other = [&realm = *realm_](const Request& request, const std::string& option) {
        if (request.kind == group_request)
            heed_advice(realm, request, option);
        return request.kind == group_request;
    };
}

Society::~Society() = default;

void Society::found() {
    found_society(*realm_);
}

void Society::check(const Restoring& restoring) {
    check_society(*realm_, restoring);
}

void Society::switch_to(bool is_on) {
    if (std::exchange(realm_->is_switched_on, is_on) != is_on && realm_->world.civil != nullptr)
        realm_->publish();
}

Module Society::module() {
    Realm& realm = *realm_;
    std::vector<QueryPath> queries;
    for (const auto add : {add_town_queries, add_economy_queries, add_people_queries, add_chronicle_queries})
        add(realm, queries);
    return {
        .key = "society",
        .is_optional = true,
        .sections = {Section::of("society", realm.spec,
                                 "Livelihoods, goals, groups, law, politics and lives.")},
        .declare = [&](Vocabulary& vocabulary) { declare(realm.spec, vocabulary); },
        .compile =
            [&](const Vocabulary& vocabulary) {
                realm.charter = compile_charter(realm.spec, realm.folk, vocabulary);
                list_lines(realm, vocabulary);
            },
        .tables = [&] { return std::vector{StateTable::of("society", realm.records)}; },
        .explain = [&](Legend& legend) { explain_society(realm, legend); },
        .restore = [&](const Restoring&) { restore_society(realm); },
        .next_due = [&] { return next_due(realm); },
        .phases = {{Phase::look, [&](const Jobs&) { go_round(realm); }}},
        .commands = society_commands(realm),
        .queries = std::move(queries),
    };
}

} // namespace kith
