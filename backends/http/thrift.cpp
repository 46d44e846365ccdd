#include "http/thrift.hpp"

#include <filesystem>
#include <fstream>

namespace kith::backend {

Purse::Purse(const Json& settings)
    : prices_(settings.value("prices", std::array<double, 2>{})),
      most_{settings.value("most_spent", 1.0), settings.value("most_tokens", std::uint64_t{2'000'000})},
      file_(settings.value("account", "")) {
    used_ = so_far();
}

void Purse::set_aside(Usage most) {
    const Bill before = so_far();
    const Bill more = bill_for(most);
    if (before.spent + more.spent > most_.spent)
        throw Fault("the spending cap has been reached; raise 'most_spent'");
    if (more.tokens > most_.tokens - std::min(before.tokens, most_.tokens))
        throw Fault("the cap on tokens has been reached; raise 'most_tokens'");
    keep({before.spent + more.spent, before.tokens + more.tokens});
}

void Purse::settle(Usage set_aside, Usage used) {
    const Bill before = so_far();
    const Bill back = bill_for(set_aside);
    const Bill due = bill_for(used);
    keep({std::max(before.spent - back.spent, 0.0) + due.spent,
          before.tokens - std::min(before.tokens, back.tokens) + due.tokens});
}

Json Purse::account() const {
    return {{"spent", used_.spent},
            {"most_spent", most_.spent},
            {"tokens", used_.tokens},
            {"most_tokens", most_.tokens}};
}

Purse::Bill Purse::bill_for(Usage usage) const {
    return {(static_cast<double>(usage.prompt_tokens) * prices_[0] +
             static_cast<double>(usage.reply_tokens) * prices_[1]) /
                1e6,
            usage.prompt_tokens + usage.reply_tokens};
}

Purse::Bill Purse::so_far() const {
    if (file_.empty())
        return used_;
    std::error_code error;
    if (!std::filesystem::exists(file_, error) && !error)
        return {};
    const Json kept = std::filesystem::is_regular_file(file_, error)
                          ? Json::parse(std::ifstream(file_), nullptr, false)
                          : Json();
    if (!kept.contains("spent") || !kept["spent"].is_number() || kept["spent"] < 0 ||
        !kept.contains("tokens") || !kept["tokens"].is_number_unsigned())
        throw Fault("'" + file_ + "' is no account of spending; mend it, or remove it to count from nothing");
    return {kept["spent"], kept["tokens"]};
}

void Purse::keep(Bill bill) {
    if (!file_.empty()) {
        const std::string fresh = file_ + ".new";
        std::ofstream out(fresh);
        out << Json{{"spent", bill.spent}, {"tokens", bill.tokens}} << '\n';
        out.close();
        std::error_code error;
        if (out)
            std::filesystem::rename(fresh, file_, error);
        if (!out || error)
            throw Fault("the account '" + file_ + "' cannot be written; name a file in a folder that can be");
    }
    used_ = bill;
}

} // namespace kith::backend
