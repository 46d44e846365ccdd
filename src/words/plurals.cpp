#include "content/words.hpp"
#include "words/message.hpp"

#include <algorithm>
#include <cmath>

namespace kith {

namespace {

namespace plurals {

using Count = std::uint64_t;
using enum Plural;

bool within(Count n, Count low, Count high) {
    return n >= low && n <= high;
}

bool ends_in_one(Count n) {
    return n % 10 == 1 && n % 100 != 11;
}

bool ends_in_two_to_four(Count n) {
    return within(n % 10, 2, 4) && !within(n % 100, 12, 14);
}

Plural millions(Count n) {
    return n != 0 && n % 1'000'000 == 0 ? many : other;
}

Plural arabic(Count n) {
    if (n <= 2)
        return n == 0 ? zero : n == 1 ? one : two;
    return within(n % 100, 3, 10) ? few : n % 100 >= 11 ? many : other;
}

Plural irish(Count n) {
    return n == 1 ? one : n == 2 ? two : within(n, 3, 6) ? few : within(n, 7, 10) ? many : other;
}

Plural welsh(Count n) {
    return n == 0 ? zero : n == 1 ? one : n == 2 ? two : n == 3 ? few : n == 6 ? many : other;
}

Plural slovene(Count n) {
    return n % 100 == 1 ? one : n % 100 == 2 ? two : within(n % 100, 3, 4) ? few : other;
}

Plural lithuanian(Count n) {
    return n % 10 == 0 || within(n % 100, 11, 19) ? other : n % 10 == 1 ? one : few;
}

Plural latvian(Count n) {
    return n % 10 == 0 || within(n % 100, 11, 19) ? zero : n % 10 == 1 ? one : other;
}

struct Family {
    std::string_view tags; ///< In lower case, each with a space on both sides.
    Plural (*form_of)(Count);
};

constexpr Family families[] = {
    {" id ja km ko lo ms my th vi yue zh ", [](Count) { return other; }},
    {" af az bg da de el en eo et eu fi gl hu ka kk ml mn mr nb nl nn no sq sv sw ta te tr ur uz ",
     [](Count n) { return n == 1 ? one : other; }},
    {" am bn fa gu hi hy kn pa zu ", [](Count n) { return n <= 1 ? one : other; }},
    {" ca es it pt-pt ", [](Count n) { return n == 1 ? one : millions(n); }},
    {" fr pt ", [](Count n) { return n <= 1 ? one : millions(n); }},
    {" be ru uk ", [](Count n) { return ends_in_one(n)           ? one
                                        : ends_in_two_to_four(n) ? few
                                                                 : many; }},
    {" bs hr sr ", [](Count n) { return ends_in_one(n)           ? one
                                        : ends_in_two_to_four(n) ? few
                                                                 : other; }},
    {" pl ", [](Count n) { return n == 1                   ? one
                                  : ends_in_two_to_four(n) ? few
                                                           : many; }},
    {" cs sk ", [](Count n) { return n == 1            ? one
                                     : within(n, 2, 4) ? few
                                                       : other; }},
    {" ro ", [](Count n) { return n == 1                             ? one
                                  : n == 0 || within(n % 100, 1, 19) ? few
                                                                     : other; }},
    {" is mk ", [](Count n) { return ends_in_one(n) ? one : other; }},
    {" fil tl ", [](Count n) { return n % 10 == 4 || n % 10 == 6 || n % 10 == 9 ? other : one; }},
    {" he ", [](Count n) { return n == 1   ? one
                                  : n == 2 ? two
                                           : other; }},
    {" ar ", arabic},
    {" cy ", welsh},
    {" ga ", irish},
    {" lt ", lithuanian},
    {" lv ", latvian},
    {" sl ", slovene},
};

std::function<Plural(double)> rule_of(const Family& family) {
    return [form_of = family.form_of](double number) {
        const double size = std::abs(number);
        return size < 0x1p64 && size == std::floor(size) ? form_of(static_cast<Count>(size)) : other;
    };
}

} // namespace plurals

} // namespace

std::optional<std::function<Plural(double)>> plural_rule(std::string_view language) {
    std::string tag = lower_case(language);
    if (tag.find(' ') != std::string::npos)
        return std::nullopt;
    std::replace(tag.begin(), tag.end(), '_', '-');
    while (!tag.empty()) {
        for (const plurals::Family& family : plurals::families)
            if (family.tags.find(" " + tag + " ") != std::string_view::npos)
                return plurals::rule_of(family);
        const std::size_t dash = tag.rfind('-');
        tag.resize(dash == std::string::npos ? 0 : dash);
    }
    return std::nullopt;
}

} // namespace kith
