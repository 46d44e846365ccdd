#include "content/clauses.hpp"

#include "content/expression_tokens.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

namespace kith {

Clause::Clause(std::string_view source, const Symbols& symbols, ValueType type) : text_(source) {
    Diagnostics told_already;
    expression_ = Expression::compile({text_}, type, symbols, told_already);
    for (const SlotIndex slot : expression_.slots_read())
        read_.emplace_back(slot, symbols[slot]);
}

Table<std::string> Clause::values(std::span<const float> slots) const {
    Table<std::string> written;
    for (const auto& [slot, symbol] : read_) {
        const float value = slots[slot];
        const bool is_named = value >= 0 && value < static_cast<float>(symbol.choices.size());
        written.push_back({{symbol.name},
                           symbol.type == ValueType::truth ? (value != 0 ? "true" : "false")
                           : is_named                      ? symbol.choices[static_cast<std::size_t>(value)]
                                                           : fmt::format("{}", value)});
    }
    return written;
}

std::vector<Clause> clauses_of(std::string_view source, const Symbols& symbols) {
    Diagnostics faults;
    if (!trimmed(source).empty())
        Expression::compile({std::string(source)}, ValueType::truth, symbols, faults);
    if (trimmed(source).empty() || faults.failed())
        return {};
    std::vector<Clause> clauses;
    std::size_t begins = 0;
    int depth = 0;
    for (const Token& token : tokens_of(source)) {
        depth += (token.text == "(" || token.text == "[") - (token.text == ")" || token.text == "]");
        if (depth == 0 && token.text == "or")
            return {Clause(trimmed(source), symbols)};
        if (depth > 0 || token.text != "and")
            continue;
        const auto at = static_cast<std::size_t>(token.text.data() - source.data());
        clauses.emplace_back(trimmed(source.substr(begins, at - begins)), symbols);
        begins = at + token.text.size();
    }
    clauses.emplace_back(trimmed(source.substr(begins)), symbols);
    return clauses;
}

} // namespace kith
