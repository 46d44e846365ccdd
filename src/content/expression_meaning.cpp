#include "content/expression_meaning.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

namespace {

struct Function {
    std::string_view name;
    std::size_t arguments;
    Operation operation;
    std::string_view example;
};

constexpr std::array functions{
    Function{"min", 2, Operation::minimum, "min(a, b)"},
    Function{"max", 2, Operation::maximum, "max(a, b)"},
    Function{"clamp", 3, Operation::minimum, "clamp(x, low, high)"},
    Function{"abs", 1, Operation::absolute, "abs(x)"},
    Function{"floor", 1, Operation::floor, "floor(x)"},
    Function{"sqrt", 1, Operation::square_root, "sqrt(x)"},
    Function{"lerp", 3, Operation::lerp, "lerp(from, to, share)"},
    Function{"if", 3, Operation::select, "if(condition, a, b)"},
};

Code code_of_call(const Function& function, const std::vector<Code>& values) {
    Code code = values[0];
    if (function.name == "clamp")
        code = Code::apply(Operation::minimum, Code::apply(Operation::maximum, code, values[1]), values[2]);
    else if (function.arguments == 3)
        code = Code::apply(function.operation, code, values[1], values[2]);
    else if (function.arguments == 1)
        code = Code::apply(function.operation, code);
    for (std::size_t i = 1; function.arguments == 2 && i < values.size(); ++i)
        code = Code::apply(function.operation, std::move(code), values[i]);
    return code;
}

std::optional<std::size_t> choice_index(const Symbol& symbol, std::string_view name) {
    const auto found = std::find(symbol.choices.begin(), symbol.choices.end(), name);
    return found == symbol.choices.end() ? std::nullopt
                                         : std::optional<std::size_t>(found - symbol.choices.begin());
}

const Symbol* find_symbol(std::string_view name, const Symbols& symbols) {
    const auto found = std::find_if(symbols.begin(), symbols.end(),
                                    [&](const Symbol& symbol) { return symbol.name == name; });
    return found == symbols.end() ? nullptr : &*found;
}

/// A right last part under a wrong or missing first is the likeliest slip. After that, a shared first
/// part must not make two names look alike.
std::string suggest_symbol(std::string_view name, const Symbols& symbols) {
    const std::size_t dot = name.rfind('.') + 1;
    const std::string ending = "." + std::string(name.substr(dot));
    std::vector<std::string_view> all;
    std::vector<std::string_view> same_ending;
    std::vector<std::string> siblings;
    for (const Symbol& symbol : symbols) {
        all.emplace_back(symbol.name);
        if (("." + symbol.name).ends_with(ending))
            same_ending.emplace_back(symbol.name);
        if (dot > 0 && symbol.name.starts_with(name.substr(0, dot)))
            siblings.push_back(symbol.name);
    }
    if (same_ending.size() == 1)
        return fmt::format("did you mean '{}'?", same_ending.front());
    if (!same_ending.empty())
        return suggest(name, same_ending);
    return siblings.empty() ? suggest(name, all) : suggest_among(name, siblings, dot);
}

} // namespace

Term Meaning::named(std::string_view name) {
    const std::string lower = lower_case(name);
    if (lower == "true" || lower == "false")
        return {Term::Kind::truth, Code::of_number(lower == "true" ? 1 : 0), name};
    const Symbol* symbol = find_symbol(name, symbols_);
    if (symbol == nullptr)
        return report(fmt::format("the name {} is unknown", in_quotes(name)), suggest_symbol(name, symbols_));
    const auto slot = static_cast<std::size_t>(symbol - symbols_.data());
    if (slot >= std::numeric_limits<SlotIndex>::max())
        return report(fmt::format("'{}' is beyond the last slot", name), "define fewer names");
    const Term::Kind kind = symbol->type == ValueType::number  ? Term::Kind::number
                            : symbol->type == ValueType::truth ? Term::Kind::truth
                                                               : Term::Kind::choice;
    return {kind, Code::of_slot(static_cast<SlotIndex>(slot)), name, symbol};
}

Term Meaning::call(std::string_view name, std::vector<Term> arguments) {
    std::array<std::string_view, functions.size()> names;
    std::transform(functions.begin(), functions.end(), names.begin(),
                   [](const Function& function) { return function.name; });
    const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    if (index == names.size())
        return report(fmt::format("the function {} is unknown", in_quotes(name)), suggest(name, names));

    const Function& function = functions[index];
    const bool takes_more = function.arguments == 2; // min and max.
    if (arguments.size() < function.arguments || (arguments.size() > function.arguments && !takes_more))
        return report(fmt::format("'{}' is given {} value{}", function.name, arguments.size(),
                                  arguments.size() == 1 ? "" : "s"),
                      fmt::format("write {}", function.example));
    const bool is_if = function.operation == Operation::select;
    const auto may_be_truth = [](const Term& term) { return term.kind != Term::Kind::number; };
    const Term::Kind kind = is_if && may_be_truth(arguments[1]) && may_be_truth(arguments[2])
                                ? Term::Kind::truth
                                : Term::Kind::number;
    std::vector<Code> values;
    values.reserve(arguments.size());
    for (Term& argument : arguments)
        values.push_back(
            as(is_if && values.empty() ? Term::Kind::truth : Term::Kind::number, std::move(argument)));

    return {kind, code_of_call(function, values)};
}

Code Meaning::compare(Operation operation, Term left, Term right) {
    if (left.kind == Term::Kind::faulty || right.kind == Term::Kind::faulty)
        return Code::of_number(0);
    const bool is_equality = operation == Operation::equal || operation == Operation::unequal;
    if (is_equality && right.kind == Term::Kind::choice && left.kind != Term::Kind::choice)
        std::swap(left, right);
    if (left.kind != Term::Kind::choice) {
        Code first = as(Term::Kind::number, std::move(left));
        return Code::apply(operation, std::move(first), as(Term::Kind::number, std::move(right)));
    }
    if (!is_equality)
        return report(fmt::format("the choices of '{}' have no order", left.symbol->name),
                      "use '==', '!=' or 'in'")
            .code;
    return Code::apply(operation, std::move(left.code), as_choice_of(*left.symbol, std::move(right)));
}

Code Meaning::as(Term::Kind wanted, Term term) {
    const std::string_view goal = wanted == Term::Kind::truth ? "true or false" : "a number";
    if (term.kind == Term::Kind::choice)
        report(fmt::format("{} is a choice where {} is needed", in_quotes(term.written), goal),
               fmt::format("compare it, as in {} == '{}'", term.symbol->name,
                           term.symbol->choices.empty() ? "name" : term.symbol->choices.front()));
    else if (term.kind == Term::Kind::quoted)
        report(fmt::format("the quoted name {} stands where {} is needed", in_quotes(term.written), goal),
               "compare it with a choice, or remove the quotes");
    else if (term.kind == Term::Kind::number && wanted == Term::Kind::truth)
        report(fmt::format("{} is a number where {} is needed", in_quotes(term.written), goal),
               "compare it with something, such as '> 0'");
    return std::move(term.code);
}

Code Meaning::as_choice_of(const Symbol& symbol, Term term) {
    if (term.kind == Term::Kind::choice && term.symbol->choices == symbol.choices)
        return std::move(term.code);
    if (const std::optional<std::size_t> index = choice_index(symbol, term.written);
        index && term.kind == Term::Kind::quoted)
        return Code::of_number(static_cast<float>(*index));
    const std::vector<std::string_view> choices(symbol.choices.begin(), symbol.choices.end());
    return report(fmt::format("'{}' is never {}", symbol.name, in_quotes(term.written)),
                  suggest(term.written, choices))
        .code;
}

bool Meaning::is_bare_choice(const Term& term, std::string_view word) const {
    return term.kind == Term::Kind::choice && find_symbol(word, symbols_) == nullptr &&
           choice_index(*term.symbol, word);
}

Term Meaning::report(const std::string& problem, std::string remedy) {
    diagnostics_.error(source_.where,
                       fmt::format("{} in the expression {}", problem, in_quotes(source_.text)),
                       std::move(remedy));
    has_failed_ = true;
    return {};
}

} // namespace kith
