#include "save_file.hpp"

#include <kith/kith.hpp>

#include <fstream>
#include <sstream>

namespace {

const std::string heading = "village-save-1";

} // namespace

// Lines of text, and then Kith's bytes to the end of the file.
void write_save(const std::string& path, const SaveFile& save) {
    const Progress& progress = save.progress;
    std::ostringstream out;
    out << heading << '\n' << progress.frame << ' ' << progress.next_stop << ' ' << progress.buckets << '\n';
    out << progress.frames_played.size() << ' ' << save.barrels.size() << '\n';
    for (const auto& [ticket, frames] : progress.frames_played)
        out << ticket << ' ' << frames << '\n';
    for (const b2Vec2& barrel : save.barrels)
        out << barrel.x << ' ' << barrel.y << '\n';
    const std::string bytes = out.str() + save.kith;
    kith::write_file(path, bytes.data(), bytes.size()).or_throw();
}

SaveFile read_save(const std::string& path) {
    std::ifstream in(path, std::ios::binary);
    if (!in)
        throw std::runtime_error("cannot open " + path);
    SaveFile save;
    Progress& progress = save.progress;
    std::string first_line;
    std::size_t tickets = 0;
    std::size_t barrels = 0;
    in >> first_line >> progress.frame >> progress.next_stop >> progress.buckets >> tickets >> barrels;
    for (std::uint64_t ticket = 0; tickets > 0 && in >> ticket; --tickets)
        in >> progress.frames_played[ticket];
    for (b2Vec2 barrel; barrels > 0 && in >> barrel.x >> barrel.y; --barrels)
        save.barrels.push_back(barrel);
    if (first_line != heading || in.get() != '\n')
        throw std::runtime_error(path + " is not a save of this game");
    save.kith.assign(std::istreambuf_iterator<char>(in), {});
    return save;
}
