#include "cli/sound_file.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <sndfile.hh>

#include <filesystem>
#include <numeric>

namespace kith::cli {
namespace {

/// libsndfile makes do with what there is, but half of an order is another order.
bool is_cut_short(SndfileHandle& input, const std::string& file) {
    constexpr std::uintmax_t least_header = 44;
    constexpr unsigned left_open = 0x7FFF'0000; // By a recorder that could not go back to write it.
    SF_CHUNK_INFO data{.id = "data", .id_size = 4};
    const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(input.rawHandle(), &data);
    std::error_code ignored; // A pipe's size is then the greatest.
    return found != nullptr && sf_get_chunk_size(found, &data) == SF_ERR_NO_ERROR &&
           data.datalen < left_open &&
           least_header + data.datalen > std::filesystem::file_size(file, ignored);
}

} // namespace

Sound read_sound(const std::string& file) {
    constexpr std::size_t longest_s = 60;
    if (std::error_code ignored; file != "-" && !std::filesystem::exists(file, ignored))
        throw Failure("there is no such file; name a WAV");
    SndfileHandle input(file);
    if (input.error() != SF_ERR_NO_ERROR)
        throw Failure(fmt::format("it is no sound file that can be read ({}); give a WAV", input.strError()));
    if (input.samplerate() < 8000 || input.samplerate() > 96'000)
        throw Failure(
            fmt::format("its rate is {} Hz; convert it to one from 8,000 to 96,000", input.samplerate()));
    if (is_cut_short(input, file))
        throw Failure("it is cut short; record or copy it again");
    Sound sound{.rate = input.samplerate()};
    // Its header may promise anything, and a pipe may never end.
    for (std::vector<float> frame(input.channels()); input.readf(frame.data(), 1) == 1;) {
        if (sound.samples.size() == longest_s * sound.rate)
            throw Failure("it is longer than a minute; cut it into utterances");
        sound.samples.push_back(std::reduce(frame.begin(), frame.end()) / static_cast<float>(frame.size()));
    }
    return sound;
}

void write_wav(const std::string& file, const Sound& sound) {
    SndfileHandle output(file, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, sound.rate);
    if (output.error() != SF_ERR_NO_ERROR ||
        output.write(sound.samples.data(), std::ssize(sound.samples)) != std::ssize(sound.samples))
        throw cannot_write(file);
}

} // namespace kith::cli
