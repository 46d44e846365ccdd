/// The calls of kith/tools.h.
#include "api/handle.hpp"
#include "content/bind.hpp"

#include <fmt/core.h>

#include <algorithm>

struct kith_slow_query {
    kith::Reply reply;
    std::atomic<bool> stops = false;
};

namespace kith {
namespace {

std::string_view root_of(std::string_view path) {
    return path.substr(0, path.find('/'));
}

Loan loan_named(const std::vector<Loan>& loans, std::string_view name) {
    const auto found = std::ranges::find(loans, name, &Loan::name);
    return found != loans.end() ? *found : Loan();
}

kith_result lend(std::vector<Loan>& loans, Loan loan, bool is_worlds_own) {
    if (loan.handler == nullptr)
        std::erase_if(loans, [&](const Loan& other) { return other.name == loan.name; });
    else if (is_worlds_own || loan_named(loans, loan.name).handler != nullptr)
        return failure(KITH_REFUSED,
                       fmt::format("the name '{}' is taken; detach whatever has it", loan.name));
    else
        loans.push_back(std::move(loan));
    return {};
}

kith_result no_name() {
    return failure(KITH_BAD_ARGUMENT, "the name is null or empty; give one");
}

} // namespace

Loan loan_for_command(const kith_world& world, std::string_view json) {
    // Few commands are read twice.
    if (std::ranges::none_of(world.lent_commands, [&](const Loan& loan) {
            return json.find(loan.name) != std::string_view::npos;
        }))
        return {};
    Diagnostics faults;
    const Node fields = parse_json(json, "command", faults);
    const Node* name = fields.find("command");
    return name != nullptr && !faults.failed() ? loan_named(world.lent_commands, name->scalar) : Loan();
}

Loan loan_for_query(const kith_world& world, std::string_view path) {
    return loan_named(world.lent_queries, root_of(path));
}

std::string loans_json(const kith_world& world) {
    Table<std::vector<std::string>> names{{{"commands"}, {}}, {{"queries"}, {}}};
    std::ranges::transform(world.lent_commands, std::back_inserter(names[0].value), &Loan::name);
    std::ranges::transform(world.lent_queries, std::back_inserter(names[1].value), &Loan::name);
    return to_json(names);
}

kith_result call_handler(const Loan& loan, const kith_world* world, const char* request) noexcept {
    auto* lent = const_cast<kith_world*>(world);
    const bool was_in_hook = std::exchange(lent->is_in_hook, true);
    const kith_result result = guarded([&] { return loan.handler(lent, request, loan.user); });
    lent->is_in_hook = was_in_hook;
    return result;
}

} // namespace kith

using namespace kith;

kith_result kith_lend_command(kith_world* world, const char* name, kith_handler* handler, void* user) {
    return reading(world, [&] {
        if (name == nullptr || *name == '\0')
            return no_name();
        return lend(world->lent_commands, {name, handler, user},
                    world->simulation->command_type(name) != nullptr);
    });
}

kith_result kith_lend_query(kith_world* world, const char* root, kith_handler* handler, void* user) {
    return reading(world, [&] {
        if (root == nullptr || *root == '\0')
            return no_name();
        return lend(world->lent_queries, {root, handler, user},
                    std::ranges::any_of(world->simulation->query_paths(),
                                        [&](const QueryPath& query) { return root_of(query.path) == root; }));
    });
}

kith_result kith_begin_query(const kith_world* world, const char* path, kith_slow_query** query) {
    if (query == nullptr)
        return failure(KITH_BAD_ARGUMENT, "there is nowhere to put the query; pass the address of a pointer");
    *query = nullptr;
    return reading(world, [&] {
        if (path == nullptr)
            return failure(KITH_BAD_ARGUMENT, "the path is null; 'paths' lists them all");
        Reply reply = world->simulation->begin_query(path);
        if (reply.outcome != Outcome::done)
            return result_of(reply);
        *query = new kith_slow_query{std::move(reply)};
        return kith_result{};
    });
}

kith_result kith_finish_query(const kith_slow_query* query) {
    if (query == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the query is null; make one with kith_begin_query");
    return guarded([&] {
        const Reply reply =
            query->reply.later ? Reply{Outcome::done, query->reply.later(query->stops)} : query->reply;
        return query->stops ? failure(KITH_REFUSED, "the query was stopped") : result_of(reply);
    });
}

void kith_stop_query(kith_slow_query* query) {
    if (query != nullptr)
        query->stops = true;
}

void kith_destroy_query(kith_slow_query* query) {
    delete query;
}
