#include "content/expression.hpp"

#include "content/expression_meaning.hpp"
#include "content/expression_tokens.hpp"
#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

namespace kith {

namespace {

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

/// Recursive descent, from the loosest binding to the tightest. A fault of syntax ends it.
class Parser {
public:
    Parser(const Text& source, const Symbols& symbols, Diagnostics& diagnostics)
        : source_(source), meaning_(source, symbols, diagnostics) {}

    Expression parse(ValueType wanted) {
        try {
            if (source_.text.size() > limits::expression_bytes)
                throw SyntaxFault{
                    fmt::format("there are more than the limit of {} bytes", limits::expression_bytes),
                    "split it up"};
            tokens_ = tokens_of(source_.text);
            Term whole = disjunction();
            if (next().kind != Token::Kind::end)
                refuse_next("an operator");
            Code code = meaning_.as(wanted == ValueType::truth ? Term::Kind::truth : Term::Kind::number,
                                    std::move(whole));
            if (!code.fits_the_stack())
                refuse_nesting();
            return meaning_.has_failed() ? Expression() : std::move(code).finish();
        } catch (const SyntaxFault& fault) {
            meaning_.report(fault.problem, fault.remedy);
            return {};
        }
    }

private:
    using Kind = Term::Kind;

    [[noreturn]] void refuse_next(std::string_view wanted) const {
        if (next().kind == Token::Kind::end)
            throw SyntaxFault{fmt::format("{} is missing at the end", wanted), "add it"};
        const std::string_view found = next().text;
        throw SyntaxFault{fmt::format("{} stands where {} should", in_quotes(found), wanted),
                          found == ","    ? "write decimals with a point"
                          : found == "is" ? "write '==' to compare"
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

    Term chain(Term (Parser::*operand)(), std::span<const Sign> signs, Kind kind) {
        const std::size_t first = at_;
        Term term = (this->*operand)();
        while (const Sign* sign = take(signs)) {
            Code left = meaning_.as(kind, std::move(term));
            Code right = meaning_.as(kind, (this->*operand)());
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
        return made(Kind::truth, negation_of(meaning_.as(Kind::truth, nested(&Parser::negation))), first);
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
        return made(Kind::truth, meaning_.compare(sign->operation, std::move(left), std::move(right)), first);
    }

    Term compared_with(const Term& left) {
        const std::string_view word = next().text;
        if (!meaning_.is_bare_choice(left, word))
            return sum();
        ++at_;
        return meaning_.report(fmt::format("the choice {} has no quotes", word),
                               fmt::format("write '{}'", word));
    }

    Code membership(const Term& left) {
        const std::size_t first = at_;
        expect("[");
        Code any = Code::of_number(0);
        while (next().text != "]") {
            Code matches = meaning_.compare(Operation::equal, left, compared_with(left));
            any = made(Kind::truth, Code::apply(Operation::either, std::move(any), std::move(matches)), first)
                      .code;
            if (!take(","))
                break;
        }
        expect("]");
        return any;
    }

    Term signed_value() {
        const std::size_t first = at_;
        if (take("+"))
            return made(Kind::number, meaning_.as(Kind::number, nested(&Parser::signed_value)), first);
        if (!take("-"))
            return value();
        Code magnitude = meaning_.as(Kind::number, nested(&Parser::signed_value));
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
        return next().text == "(" ? call(token.text) : meaning_.named(token.text);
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
        Term result = meaning_.call(name, std::move(arguments));
        return made(result.kind, std::move(result.code), first);
    }

    const Text& source_;
    Meaning meaning_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
};

} // namespace

Expression Expression::compile(const Text& source, ValueType wanted, const Symbols& symbols,
                               Diagnostics& diagnostics) {
    if (trimmed(source.text).empty()) {
        diagnostics.error(source.where, "an expression is empty", "write one, or leave its key out");
        return {};
    }
    return Parser(source, symbols, diagnostics).parse(wanted);
}

} // namespace kith
