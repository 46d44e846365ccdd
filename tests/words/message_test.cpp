#include "words/message.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace kith::test {
namespace {

std::string said(std::string_view pattern, double count = 1, std::string_view language = "en") {
    const Blank blanks[] = {
        {"who", "Ann", {}, "female"}, {"item", "épée"}, {"count", "", count}, {"sly", "{who} #"}};
    return render(pattern, blanks, *plural_rule(language));
}

std::string faults_of(std::string pattern) {
    const std::string_view known[] = {"subject", "count"};
    Diagnostics diagnostics;
    check_message({std::move(pattern), {"en.yaml", 3}}, known, diagnostics);
    return diagnostics.error_lines();
}

bool reports(std::string pattern, std::string_view fault) {
    return faults_of(std::move(pattern)).find(fault) != std::string::npos;
}

/// The first letter of the form of each number, with 'x' for `other`.
std::string forms(std::string_view language, std::initializer_list<double> numbers) {
    std::string letters;
    for (const double number : numbers)
        letters += "zotfmx"[static_cast<int>((*plural_rule(language))(number))];
    return letters;
}

TEST(Message, FillsBlanksAndTakesApostrophesAsText) {
    EXPECT_EQ(said("{ who } prend l'{item}, '{count}' #", 12), "Ann prend l'épée, '12' #");
}

TEST(Message, PrefersAnExactCountThenThePluralFormThenOther) {
    const auto pattern = "{count, plural, one {# egg} =0 {none} =1.5 {a bit} other {# eggs}}";
    EXPECT_EQ(said(pattern, 0, "fr"), "none");
    EXPECT_EQ(said(pattern, 1), "1 egg");
    EXPECT_EQ(said(pattern, 1.5), "a bit");
    EXPECT_EQ(said(pattern, 1e6, "fr"), "1000000 eggs");
}

TEST(Message, NestsChoices) {
    EXPECT_EQ(said("{count, plural, other {{who, gender, female {her #} other {their #}} "
                   "{item, select, épée {swords} other {things}}}}",
                   3),
              "her 3 swords");
    EXPECT_EQ(said("{item, gender, female {la} other {le}}"), "le");
}

TEST(Message, NeverReadsABlanksTextAsAPattern) {
    EXPECT_EQ(said("{count, plural, other {{sly}}}"), "{who} #");
}

TEST(Message, LeavesWhatIsFaultyAsWritten) {
    for (const auto* faulty : {"{", "}{", "{}", "{nobody}", "{{who}}", "{who,}", "{count, plural, one {a}}",
                               "{count, plural, other}", "{who, colour, other {a}}", "{who, {a, b} c}"}) {
        EXPECT_EQ(said(faulty), faulty);
        EXPECT_NE(faults_of(faulty), "");
    }
    EXPECT_EQ(said("{ and {who}"), "{ and Ann");
}

TEST(Message, StopsAtAPatternThatNestsWithoutEnd) {
    std::string pattern;
    for (int i = 0; i < 1000; ++i)
        pattern += "{count, select, other {";
    pattern += std::string(2000, '}');
    EXPECT_TRUE(said(pattern).starts_with("{count"));
    EXPECT_TRUE(reports(pattern, "more than 16 deep"));
}

TEST(Message, SuggestsTheBlankThatWasMeant) {
    EXPECT_EQ(faults_of("{subjet} left"),
              "en.yaml:3: '{subjet} left' has the unknown blank '{subjet}'; did you mean '{subject}'?");
    EXPECT_TRUE(reports("{count, plural, one {{thing}} other {}}", "the unknown blank '{thing}'"));
}

TEST(Message, ReportsFaultsOfForm) {
    EXPECT_EQ(faults_of("{subject}'s {count, plural, =0 {} one {#} other {#}}"), "");
    EXPECT_TRUE(reports("{subject", "unbalanced '{'"));
    EXPECT_TRUE(reports("subject}", "unbalanced '}'"));
    EXPECT_TRUE(reports("{subject, gender, male {he}}", "no 'other'"));
    EXPECT_TRUE(reports("{count, plural, onne {a} other {b}}", "did you mean 'one'?"));
}

TEST(Plurals, FollowEachLanguage) {
    const auto numbers = {0.0, 1.0, 2.0, 5.0, 11.0, 12.0, 21.0, 22.0, 101.0, 1e6};
    EXPECT_EQ(forms("en", numbers), "xoxxxxxxxx");
    EXPECT_EQ(forms("zh-Hans-CN", numbers), "xxxxxxxxxx");
    EXPECT_EQ(forms("pt-BR", numbers), "ooxxxxxxxm");
    EXPECT_EQ(forms("pt_PT", numbers), "xoxxxxxxxm");
    EXPECT_EQ(forms("ru", numbers), "mofmmmofom");
    EXPECT_EQ(forms("pl", numbers), "mofmmmmfmm");
    EXPECT_EQ(forms("cs", numbers), "xofxxxxxxx");
    EXPECT_EQ(forms("ar", numbers), "zotfmmmmxx");
}

TEST(Plurals, TakeAnyNumber) {
    EXPECT_EQ(forms("ru", {-21, 1.5, 1e300, std::numeric_limits<double>::quiet_NaN()}), "oxxx");
}

TEST(Plurals, AreMissingForAnUnknownLanguage) {
    for (const auto* tag : {"", "-", "tlh", "e", "english", "fr pt"})
        EXPECT_FALSE(plural_rule(tag)) << tag;
}

} // namespace
} // namespace kith::test
