/// The parts that work on samples alone.
#include "speech/endpointer.hpp"
#include "speech/samples.hpp"
#include "speech/scribe.hpp"
#include "speech/tone.hpp"
#include "speech/visemes.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

namespace kith::speech {
namespace {

using testing::ElementsAre;

/// Notes what it is told, with each take's length in frames.
struct Listening : testing::Test, Endpointer::Listener {
    void begin(bool is_keyed) override { told.emplace_back(is_keyed ? "key" : "begin"); }
    void transcribe(Samples audio, bool may_be_all) override {
        told.push_back((may_be_all ? "all " : "part ") + std::to_string(audio.size() / frame_samples));
        last = std::move(audio);
    }
    void end(Ending ending) override {
        told.emplace_back(
            std::array{"spoken", "empty", "no speech", "too long", "abandoned"}.at(static_cast<int>(ending)));
    }

    void hear(int frames, float chance, float level = 0) {
        for (int i = 0; i < frames; ++i)
            endpointer.hear(Samples(frame_samples, level), chance);
    }

    std::vector<std::string> told;
    Samples last;
    Endpointer endpointer{*this, 0.48, 3};
};

TEST_F(Listening, OffersPartsAndThenAllWhileTheClosingSilenceIsStillBeingTimed) {
    endpointer.set_open(true);
    hear(40, 0, 0.25F);
    hear(20, 1);
    hear(14, 0);
    EXPECT_THAT(told, ElementsAre("begin", "part 19", "part 28", "all 33"));
    EXPECT_EQ(last.front(), 0.25F) << "the pre-roll is what came before";
    hear(1, 0);
    EXPECT_EQ(told.back(), "spoken");
}

TEST_F(Listening, AShortPauseIsPartOfTheUtterance) {
    endpointer.set_open(true);
    for (const int silence : {8, 15}) {
        hear(4, 1);
        hear(silence, 0);
    }
    EXPECT_THAT(told, ElementsAre("begin", "all 17", "part 26", "all 29", "spoken"));
}

TEST_F(Listening, AClickIsNoSpeechAndAClosedMicrophoneHearsNothing) {
    hear(30, 1);
    hear(30, 0);
    EXPECT_TRUE(told.empty());
    endpointer.set_open(true);
    hear(2, 1);
    hear(15, 0);
    EXPECT_THAT(told, ElementsAre("begin", "no speech"));
}

TEST_F(Listening, AKeyOutlastsAnySilenceAndItsReleaseAsksNothingTwice) {
    endpointer.set_key(true);
    hear(500, 0);
    hear(5, 1);
    hear(500, 0);
    endpointer.set_key(false);
    endpointer.set_key(true);
    endpointer.set_key(false);
    EXPECT_THAT(told, ElementsAre("key", "part 13", "all 18", "spoken", "key", "empty"));
}

TEST_F(Listening, AKeyKeepsOnlyThePreRollOfWhatWasBeingSaid) {
    endpointer.set_open(true);
    hear(50, 1);
    endpointer.set_key(true);
    EXPECT_THAT(std::vector(told.end() - 2, told.end()), ElementsAre("abandoned", "key"));
    hear(5, 1);
    endpointer.set_key(false);
    EXPECT_THAT(std::vector(told.end() - 2, told.end()), ElementsAre("all 15", "spoken"));
}

TEST_F(Listening, EndlessSpeechIsGivenUpOnceAndTheNextIsHeard) {
    endpointer.set_open(true);
    hear(1000, 1);
    EXPECT_EQ(told.back(), "too long");
    EXPECT_EQ(std::ranges::count(told, "begin"), 1);
    hear(15, 0);
    hear(5, 1);
    endpointer.run_dry();
    EXPECT_THAT(std::vector(told.end() - 3, told.end()), ElementsAre("begin", "all 15", "spoken"));
}

Samples tone_of(double hz, int rate, double seconds = 1) {
    Samples samples(std::lround(rate * seconds));
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = static_cast<float>(std::sin(2 * M_PI * hz * static_cast<double>(i) / rate) / 2);
    return samples;
}

/// From -1 to 1.
double likeness_after(const Samples& samples, std::ptrdiff_t lag) {
    return std::inner_product(samples.begin() + lag, samples.end(), samples.begin(), 0.0) /
           std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

TEST(Resampling, GivesTheSameToneWhateverTheRateAndTheChunks) {
    for (const int rate : {8000, 11'025, 16'000, 44'100, 96'000})
        for (const std::size_t chunk : {7, 480, 100'000}) {
            const Samples tone = tone_of(400, rate);
            Resampler resampler(rate, heard_rate);
            Samples heard;
            for (std::size_t at = 0; at < tone.size(); at += chunk)
                std::ranges::copy(
                    resampler.convert(std::span(tone).subspan(at, std::min(chunk, tone.size() - at)),
                                      at + chunk >= tone.size()),
                    std::back_inserter(heard));
            ASSERT_EQ(heard.size(), heard_rate) << rate;
            EXPECT_NEAR(heard[8010], 0.5, 0.01) << rate;
        }
}

TEST(Base64, CarriesSamplesOfAnyCount) {
    EXPECT_EQ(encoded(Samples{1, 0}), "/38AAA==");
    for (Samples samples; samples.size() < 7;
         samples.push_back(-0.3F * static_cast<float>(samples.size() % 4))) {
        const std::vector<std::int16_t> whole = decoded(encoded(samples));
        EXPECT_THAT(mono_of({whole.data(), whole.size(), 8000, 1, KITH_SAMPLES_INT16}),
                    testing::Pointwise(testing::FloatNear(1e-4F), samples));
    }
}

TEST(Tone, PitchAndTremorBendAVoiceAndAWhisperHasNeither) {
    Samples buzz(heard_rate);
    for (std::size_t i = 0; i < buzz.size(); ++i)
        buzz[i] = static_cast<float>(i % 100) / 100 - 0.5F;
    EXPECT_GT(likeness_after(bent(buzz, heard_rate, 1.25F, 0), 80), 0.95);
    EXPECT_LT(likeness_after(bent(buzz, heard_rate, 1, 1), 1000), 0.7);
    const Samples breath = whispered(buzz, heard_rate);
    EXPECT_EQ(breath.size(), buzz.size());
    EXPECT_LT(likeness_after(breath, 100), 0.2);
}

TEST(Tone, NoVolumeClips) {
    Samples loud = tone_of(200, heard_rate);
    set_loudness(loud, 20);
    EXPECT_THAT(loud, testing::Each(testing::AllOf(testing::Ge(-1), testing::Le(1))));
}

TEST(Visemes, FollowThePhonemesAndBeginWithTheirStress) {
    std::vector<std::string> track;
    const Json phonemes = Json::parse(R"([["m",1],["ˈ",2],["u",3],["ː",4],["v",5],[" ",6],["f",7],[".",8]])");
    for (const auto& [begins_s, viseme] : shapes_of(phonemes, 1))
        track.push_back(std::to_string(std::lround(begins_s)) + name_of(viseme));
    EXPECT_THAT(track, ElementsAre("0sil", "1PP", "2ou", "5FF", "8sil"));
}

TEST(Transcripts, LoseStuttersAndWhatIsSaidOfOtherSounds) {
    EXPECT_EQ(words_in(" (coughs) \"Go,\" [BANG] go! *laughs*"), "Go, go!");
    EXPECT_EQ(words_in(" No. No. No."), "No.");
    EXPECT_EQ(words_in(" No. No. Not now."), "No. No. Not now.");
    for (const char* noise : {" [BLANK_AUDIO]", " (gunshots", " ...", " ♪ la la ♪", ""})
        EXPECT_EQ(words_in(noise), "");
}

} // namespace
} // namespace kith::speech
