/// Kith::voice as a game uses it, with tones for speech.
#include "models/modelled.hpp"

#include <gmock/gmock.h>
#include <kith/voice.hpp>

#include <cmath>
#include <thread>

namespace kith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Voiced : Modelled {
    void SetUp() override {
        found("");
        name = ask("people/0")["name"];
        send({{"command", "take"}, {"person", 0}});
    }

    void enlist() {
        voice = Voice();
        const std::string yaml = "extends: squad\npopulation: 0\nfighters:\n  Pat: {side: squad, player: "
                                 "true, position: [10, 2, 10]}\n"
                                 "  Novak: {side: squad, team: alpha, position: [20, 2, 10], character: "
                                 "{experience: 1, aggression: 0}}\n";
        const kith_file file{"mine/pack.yaml", yaml.data(), yaml.size()};
        def.files = &file;
        def.population = 0;
        def.level_def = &street.def;
        world = create();
    }

    Expected<Voice> try_listen(const Json& settings, bool is_manual = true) {
        const std::string text = settings.dump();
        kith_voice_def how = kith_default_voice_def();
        how.settings = text.c_str();
        how.plugins_folder = KITH_TEST_PLUGINS;
        how.is_manual = is_manual;
        how.user = this;
        how.on_event = [](const char* json, void* self) {
            static_cast<Voiced*>(self)->events.push_back(Json::parse(json));
        };
        how.on_clip = [](const kith_clip* clip, void* self) {
            EXPECT_GT(clip->shape_count, 1);
            EXPECT_EQ(clip->shapes[clip->shape_count - 1].viseme, KITH_VISEME_SILENT);
            EXPECT_LE(clip->shapes[clip->shape_count - 1].begins_s * static_cast<float>(clip->rate),
                      clip->sample_count + 1);
            static_cast<Voiced*>(self)->clips.emplace_back(clip->text);
        };
        return Voice::attach(world, how);
    }

    /// The player will be able to say those, by their number from 1.
    void listen(const Json& says, Json settings = Json::object(), bool is_manual = true) {
        const Json tones{{"backend", "tones"}, {"says", says}};
        for (const char* part : {"hearing", "detector"})
            settings.emplace(part, tones);
        settings.emplace("voices", Json::array({tones}));
        voice = try_listen(settings, is_manual).or_throw();
        serve();
    }

    void push(int line, double seconds, int rate = 48'000) {
        std::vector<std::int16_t> stereo;
        for (int i = 0; i < seconds * rate; ++i)
            stereo.insert(stereo.end(), 2,
                          static_cast<std::int16_t>(15'000 * std::sin(2 * M_PI * 100 * line * i / rate)));
        voice.push_audio({stereo.data(), stereo.size() / 2, rate, 2, KITH_SAMPLES_INT16}).or_throw();
    }
    void serve() { voice.serve(60).or_throw(); }
    void utter(int line) {
        events.clear();
        push(line, 0.5);
        push(0, 0.7);
        serve();
    }
    void key_in(int line, double seconds = 0.5) {
        events.clear();
        voice.set_talk_key(true).or_throw();
        push(line, seconds);
        voice.set_talk_key(false).or_throw();
        serve();
    }

    std::vector<Json> all(const char* kind, const char* key) const {
        std::vector<Json> found;
        for (const Json& event : events)
            if (event["event"] == kind)
                found.push_back(event.value(key, Json()));
        return found;
    }

    Street street;
    std::string name;
    std::vector<Json> events;
    std::vector<std::string> clips;
    Voice voice;
};

TEST_F(Voiced, AQuestionByTheKeyIsAnsweredAloud) {
    listen({"How old are you?"});
    key_in(1);
    EXPECT_THAT(all("microphone", "listening"), ElementsAre(true, false));
    EXPECT_THAT(all("heard", "to"), ElementsAre("conversation"));
    EXPECT_THAT(clips, ElementsAre(HasSubstr(ask("people/0")["age"].dump())));
    EXPECT_THAT(all("clip", "utterance"), ElementsAre(1));
    EXPECT_FALSE(ask("voice/clips/1")["samples"].get<std::string>().empty());
}

TEST_F(Voiced, WithNoKeyNothingIsHeardUntilAModeIsChosen) {
    listen({"How old are you?"});
    utter(1);
    EXPECT_TRUE(events.empty());
    send({{"command", "listen"}, {"open", true}});
    events.clear();
    push(1, 0.7);
    serve();
    EXPECT_THAT(all("partial", "text"), ElementsAre("How old are you?"));
    EXPECT_TRUE(all("heard", "text").empty());
    push(0, 0.6);
    serve();
    EXPECT_THAT(all("heard", "mode"), ElementsAre("open"));
}

TEST_F(Voiced, TalkInTheRoomLeavesNoTraceUntilSomeoneIsCalledAndThenTheLightStaysOn) {
    listen({"Is dinner ready?", "Hey " + name + ", how old are you?", "Goodbye for now."});
    send({{"command", "listen"}, {"wake", true}, {"proximity", true}});
    const std::string before = hash_of(world);
    utter(1);
    EXPECT_TRUE(events.empty());
    EXPECT_EQ(hash_of(world), before);
    for (const bool acts : {false, true}) {
        send({{"command", "listen"}, {"act", acts}});
        utter(1);
        EXPECT_TRUE(events.empty());
    }
    utter(2);
    EXPECT_THAT(all("heard", "because"), ElementsAre("they were called by name"));
    EXPECT_THAT(all("microphone", "mode"), ElementsAre("conversation"));
    utter(3);
    EXPECT_THAT(all("heard", "mode"), ElementsAre("conversation"));
    EXPECT_THAT(all("microphone", "listening"), ElementsAre(false));
}

TEST_F(Voiced, ThePlayerCanInterruptButTheSpeakersCannot) {
    listen({"Moss says the mill burnt down", "The mill?"});
    send({{"command", "listen"}, {"open", true}});
    const Json line = send({{"command", "speak"},
                            {"person", 0},
                            {"text", "Dr. Moss says the mill burnt down. " + std::string(900, 'a')}})["line"];
    serve();
    EXPECT_EQ(clips.at(0), "Dr. Moss says the mill burnt down.");
    EXPECT_EQ(events.back()["event"], "finished");
    utter(1);
    EXPECT_THAT(all("heard", "status"), ElementsAre("echo"));
    EXPECT_TRUE(all("interrupted", "lines").empty());
    utter(2);
    EXPECT_THAT(all("interrupted", "lines"), ElementsAre(Json::array({line})));
}

TEST_F(Voiced, AnOrderIsAcknowledgedByWordsThatWereReadyAndInAWhisperOnceQuiet) {
    enlist();
    listen({"Alpha, form a wedge.", "Go quiet.", "Hey Alpha.", "Spread out."});
    key_in(1);
    EXPECT_THAT(clips, ElementsAre("Alpha copies,", "forming a wedge."));
    EXPECT_THAT(all("clip", "ready"), ElementsAre(true, false));
    EXPECT_THAT(all("clip", "radio"), testing::Each(true));
    key_in(2);
    EXPECT_EQ(all("clip", "whisper").at(0), true);

    send({{"command", "listen"}, {"wake", true}});
    utter(3);
    EXPECT_THAT(all("microphone", "mode"), ElementsAre("called"));
    utter(4);
    EXPECT_EQ(all("answered", "receipt").at(0)["steps"][0]["team"], "alpha");
}

TEST_F(Voiced, AModelsAnswerIsSpokenAsItComes) {
    attach({{"large", saying("Good day to you. Hello there.")}});
    listen({"Hello."});
    voice.set_talk_key(true).or_throw();
    push(1, 0.5);
    voice.set_talk_key(false).or_throw();
    while (!voice.serve(1).or_throw().empty())
        settle();
    EXPECT_EQ(all("answered", "receipt").at(0)["worded"], true);
    EXPECT_EQ(clips.at(0), "Good day to you.");
    EXPECT_THAT(all("finished", "line"), ElementsAre(1));
}

TEST_F(Voiced, EachKindOfBadAudioHasItsStatus) {
    listen({"(coughs)", "Hello."}, {{"longest", 2}});
    for (const auto& [line, seconds, status] : {std::tuple(1, 0.0, "empty"),
                                                {0, 1.0, "no_speech"},
                                                {1, 0.5, "no_speech"},
                                                {2, 3.0, "too_long"},
                                                {9, 0.5, "failed"},
                                                {2, 0.5, "heard"}}) {
        key_in(line, seconds);
        EXPECT_THAT(all("heard", "status"), ElementsAre(status));
    }
    const float nothing = NAN;
    for (const auto& [audio, fault] :
         {std::pair(kith_audio{&nothing, 1, 8000, 1, KITH_SAMPLES_FLOAT}, "not a number"),
          {{&nothing, 1, 7999, 1}, "rate"},
          {{&nothing, 1, 8000, 3}, "channels"},
          {{nullptr, 1, 8000, 1}, "null"},
          {{&nothing, SIZE_MAX, 8000, 1}, "longer than a minute"}})
        EXPECT_TRUE(fails(voice.push_audio(audio), KITH_BAD_ARGUMENT, fault));
}

TEST_F(Voiced, AMicrophoneThatGoesDeadStillEndsTheUtterance) {
    listen({"Hello."});
    send({{"command", "listen"}, {"open", true}});
    push(1, 0.5);
    for (int tries = 0; all("heard", "text").empty() && tries < 600; ++tries, serve())
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    EXPECT_THAT(all("heard", "text"), ElementsAre("Hello."));
}

TEST_F(Voiced, WithAModelMissingTheRestStillWorks) {
    const Json broken{{"backend", "tones"}, {"name", "broken"}, {"fault", "it is missing; pull it"}};
    listen({}, {{"hearing", broken}, {"voices", {broken, {{"backend", "tones"}, {"name", "sound"}}}}});
    key_in(1);
    EXPECT_THAT(all("heard", "message"), ElementsAre("it is missing; pull it"));
    EXPECT_EQ(ask("voice")["parts"]["hearing"]["state"], "failed");
    for (int person = 0; person < 4; ++person)
        send({{"command", "speak"}, {"person", person}, {"text", "Hello."}});
    serve();
    EXPECT_THAT(all("clip", "voice"), ElementsAre("sound", "sound", "sound", "sound"));
}

TEST_F(Voiced, WhatWasBegunBeforeALoadIsNotSaidAfterIt) {
    listen({"Hello."});
    const Bytes save = world.save().or_throw();
    voice.set_talk_key(true).or_throw();
    push(1, 0.5);
    serve();
    world.restore(save.data(), save.size()).or_throw();
    voice.set_talk_key(false).or_throw();
    serve();
    EXPECT_THAT(all("heard", "status"), ElementsAre("abandoned"));
}

TEST_F(Voiced, FaultySettingsAndCommandsAreRefusedByName) {
    for (const char* settings :
         {R"({"voces": []})", R"({"voices": 3})", R"({"hearing": {"flie": ""}})", R"({"rate": 5})"})
        EXPECT_FALSE(try_listen(Json::parse(settings))) << settings;
    voice = try_listen(Json::object()).or_throw();
    EXPECT_TRUE(fails(world.command(R"({"command":"listen","wake":true})"), KITH_REFUSED, "'hearing'"));
    voice = Voice();
    listen({});
    for (const auto& [command, fault] : {std::pair(R"({"command":"listen","wake":1})", "'wake'"),
                                         {R"({"command":"listen","to":"all"})", "listen.to"},
                                         {R"({"command":"listen","speaker":"Nobody"})", "Nobody"},
                                         {R"({"command":"speak","person":0})", "'text'"},
                                         {R"({"command":"speak","person":"Nobody","text":"Hi"})", "Nobody"},
                                         {R"({"command":"microphone","samples":"!"})", "base 64"}})
        EXPECT_THAT(std::string(world.command(command).message()), HasSubstr(fault));
    EXPECT_EQ(ask("voice")["microphone"].count("speaker"), 0);
}

TEST_F(Voiced, AudioMayComeFromAnotherThreadEvenAsTheWorldGoes) {
    listen({"Hello."}, Json::object(), false);
    send({{"command", "listen"}, {"open", true}});
    std::thread microphone([this] {
        push(1, 0.5);
        for (const std::array<float, 160> quiet{};
             voice.push_audio({quiet.data(), quiet.size(), 16'000, 1, KITH_SAMPLES_FLOAT}).status() !=
             KITH_OUT_OF_ORDER;)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    });
    for (int tries = 0; clips.empty() && tries < 30'000; ++tries, world.step(0).or_throw())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    world = World();
    microphone.join();
    EXPECT_FALSE(clips.empty());
}

} // namespace
} // namespace kith::test
