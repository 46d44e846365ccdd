#include "content/expression_tokens.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <array>
#include <limits>

namespace kith {

namespace {

struct Hint {
    std::string_view written;
    std::string_view remedy;
};

/// Signs from other languages, looked for before our own.
constexpr std::array foreign_signs{
    Hint{"&&", "write 'and'"}, Hint{"||", "write 'or'"},
    Hint{"===", "write '=='"}, Hint{"!==", "write '!='"},
    Hint{"<>", "write '!='"},  Hint{"=<", "write '<='"},
    Hint{"=>", "write '>='"},  Hint{"**", "multiply it out, or use sqrt"},
};

constexpr std::array<std::string_view, 15> signs{"<=", ">=", "==", "!=", "<", ">", "+", "-",
                                                 "*",  "/",  "(",  ")",  "[", "]", ","};

/// And those that are looked for after ours, which some of them begin.
constexpr std::array stray_signs{
    Hint{"!", "write 'not'"},
    Hint{"=", "write '==' to compare"},
    Hint{"&", "write 'and'"},
    Hint{"|", "write 'or'"},
    Hint{"?", "write if(condition, a, b)"},
    Hint{"^", "multiply it out, or use sqrt"},
    Hint{"%", "write 0.5 for 50%, or a - b * floor(a / b) for a remainder"},
    Hint{"‘", "use plain quotes, as in 'rain'"},
    Hint{"“", "use plain quotes, as in 'rain'"},
};

[[noreturn]] void refuse_sign(const Hint& hint) {
    throw SyntaxFault{fmt::format("{} has no meaning", in_quotes(hint.written)), std::string(hint.remedy)};
}

bool is_in_name(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || is_digit(letter) ||
           letter == '_' || letter == '.' || (letter & 0x80) != 0;
}

std::size_t word_length(std::string_view text, std::size_t from = 0) {
    while (from < text.size() && is_in_name(text[from]))
        ++from;
    return from;
}

Token number_at(std::string_view text) {
    std::size_t length = word_length(text);
    const std::string_view joint = text.substr(length - 1, 2);
    const bool is_time = joint.size() == 2 && joint[1] == ':';
    if (is_time || lower_case(joint) == "e-" || lower_case(joint) == "e+")
        length = word_length(text, length + 1);
    text = text.substr(0, length);

    const std::optional<double> number = is_time ? read_time_of_day(text) : read_number(text);
    if (!number && is_time)
        throw SyntaxFault{fmt::format("{} is not a time of day", in_quotes(text)),
                          "write one from 0:00 to 24:00"};
    if (!number || *number > std::numeric_limits<float>::max())
        throw SyntaxFault{fmt::format("{} is not a number", in_quotes(text)),
                          "write one such as 12 or 0.5, with no unit, and '*' to multiply"};
    return {Token::Kind::number, text, static_cast<float>(*number)};
}

Token token_at(std::string_view text) {
    if (is_digit(text[0]) || (text[0] == '.' && is_digits(text.substr(1, 1))))
        return number_at(text);
    if (text[0] == '\'' || text[0] == '"') {
        const std::size_t close = text.find(text[0], 1);
        if (close == std::string_view::npos)
            throw SyntaxFault{"a quote is never closed", "close it, as in 'rain'"};
        return {Token::Kind::quoted, text.substr(0, close + 1)};
    }
    for (const Hint& hint : foreign_signs)
        if (text.starts_with(hint.written))
            refuse_sign(hint);
    for (const std::string_view sign : signs)
        if (text.starts_with(sign))
            return {Token::Kind::sign, text.substr(0, sign.size())};
    for (const Hint& hint : stray_signs)
        if (text.starts_with(hint.written))
            refuse_sign(hint);
    if (!is_in_name(text[0]))
        refuse_sign({text.substr(0, 1), "remove it"});
    const std::string_view word = text.substr(0, word_length(text));
    const std::string lower = lower_case(word);
    const bool is_keyword = lower == "and" || lower == "or" || lower == "not" || lower == "in";
    if (is_keyword && lower != word)
        refuse_sign({word, fmt::format("write '{}'", lower)});
    return {is_keyword ? Token::Kind::sign : Token::Kind::name, word};
}

} // namespace

std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens;
    for (source = trimmed(source); !source.empty();
         source = trimmed(source.substr(tokens.back().text.size())))
        tokens.push_back(token_at(source));
    tokens.push_back({Token::Kind::end, source});
    return tokens;
}

} // namespace kith
