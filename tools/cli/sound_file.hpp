/// Sound files, by libsndfile.
#pragma once

#include <string>
#include <vector>

namespace kith::cli {

struct Sound {
    std::vector<float> samples; ///< Mono.
    int rate = 0;
};

/// Of any format that it knows, with the channels mixed. A Failure does not name the file.
Sound read_sound(const std::string& file);
void write_wav(const std::string& file, const Sound& sound);

} // namespace kith::cli
