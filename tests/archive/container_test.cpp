#include "archive/container.hpp"
#include "archive/samples.hpp"
#include "core/hash.hpp"

#include <numeric>

namespace kith::test {
namespace {

constexpr FileKind first_kind{"KITHTEST", "stud book"};

void rename_temper_to_age(Column& root) {
    root.find("age")->name = "old_age";
    root.find("temper")->name = "age";
}

void make_age_optional(Column& root) {
    Column& age = *root.find("age");
    Column wrapped = column_of(Value::of(std::optional(0)), "age");
    wrapped.parts[0] = age;
    age = wrapped;
}

constexpr std::array<Migration, 2> steps{rename_temper_to_age, make_age_optional};
constexpr FileKind second_kind{"KITHTEST", "stud book", std::span(steps).first(1)};
constexpr FileKind third_kind{"KITHTEST", "stud book", steps};

std::string sealed_mare(const FileKind& kind = first_kind) {
    return seal(column_of(Value::of(mare())), kind);
}

TEST(Container, GivesBackWhatWasSealed) {
    EXPECT_EQ(hash_of(filled_from<Horse>(unseal(sealed_mare(), first_kind))), hash_of(mare()));
}

TEST(Container, ShrinksAColumnThatClimbsSteadily) {
    std::vector<std::uint64_t> ticks(100'000);
    std::iota(ticks.begin(), ticks.end(), 1'000'000'000);
    const std::string file = seal(column_of(Value::of(ticks)), first_kind);
    EXPECT_LT(file.size(), 500);
    EXPECT_EQ(filled_from<std::vector<std::uint64_t>>(unseal(file, first_kind)), ticks);
}

TEST(Container, SaysThatAnyBeginningIsTruncated) {
    const std::string file = sealed_mare();
    for (std::size_t size = 0; size < file.size(); ++size)
        EXPECT_THAT([&] { unseal(file.substr(0, size), first_kind); },
                    is_refused_as("the stud book is truncated"));
}

TEST(Container, SaysThatAnyFlippedBitIsAnAlteration) {
    const std::string file = sealed_mare();
    for (std::size_t bit = 0; bit < 8 * file.size(); ++bit) {
        std::string changed = file;
        changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ 1 << bit % 8);
        EXPECT_THAT([&] { unseal(changed, first_kind); },
                    is_refused_as(bit < 64 ? "not a Kith stud book" : "the stud book is altered"));
    }
    EXPECT_THAT([&] { unseal(file + "\r\n", first_kind); }, is_refused_as("altered: 2 bytes follow its end"));
}

TEST(Container, SaysThatALaterFormatIsNewer) {
    EXPECT_THAT([] { unseal(sealed_mare(third_kind), second_kind); },
                is_refused_as("is newer than this Kith: it is of format 3, and this reads up to 2"));
}

TEST(Migration, RunsEachStepFromTheFilesFormatInOrder) {
    EXPECT_EQ(filled_from<Horse>(unseal(sealed_mare(), third_kind)).age, -3);
    const std::string second = seal(unseal(sealed_mare(), second_kind), second_kind);
    EXPECT_EQ(filled_from<Horse>(unseal(second, third_kind)).age, -3);
    EXPECT_EQ(filled_from<Horse>(unseal(sealed_mare(third_kind), third_kind)).age, 7);
}

} // namespace
} // namespace kith::test
