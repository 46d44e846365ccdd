#include "content/attachments.hpp"

#include "content/limits.hpp"
#include "content/words.hpp"
#include "core/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

void describe(Fields<Attachment>& fields) {
    fields.add("name", &Attachment::name, "Its path from the pack.");
    fields.add("bytes", &Attachment::bytes, "What it holds.");
    fields.add("layer", &Attachment::layer, "Of its pack, among those that extend each other.");
}

const Section* Attacher::section_for(const Path& file) const {
    const std::string extension = lower_case(to_utf8(file.extension()));
    for (const Section& section : sections_)
        if (section.format != nullptr && std::ranges::count(section.format->extensions, extension) > 0)
            return &section;
    return nullptr;
}

void Attacher::add_folders(const Path& manifest) {
    ++layer_;
    const bool is_held = folders_.held(manifest) != nullptr;
    for (const Section& section : sections_) {
        const Path folder = manifest.parent_path() / path_from(section.key);
        if (section.format == nullptr || (is_held && !folders_.holds_folder(folder)))
            continue;
        watch(folder);
        for (const Path& file : folders_.entries_of(folder))
            if (section_for(file) == &section)
                attach(section, manifest, path_from(section.key) / file.filename());
    }
}

void Attacher::add_file(const Section& section, const Path& file) {
    ++layer_;
    attach(section, file, file.filename());
}

void Attacher::watch(const Path& folder) {
    std::error_code ignored;
    const std::string path = to_utf8(std::filesystem::absolute(folder, ignored).lexically_normal());
    if (!folders_.holds_folder(folder) && std::ranges::count(watched_, path) == 0)
        watched_.push_back(path);
}

void Attacher::attach(const Section& section, const Path& beside, const Path& name) {
    const Path file = (beside.parent_path() / name).lexically_normal();
    if (std::ranges::any_of(taken_, [&](const Path& other) { return folders_.is_same(other, file); }))
        return;
    taken_.push_back(file);
    const std::optional<std::string> bytes = folders_.read(file, limits::yaml_bytes, diagnostics_);
    is_whole_ = is_whole_ && bytes;
    if (!bytes)
        return;
    watch(file.parent_path());
    copy_.keep(beside, name, *bytes);
    const Attachment attachment{{to_utf8(name), {to_utf8(file)}}, *bytes, layer_};
    for (const Text& include : section.format->includes_of(attachment)) {
        const Path other = (name.parent_path() / path_from(include.text)).lexically_normal();
        const Path whole = (beside.parent_path() / other).lexically_normal();
        const bool is_there =
            folders_.held(file) != nullptr ? folders_.held(whole) != nullptr : folders_.is_file(whole);
        if (is_there && other.is_relative() && taken_.size() < limits::attachments) {
            attach(section, beside, other);
            continue;
        }
        is_whole_ = false;
        diagnostics_.error(include.where, fmt::format("cannot include {}", in_quotes(include.text)),
                           taken_.size() < limits::attachments
                               ? "give the path from this file to one that exists"
                               : fmt::format("keep the files to {}", limits::attachments));
    }
    static_cast<std::vector<Attachment>*>(section.value)->push_back(attachment);
}

} // namespace kith
