#include "world/watching/reading.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

namespace kith {
namespace {

struct Unreadable {
    std::string message;
};

template <class Number>
std::vector<Number> list_in(std::string_view text, std::string_view remedy) {
    std::vector<Number> numbers;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(',', at), text.size());
        const std::optional<Number> number = read_exactly<Number>(text.substr(at, end - at));
        if (!number)
            throw Unreadable{fmt::format("{} cannot be read; {}", in_quotes(text), remedy)};
        numbers.push_back(*number);
        at = end + 1;
    }
    return numbers;
}

} // namespace

std::string_view PathReader::next() {
    return std::exchange(parts_, parts_.subspan(1)).front();
}

double PathReader::number(std::string_view what, double low, double high) {
    const std::string_view text = next();
    const std::optional<double> number = read_exactly<double>(text);
    if (!number || !(*number >= low && *number <= high))
        throw Unreadable{
            fmt::format("{} is not a {}; give a number from {} to {}", in_quotes(text), what, low, high)};
    return *number;
}

Window PathReader::window() {
    constexpr std::string_view remedy = "write the least x and z and then the greatest, as in -50,-50,50,50";
    const std::string_view text = next();
    const std::vector<double> edges = list_in<double>(text, remedy);
    if (edges.size() != 4 || !(edges[0] <= edges[2] && edges[1] <= edges[3]) ||
        std::min(edges[0], edges[1]) < -farthest_m || std::max(edges[2], edges[3]) > farthest_m)
        throw Unreadable{fmt::format("{} is not a box; {}", in_quotes(text), remedy)};
    return {{edges[0], edges[1]}, {edges[2], edges[3]}};
}

Sample PathReader::sample() {
    const double part = number("part", 0, most_people);
    const double parts = number("count of parts", part + 1, most_people + 1);
    return {static_cast<std::size_t>(part), static_cast<std::size_t>(parts)};
}

std::vector<PersonId> PathReader::people(const World& world) {
    std::vector<PersonId> people;
    for (const Handle id : list_in<Handle>(next(), "write ids with commas between them"))
        if (const PersonId who = world.people.find(id); who && world.people.lives[who.index].is_present())
            people.push_back(who);
    return people;
}

Reply read_path(std::span<const std::string> parts, const std::function<Reply(PathReader&)>& answer) {
    try {
        PathReader path(parts);
        return answer(path);
    } catch (Unreadable& fault) {
        return {Outcome::malformed, std::move(fault.message)};
    }
}

QueryPath reading_query(std::string_view path, std::string_view doc,
                        std::function<Reply(PathReader&)> answer) {
    return {path, doc, [answer = std::move(answer)](std::span<const std::string> parts) {
                return read_path(parts, answer);
            }};
}

} // namespace kith
