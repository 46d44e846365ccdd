/// The world's side of speech: whom a spoken line is for, who overhears it, and how each person sounds. It
/// knows no audio.
#pragma once

#include "language/language.hpp"
#include "squad/squad.hpp"

namespace kith {

namespace voice {
struct Stage;
}

class Voices {
public:
    Voices(language::Parlour& parlour, Squads& squads);
    ~Voices();

    Module module();

private:
    std::unique_ptr<voice::Stage> stage_;
};

} // namespace kith
