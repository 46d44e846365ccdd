/// Gathering the files of a section that is a folder, with all that they include.
#pragma once

#include "content/pack_copy.hpp"

namespace kith {

class Attacher {
public:
    using Path = std::filesystem::path;

    Attacher(const PackFolders& folders, PackCopy& copy, std::span<const Section> sections,
             Diagnostics& diagnostics)
        : folders_(folders), copy_(copy), sections_(sections), diagnostics_(diagnostics) {}

    /// The section that files with such a name belong to, if any does.
    const Section* section_for(const Path& file) const;

    /// Takes in every such folder that lies beside a pack's manifest.
    void add_folders(const Path& manifest);
    /// Takes in one file, unless a folder has had it.
    void add_file(const Section& section, const Path& file);

    bool is_whole() const { return is_whole_; }
    const std::vector<std::string>& folders_on_disk() const { return watched_; }

private:
    /// `name` is its path from the folder of `beside`.
    void attach(const Section& section, const Path& beside, const Path& name);
    void watch(const Path& folder);

    const PackFolders& folders_;
    PackCopy& copy_;
    std::span<const Section> sections_;
    Diagnostics& diagnostics_;
    std::vector<Path> taken_;
    std::vector<std::string> watched_;
    std::uint32_t layer_ = 0;
    bool is_whole_ = true;
};

} // namespace kith
