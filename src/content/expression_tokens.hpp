/// Splits an expression into numbers, names, quoted names and signs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kith {

/// Thrown where the rest of an expression cannot be understood.
struct SyntaxFault {
    std::string problem;
    std::string remedy;
};

struct Token {
    enum class Kind : std::uint8_t { number, name, quoted, sign, end };

    Kind kind = Kind::end;
    std::string_view text; ///< As written, with any quotes.
    float number = 0;
};

/// The last token is always the end.
std::vector<Token> tokens_of(std::string_view source);

} // namespace kith
