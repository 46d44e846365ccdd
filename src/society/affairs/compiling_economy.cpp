/// Compiling accounts, payments, wares, recipes and trades.
#include "society/affairs/compiler.hpp"
#include "world/state/mechanics.hpp"

#include <fmt/core.h>

namespace kith::society {
namespace {

using Holder = Account::Holder;

GoodId find_good(const Compiler& compiler, const Text& name) {
    return compiler.vocabulary.find<GoodId>(name, compiler.pack().goods, "goods", "there is no good");
}

/// A good that has a price.
GoodId find_ware(const Compiler& compiler, const Text& name) {
    const auto index = compiler.vocabulary.find(name, names_of(compiler.spec.economy.wares),
                                                "society.economy.wares", "there is no ware");
    return index ? compiler.charter.economy.wares[*index].good : GoodId();
}

std::optional<Account> find_account(const Compiler& compiler, const Text& name, Holder holder) {
    const bool is_source = holder == Holder::source;
    const auto index = compiler.vocabulary.find(
        name, is_source ? source_names(compiler.pack()) : names_of(compiler.pack().ledger.sinks),
        is_source ? "ledger.sources" : "ledger.sinks", is_source ? "there is no source" : "there is no sink");
    return index ? std::optional(Account{holder, static_cast<std::uint32_t>(*index)}) : std::nullopt;
}

std::optional<Party> find_party(const Compiler& compiler, const Text& name, bool is_giver) {
    constexpr std::array<std::string_view, 4> roles{"me", "other", "landlord", "firm"};
    const auto role = std::ranges::find(roles, name.text) - roles.begin();
    if (role < (is_giver ? 2 : 4))
        return Party{static_cast<Party::Role>(role)};
    const AccountsSpec& accounts = compiler.spec.economy.accounts;
    const bool is_sink = !is_giver || name == accounts.treasury.text || name == accounts.market.text;
    const auto account = find_account(compiler, name, is_sink ? Holder::sink : Holder::source);
    return account ? std::optional(Party{Party::Role::account, *account}) : std::nullopt;
}

/// False if any is missing.
bool find_accounts(const Compiler& compiler) {
    const AccountsSpec& spec = compiler.spec.economy.accounts;
    Economy& economy = compiler.charter.economy;
    bool has_all = true;
    const auto find = [&](std::string_view key, const Text& name, Holder holder) {
        if (name.empty())
            compiler.diagnostics().error(compiler.spec.economy.money.where,
                                         fmt::format("the economy has no account '{}'", key),
                                         "name one under 'accounts'");
        const std::optional<Account> account = find_account(compiler, name, holder);
        has_all = has_all && account;
        return account.value_or(Account());
    };
    economy.treasury = find("treasury", spec.treasury, Holder::sink);
    economy.market = find("market", spec.market, Holder::sink);
    economy.made = find("made", spec.made, Holder::source);
    economy.used = find("used", spec.used, Holder::sink);
    economy.from_outside = find("from_outside", spec.from_outside, Holder::source);
    economy.to_outside = find("to_outside", spec.to_outside, Holder::sink);
    return has_all;
}

Recipe compile_recipe(const Compiler& compiler, const RecipeSpec& spec) {
    Recipe recipe{find_ware(compiler, spec.makes), compiler.formula(spec.per_hour)};
    for (const auto& [name, amount] : spec.from)
        if (const GoodId good = find_ware(compiler, name); good && amount > 0)
            recipe.from.emplace_back(good, amount);
    return recipe;
}

Trade compile_trade(const Compiler& compiler, const TradeSpec& spec, std::span<const Recipe> recipes) {
    Trade trade{spec.is_public};
    for (const auto& [name, least] : spec.sells)
        if (const GoodId good = find_ware(compiler, name))
            trade.sells.emplace_back(good, compiler.formula(least));
    for (const Text& name : spec.recipes)
        if (const auto index = compiler.vocabulary.find(name, names_of(compiler.spec.economy.recipes),
                                                        "society.economy.recipes", "there is no recipe");
            index && recipes[*index].makes)
            trade.recipes.push_back(recipes[*index]);
    return trade;
}

} // namespace

std::optional<Payment> Compiler::payment(const Text& name, const PaymentSpec& payment) const {
    const GoodId good = payment.good.empty() ? charter.economy.money : find_good(*this, payment.good);
    const std::optional<Party> from = find_party(*this, payment.from, true);
    const std::optional<Party> to = find_party(*this, payment.to, false);
    Formula amount = formula(payment.amount);
    std::vector<PlaceKindId> at = place_kinds(payment.at);
    if (payment.good.empty() && spec.economy.money.empty() && vocabulary.pack().is_whole)
        diagnostics().error(name.where,
                            fmt::format("'{}' pays no good, and the economy has no money", name.text),
                            "give it a 'good'");
    if (to && to->role == Party::Role::firm && payment.at.empty())
        diagnostics().error(name.where,
                            fmt::format("'{}' pays a firm, but does not say of what kind", name.text),
                            "list kinds of place in 'at'");
    if (!good || !from || !to)
        return std::nullopt;
    return Payment{good, std::move(amount), *from,
                   *to,  std::move(at),     heading_of(name.text, good, folk.world.rules.headings)};
}

void compile_economy(const Compiler& compiler) {
    const EconomySpec& spec = compiler.spec.economy;
    Economy& economy = compiler.charter.economy;
    economy.money = find_good(compiler, spec.money);
    economy.labour = find_good(compiler, spec.labour);
    if (!spec.money.empty() && !find_accounts(compiler))
        economy.money = {};
    economy.first_treasury = compiler.formula(spec.treasury);
    economy.market_money = compiler.formula(spec.market);
    for (const auto& [name, ware] : spec.wares)
        economy.wares.push_back({&ware, find_good(compiler, name), compiler.formula(ware.price),
                                 compiler.formula(ware.opening), compiler.formula(ware.imports),
                                 compiler.formula(ware.exports)});
    std::vector<Recipe> recipes;
    recipes.reserve(spec.recipes.size());
    for (const Entry<RecipeSpec>& recipe : spec.recipes)
        recipes.push_back(compile_recipe(compiler, recipe.value));
    economy.trades.resize(compiler.pack().places.size());
    for (const auto& [name, trade] : spec.trades) {
        Trade compiled = compile_trade(compiler, trade, recipes);
        if (const std::vector<PlaceKindId> kind = compiler.place_kinds({&name, 1});
            !kind.empty() && economy.money)
            economy.trades[kind.front().index] = std::move(compiled);
    }
    economy.opening = compiler.formula(spec.firms.opening);
    economy.hires = compiler.formula(spec.firms.hires);
    economy.fires = compiler.formula(spec.firms.fires);
    economy.fails = compiler.formula(spec.firms.fails);
    economy.draws = compiler.formula(spec.firms.draws);
    economy.grant = compiler.formula(spec.firms.grant);
    economy.looks = compiler.formula(spec.work.looks);
    economy.prefers = compiler.formula(spec.work.prefers, 1);
    economy.takes_on = compiler.formula(spec.work.takes_on, 1);
    for (const auto& [name, due] : spec.dues) {
        Formula when = compiler.formula(due.when, 1);
        if (std::optional<Payment> payment = compiler.payment(name, due))
            economy.dues.push_back({std::move(when), std::move(*payment)});
    }
}

} // namespace kith::society
