#include "content/expression.hpp"

#include "content/expression_code.hpp"
#include "content/expression_tokens.hpp"
#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

namespace {

/// A part of an expression. A quoted name has no value until it is compared with a choice, and a faulty
/// part, already reported, goes anywhere.
struct Term {
    enum class Kind : std::uint8_t { number, truth, choice, quoted, faulty };

    Kind kind = Kind::faulty;
    Code code = Code::of_number(0);
    std::string_view written;
    const Symbol* symbol = nullptr;
};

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

struct Sign {
    std::string_view text;
    Operation operation;
};

constexpr std::array or_signs{Sign{"or", Operation::either}};
constexpr std::array and_signs{Sign{"and", Operation::both}};
constexpr std::array sum_signs{Sign{"+", Operation::add}, Sign{"-", Operation::subtract}};
constexpr std::array product_signs{Sign{"*", Operation::multiply}, Sign{"/", Operation::divide}};
constexpr std::array comparison_signs{
    Sign{"<", Operation::less},    Sign{"<=", Operation::less_or_equal},
    Sign{">", Operation::greater}, Sign{">=", Operation::greater_or_equal},
    Sign{"==", Operation::equal},  Sign{"!=", Operation::unequal},
};

Code negation_of(Code truth) {
    return Code::apply(Operation::subtract, Code::of_number(1), std::move(truth));
}

/// Recursive descent, from the loosest binding to the tightest. Faults of meaning are reported and parsing
/// goes on; a fault of syntax ends it.
class Parser {
public:
    Parser(const Text& source, const Symbols& symbols, Diagnostics& diagnostics)
        : source_(source), symbols_(symbols), diagnostics_(diagnostics) {}

    Expression parse(ValueType wanted) {
        if (trimmed(source_.text).empty()) {
            diagnostics_.error(source_.where, "an expression is empty", "write one, or leave its key out");
            return {};
        }
        try {
            if (source_.text.size() > limits::expression_bytes)
                throw SyntaxFault{
                    fmt::format("there are more than the limit of {} bytes", limits::expression_bytes),
                    "split it up"};
            tokens_ = tokens_of(source_.text);
            Term whole = disjunction();
            if (next().kind != Token::Kind::end)
                refuse_next("an operator");
            Code code =
                as(wanted == ValueType::truth ? Term::Kind::truth : Term::Kind::number, std::move(whole));
            if (!code.fits_the_stack())
                refuse_nesting();
            return has_failed_ ? Expression() : std::move(code).finish();
        } catch (const SyntaxFault& fault) {
            report(fault.problem, fault.remedy);
            return {};
        }
    }

private:
    using Kind = Term::Kind;

    Term report(const std::string& problem, std::string remedy) {
        diagnostics_.error(source_.where,
                           fmt::format("{} in the expression {}", problem, in_quotes(source_.text)),
                           std::move(remedy));
        has_failed_ = true;
        return {};
    }

    [[noreturn]] void refuse_next(std::string_view wanted) const {
        if (next().kind == Token::Kind::end)
            throw SyntaxFault{fmt::format("{} is missing at the end", wanted), "add it"};
        const std::string lower = lower_case(next().text);
        throw SyntaxFault{fmt::format("{} stands where {} should", in_quotes(next().text), wanted),
                          lower == ","    ? "write decimals with a point"
                          : lower == "is" ? "write '==' to compare"
                                          : "add what is missing, or remove it"};
    }

    [[noreturn]] static void refuse_nesting() {
        throw SyntaxFault{
            fmt::format("parts are nested deeper than the limit of {}", limits::expression_nesting),
            "split it up"};
    }

    const Token& next() const { return tokens_[at_]; }

    bool take(std::string_view text) {
        const bool is_there = next().text == text;
        at_ += is_there;
        return is_there;
    }

    const Sign* take(std::span<const Sign> signs) {
        for (const Sign& sign : signs)
            if (take(sign.text))
                return &sign;
        return nullptr;
    }

    void expect(std::string_view text) {
        if (!take(text))
            refuse_next(in_quotes(text));
    }

    /// A term that was written from the token `first` to the last one taken.
    Term made(Kind kind, Code code, std::size_t first) const {
        // `in` copies its left side for each item, so code can outgrow its source.
        if (code.steps() > limits::expression_steps)
            throw SyntaxFault{
                fmt::format("there are more than the limit of {} steps", limits::expression_steps),
                "split it up"};
        const std::string_view last = tokens_[at_ - 1].text;
        return {kind, std::move(code), {tokens_[first].text.data(), last.data() + last.size()}};
    }

    Term nested(Term (Parser::*part)()) {
        if (++depth_ > limits::expression_nesting)
            refuse_nesting();
        Term term = (this->*part)();
        --depth_;
        return term;
    }

    /// A truth will do for a number.
    Code as(Kind wanted, Term term) {
        const std::string_view goal = wanted == Kind::truth ? "true or false" : "a number";
        if (term.kind == Kind::choice)
            report(fmt::format("{} is a choice where {} is needed", in_quotes(term.written), goal),
                   fmt::format("compare it, as in {} == '{}'", term.symbol->name,
                               term.symbol->choices.empty() ? "name" : term.symbol->choices.front()));
        else if (term.kind == Kind::quoted)
            report(fmt::format("the quoted name {} stands where {} is needed", in_quotes(term.written), goal),
                   "compare it with a choice, or remove the quotes");
        else if (term.kind == Kind::number && wanted == Kind::truth)
            report(fmt::format("{} is a number where {} is needed", in_quotes(term.written), goal),
                   "compare it with something, such as '> 0'");
        return std::move(term.code);
    }

    Term chain(Term (Parser::*operand)(), std::span<const Sign> signs, Kind kind) {
        const std::size_t first = at_;
        Term term = (this->*operand)();
        while (const Sign* sign = take(signs)) {
            Code left = as(kind, std::move(term));
            Code right = as(kind, (this->*operand)());
            term = made(kind, Code::apply(sign->operation, std::move(left), std::move(right)), first);
        }
        return term;
    }

    Term disjunction() { return chain(&Parser::conjunction, or_signs, Kind::truth); }
    Term conjunction() { return chain(&Parser::negation, and_signs, Kind::truth); }
    Term sum() { return chain(&Parser::product, sum_signs, Kind::number); }
    Term product() { return chain(&Parser::signed_value, product_signs, Kind::number); }

    Term negation() {
        const std::size_t first = at_;
        if (!take("not"))
            return comparison();
        return made(Kind::truth, negation_of(as(Kind::truth, nested(&Parser::negation))), first);
    }

    Term comparison() {
        const std::size_t first = at_;
        Term left = sum();
        const bool is_negated = next().text == "not" && tokens_[at_ + 1].text == "in" && take("not");
        if (take("in"))
            return made(Kind::truth, is_negated ? negation_of(membership(left)) : membership(left), first);
        const Sign* sign = take(comparison_signs);
        if (sign == nullptr)
            return left;
        Term right = compared_with(left);
        if (take(comparison_signs) != nullptr)
            throw SyntaxFault{"comparisons are chained", "join them with 'and', as in a < b and b < c"};
        return made(Kind::truth, compare(sign->operation, std::move(left), std::move(right)), first);
    }

    Term compared_with(const Term& left) {
        const std::string_view word = next().text;
        if (left.kind != Kind::choice || find_symbol(word) != nullptr || !choice_index(*left.symbol, word))
            return sum();
        ++at_;
        return report(fmt::format("the choice {} has no quotes", word), fmt::format("write '{}'", word));
    }

    Code membership(const Term& left) {
        const std::size_t first = at_;
        expect("[");
        Code any = Code::of_number(0);
        while (next().text != "]") {
            Code matches = compare(Operation::equal, left, compared_with(left));
            any = made(Kind::truth, Code::apply(Operation::either, std::move(any), std::move(matches)), first)
                      .code;
            if (!take(","))
                break;
        }
        expect("]");
        return any;
    }

    Code compare(Operation operation, Term left, Term right) {
        if (left.kind == Kind::faulty || right.kind == Kind::faulty)
            return Code::of_number(0);
        const bool is_equality = operation == Operation::equal || operation == Operation::unequal;
        if (is_equality && right.kind == Kind::choice && left.kind != Kind::choice)
            std::swap(left, right);
        if (left.kind != Kind::choice) {
            Code first = as(Kind::number, std::move(left));
            return Code::apply(operation, std::move(first), as(Kind::number, std::move(right)));
        }
        if (!is_equality)
            return report(fmt::format("the choices of '{}' have no order", left.symbol->name),
                          "use '==', '!=' or 'in'")
                .code;
        return Code::apply(operation, std::move(left.code), as_choice_of(*left.symbol, std::move(right)));
    }

    static std::optional<std::size_t> choice_index(const Symbol& symbol, std::string_view name) {
        const auto found = std::find(symbol.choices.begin(), symbol.choices.end(), name);
        return found == symbol.choices.end() ? std::nullopt
                                             : std::optional<std::size_t>(found - symbol.choices.begin());
    }

    Code as_choice_of(const Symbol& symbol, Term term) {
        if (term.kind == Kind::choice && term.symbol->choices == symbol.choices)
            return std::move(term.code);
        if (const std::optional<std::size_t> index = choice_index(symbol, term.written);
            index && term.kind == Kind::quoted)
            return Code::of_number(static_cast<float>(*index));
        const std::vector<std::string_view> choices(symbol.choices.begin(), symbol.choices.end());
        return report(fmt::format("'{}' is never {}", symbol.name, in_quotes(term.written)),
                      suggest(term.written, choices))
            .code;
    }

    Term signed_value() {
        const std::size_t first = at_;
        if (take("+"))
            return made(Kind::number, as(Kind::number, nested(&Parser::signed_value)), first);
        if (!take("-"))
            return value();
        Code magnitude = as(Kind::number, nested(&Parser::signed_value));
        return made(Kind::number, Code::apply(Operation::subtract, Code::of_number(0), std::move(magnitude)),
                    first);
    }

    Term value() {
        if (take("(")) {
            Term inner = nested(&Parser::disjunction);
            expect(")");
            return inner;
        }
        const Token& token = next();
        if (token.kind == Token::Kind::sign || token.kind == Token::Kind::end)
            refuse_next("a value");
        ++at_;
        if (token.kind == Token::Kind::number)
            return {Kind::number, Code::of_number(token.number), token.text};
        if (token.kind == Token::Kind::quoted)
            return {Kind::quoted, Code::of_number(0), token.text.substr(1, token.text.size() - 2)};
        return next().text == "(" ? call(token.text) : named(token.text);
    }

    const Symbol* find_symbol(std::string_view name) const {
        const auto found = std::find_if(symbols_.begin(), symbols_.end(),
                                        [&](const Symbol& symbol) { return symbol.name == name; });
        return found == symbols_.end() ? nullptr : &*found;
    }

    Term named(std::string_view name) {
        const std::string lower = lower_case(name);
        if (lower == "true" || lower == "false")
            return {Kind::truth, Code::of_number(lower == "true" ? 1 : 0), name};
        const Symbol* symbol = find_symbol(name);
        if (symbol == nullptr)
            return report(fmt::format("the name {} is unknown", in_quotes(name)), suggest_symbol(name));
        const auto slot = static_cast<std::size_t>(symbol - symbols_.data());
        if (slot >= std::numeric_limits<SlotIndex>::max())
            return report(fmt::format("'{}' is beyond the last slot", name), "define fewer names");
        const Kind kind = symbol->type == ValueType::number  ? Kind::number
                          : symbol->type == ValueType::truth ? Kind::truth
                                                             : Kind::choice;
        return {kind, Code::of_slot(static_cast<SlotIndex>(slot)), name, symbol};
    }

    /// A right last part under a wrong or missing first is the likeliest slip. After that, a shared first
    /// part must not make two names look alike.
    std::string suggest_symbol(std::string_view name) const {
        const std::size_t dot = name.rfind('.') + 1;
        const std::string ending = "." + std::string(name.substr(dot));
        std::vector<std::string_view> all;
        std::vector<std::string_view> same_ending;
        std::vector<std::string> siblings;
        for (const Symbol& symbol : symbols_) {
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

    Term call(std::string_view name) {
        const std::size_t first = at_ - 1;
        std::vector<Term> arguments;
        expect("(");
        if (next().text != ")") {
            do
                arguments.push_back(nested(&Parser::disjunction));
            while (take(","));
        }
        expect(")");

        std::vector<std::string_view> names;
        for (const Function& function : functions) {
            if (function.name == name)
                return applied(function, std::move(arguments), first);
            names.push_back(function.name);
        }
        return report(fmt::format("the function {} is unknown", in_quotes(name)), suggest(name, names));
    }

    Term applied(const Function& function, std::vector<Term> arguments, std::size_t first) {
        const bool takes_more = function.arguments == 2; // min and max.
        if (arguments.size() < function.arguments || (arguments.size() > function.arguments && !takes_more))
            return report(fmt::format("'{}' is given {} value{}", function.name, arguments.size(),
                                      arguments.size() == 1 ? "" : "s"),
                          fmt::format("write {}", function.example));
        const bool is_if = function.operation == Operation::select;
        const auto may_be_truth = [](const Term& term) { return term.kind != Kind::number; };
        const Kind kind =
            is_if && may_be_truth(arguments[1]) && may_be_truth(arguments[2]) ? Kind::truth : Kind::number;
        std::vector<Code> values;
        values.reserve(arguments.size());
        for (Term& argument : arguments)
            values.push_back(as(is_if && values.empty() ? Kind::truth : Kind::number, std::move(argument)));

        Code code = values[0];
        if (function.name == "clamp")
            code =
                Code::apply(Operation::minimum, Code::apply(Operation::maximum, code, values[1]), values[2]);
        else if (function.arguments == 3)
            code = Code::apply(function.operation, code, values[1], values[2]);
        else if (function.arguments == 1)
            code = Code::apply(function.operation, code);
        for (std::size_t i = 1; takes_more && i < values.size(); ++i)
            code = Code::apply(function.operation, std::move(code), values[i]);
        return made(kind, std::move(code), first);
    }

    const Text& source_;
    const Symbols& symbols_;
    Diagnostics& diagnostics_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    bool has_failed_ = false;
};

} // namespace

Expression Expression::compile(const Text& source, ValueType wanted, const Symbols& symbols,
                               Diagnostics& diagnostics) {
    return Parser(source, symbols, diagnostics).parse(wanted);
}

} // namespace kith
