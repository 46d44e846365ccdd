#include "content/pack.hpp"

#include "content/attachments.hpp"
#include "content/bind.hpp"
#include "content/csv.hpp"
#include "content/described.hpp"
#include "content/layers.hpp"
#include "content/limits.hpp"
#include "content/pack_copy.hpp"
#include "content/words.hpp"
#include "core/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

namespace fs = std::filesystem;

namespace {

using Shape = Node::Shape;

/// Lays packs over one another, each after those that it extends, and fills the sections from the result.
/// In the merged document, a CSV section is the path of its file.
class PackReader {
public:
    PackReader(const PackFolders& folders, std::span<const Section> sections, Diagnostics& diagnostics)
        : folders_(folders), copy_(folders), attacher_(folders, copy_, sections, diagnostics),
          sections_(sections), diagnostics_(diagnostics) {}

    Pack read(const std::string& name) {
        const fs::path path = path_from(name);
        std::optional<fs::path> manifest = name.empty() ? std::nullopt : folders_.manifest_in(path);
        if (!manifest)
            manifest = folders_.find_shipped(name);
        pack_.where = {name};
        if (manifest) {
            pack_.root = copy_.folder_of(*manifest);
            add_pack(*manifest);
        } else if (folders_.is_file(path)) {
            add_file(path);
        } else {
            miss({name, {name}}, {});
        }
        pack_.is_whole = pack_.is_whole && attacher_.is_whole();
        fill_sections();
        std::erase_if(pack_.removed, [&](const Text& removed) { return has_path(merged_, removed.text); });
        pack_.files = copy_.take();
        pack_.folders = copy_.folders_on_disk();
        std::ranges::copy(attacher_.folders_on_disk(), std::back_inserter(pack_.folders));
        return std::move(pack_);
    }

private:
    bool includes_file(const std::vector<fs::path>& files, const fs::path& file) const {
        return std::any_of(files.begin(), files.end(),
                           [&](const fs::path& other) { return folders_.is_same(other, file); });
    }

    void fail(const Where& where, std::string problem, std::string remedy) {
        diagnostics_.error(where, std::move(problem), std::move(remedy));
        pack_.is_whole = false;
    }

    void miss(const Text& name, const fs::path& from) {
        folders_.report_missing(name, from, diagnostics_);
        pack_.is_whole = false;
    }

    void add_pack(const fs::path& manifest_file) {
        Node document = read_yaml(manifest_file);
        const Manifest manifest = take_manifest(document);
        inherit(manifest, manifest_file);

        Node own{Shape::map};
        add_sections(own, std::move(document));
        for (const fs::path& file : folders_.entries_of(manifest_file.parent_path())) {
            if (is_yaml_file(file) && file.filename() != manifest_file.filename())
                add_sections(own, read_yaml(file));
            else if (is_csv_file(file))
                add_table(own, file);
        }
        lay_over(merged_, std::move(own));
        attacher_.add_folders(manifest_file);
        name_pack(manifest, folders_.folder_name(manifest_file), manifest_file);
    }

    /// A file that no pack would read goes over the pack beside it, or else over `base`.
    void add_file(const fs::path& file) {
        const Where where{to_utf8(file)};
        const Section* attached = attacher_.section_for(file);
        if (!is_yaml_file(file) && !is_csv_file(file) && attached == nullptr)
            return fail(where, "this is not a pack or a file of one",
                        "give a pack's folder, or a .yaml, .csv or .xml file");
        if (attached != nullptr && folders_.folder_name(file) == attached->key)
            if (const auto above = folders_.manifest_in((file.parent_path() / "..").lexically_normal())) {
                pack_.root = copy_.folder_of(*above);
                return add_pack(*above);
            }
        pack_.root = copy_.path_of(file);
        const std::optional<fs::path> beside = folders_.manifest_in(file.parent_path());
        if (beside)
            add_pack(*beside);
        if (includes_file(files_, file))
            return;

        Node document = is_yaml_file(file) ? read_yaml(file) : Node{Shape::map};
        Manifest manifest = take_manifest(document);
        if (!beside && manifest.extends.empty())
            manifest.extends.push_back({"base", where});
        inherit(manifest, file);
        Node own{Shape::map};
        add_sections(own, std::move(document));
        if (is_csv_file(file))
            add_lone_table(own, file);
        if (attached != nullptr)
            attacher_.add_file(*attached, file);
        lay_over(merged_, std::move(own));
        if (!beside)
            name_pack(manifest, to_utf8(file.stem()), file);
    }

    void name_pack(const Manifest& manifest, const std::string& default_name, const fs::path& file) {
        pack_.name = manifest.name.empty() ? default_name : manifest.name;
        pack_.description = manifest.description;
        pack_.where = {to_utf8(file)};
    }

    void inherit(const Manifest& manifest, const fs::path& file) {
        chain_.push_back(file);
        for (std::size_t i = 0; i < manifest.extends.size(); ++i)
            extend(manifest.extends[i], i, file);
        chain_.pop_back();
        for (const Text& path : manifest.remove)
            remove(path);
    }

    void extend(const Text& name, std::size_t index, const fs::path& from) {
        std::optional<fs::path> manifest = follow_link(folders_, from, index);
        if (!manifest)
            manifest = folders_.find_extended(name.text, from);
        copy_.keep_link(from, manifest);
        if (!manifest)
            return miss(name, from.parent_path());
        if (includes_file(chain_, *manifest)) {
            std::string circle;
            for (const fs::path& link : chain_)
                if (!circle.empty() || folders_.is_same(link, *manifest))
                    circle += folders_.folder_name(link) + " extends ";
            return fail(name.where,
                        fmt::format("packs extend each other in a circle: {}{}", circle,
                                    folders_.folder_name(*manifest)),
                        "remove one of these links");
        }
        if (includes_file(files_, *manifest))
            return;
        if (chain_.size() > limits::extends_depth)
            return fail(
                name.where,
                fmt::format("packs extend each other deeper than the limit of {}", limits::extends_depth),
                "fold some of them together");
        add_pack(*manifest);
    }

    void note_removed(const Text& path, const Node& gone) {
        pack_.removed.push_back(path);
        for (std::size_t i = 0; i < gone.keys.size(); ++i)
            note_removed({path.text + '.' + gone.keys[i].text, path.where}, gone.items[i]);
    }

    void remove(const Text& path) {
        // Two packs side by side may both remove a thing from the one that they share.
        const auto covers_it = [&](const Text& earlier) {
            return (path.text + ".").starts_with(earlier.text + ".");
        };
        if (const std::optional<Node> gone = remove_path(merged_, path.text)) {
            note_removed(path, *gone);
        } else if (pack_.is_whole && std::none_of(pack_.removed.begin(), pack_.removed.end(), covers_it)) {
            diagnostics_.error(
                path.where, fmt::format("cannot remove {}, since it is not inherited", in_quotes(path.text)),
                merged_.keys.empty() ? "name the pack that defines it in 'extends'"
                                     : suggest_path(merged_, path.text));
        }
    }

    /// Always a map.
    Node read_yaml(const fs::path& file) {
        const Where where{to_utf8(file)};
        files_.push_back(file);
        const std::optional<std::string> bytes = folders_.read(file, limits::yaml_bytes, diagnostics_);
        copy_.keep(file, bytes.value_or(""));
        std::optional<Node> document =
            bytes ? try_parse_yaml(*bytes, where.file, diagnostics_) : std::nullopt;
        if (document && document->is_map())
            return std::move(*document);
        if (!document)
            pack_.is_whole = false;
        else if (document->shape != Shape::nothing)
            fail(document->where, "a file of a pack must be a map of sections",
                 "start with a section's name and a colon, or move this file to a folder inside the pack");
        return {Shape::map, {}, where};
    }

    Manifest take_manifest(Node& document) {
        Manifest manifest;
        for (const Field& field : type_of<Manifest>().fields)
            if (const std::optional<Node> given = document.take(field.name))
                bind_value(*given, field.type(), reinterpret_cast<char*>(&manifest) + field.offset,
                           field.name, diagnostics_);
        return manifest;
    }

    const Section* find_section(std::string_view key) const {
        const auto found = std::find_if(sections_.begin(), sections_.end(),
                                        [&](const Section& section) { return section.key == key; });
        return found == sections_.end() ? nullptr : &*found;
    }

    std::vector<std::string_view> section_keys(bool only_tables) const {
        std::vector<std::string_view> keys;
        for (const Section& section : sections_)
            if (section.is_csv || !only_tables)
                keys.push_back(section.key);
        return keys;
    }

    void add_sections(Node& own, Node document) {
        for (std::size_t i = 0; i < document.keys.size(); ++i) {
            const Section* section = find_section(document.keys[i].text);
            if (section == nullptr || section->is_csv || section->format != nullptr) {
                report_misplaced(document.keys[i]);
                continue;
            }
            spell_out(document.items[i], *section->type);
            join_entry(own, std::move(document.keys[i]), std::move(document.items[i]), *section->type,
                       diagnostics_);
        }
    }

    void report_misplaced(const Text& key) {
        std::vector<std::string_view> known = section_keys(false);
        for (const Field& field : type_of<Manifest>().fields)
            known.push_back(field.name);
        if (const Section* section = find_section(key.text); section != nullptr && section->format != nullptr)
            diagnostics_.error(key.where,
                               fmt::format("'{}' is a folder, and is not read from YAML", key.text),
                               fmt::format("put the files in {}/ beside pack.yaml", key.text));
        else if (section != nullptr)
            diagnostics_.error(key.where, fmt::format("'{}' is a table, and is not read from YAML", key.text),
                               fmt::format("put its rows in {}.csv beside pack.yaml", key.text));
        else if (find_field(type_of<Manifest>(), key.text) != nullptr)
            diagnostics_.error(key.where, fmt::format("'{}' is about the whole pack", key.text),
                               "move it to pack.yaml");
        else
            diagnostics_.error(key.where, fmt::format("there is no section {}", in_quotes(key.text)),
                               suggest(key.text, known));
    }

    const Section* table_named_by(const fs::path& file) const {
        const Section* section = find_section(lower_case(to_utf8(file.stem())));
        return section != nullptr && section->is_csv ? section : nullptr;
    }

    void use_table(Node& own, const Section& section, const fs::path& file) {
        const Where where{to_utf8(file), 1};
        files_.push_back(file);
        copy_.keep(file, ""); // One that is replaced or removed is never read, but must be there.
        join_entry(own, {std::string(section.key), where}, {Shape::scalar, where.file, where}, *section.type,
                   diagnostics_);
    }

    /// Other CSV files are left alone, since a level may be one.
    void add_table(Node& own, const fs::path& file) {
        if (const Section* section = table_named_by(file))
            return use_table(own, *section, file);
        const std::string stem = lower_case(to_utf8(file.stem()));
        for (const std::string_view key : section_keys(true))
            if (stem.find(key) != std::string::npos || suggest(stem, std::span(&key, 1)).ends_with('?'))
                diagnostics_.warning({to_utf8(file)}, "this table is not read as part of the pack",
                                     fmt::format("did you mean '{}.csv'?", key));
    }

    void add_lone_table(Node& own, const fs::path& file) {
        const std::vector<std::string_view> tables = section_keys(true);
        if (const Section* section = table_named_by(file))
            return use_table(own, *section, file);
        if (tables.empty())
            return fail({to_utf8(file)}, "packs have no tables", "give a .yaml file");
        diagnostics_.note({to_utf8(file)}, fmt::format("this table is read as '{}'", tables.front()));
        use_table(own, *find_section(tables.front()), file);
    }

    void fill_sections() {
        for (const Section& section : sections_) {
            const Node* given = merged_.find(section.key);
            if (given != nullptr && section.is_csv)
                fill_table(section, given->scalar);
            else if (given != nullptr)
                bind_value(*given, *section.type, section.value, section.key, diagnostics_);
            else if (section.type->kind == Kind::record && pack_.is_whole)
                bind_value({Shape::nothing, {}, pack_.where}, *section.type, section.value, section.key,
                           diagnostics_);
        }
    }

    void fill_table(const Section& section, const std::string& file) {
        std::optional<std::string> bytes = folders_.read(path_from(file), limits::csv_bytes, diagnostics_);
        if (!bytes || !bind_csv(*bytes, file, *section.type, section.value, diagnostics_))
            pack_.is_whole = false;
        copy_.keep(path_from(file), std::move(bytes).value_or(""));
    }

    const PackFolders& folders_;
    PackCopy copy_;
    Attacher attacher_;
    std::span<const Section> sections_;
    Diagnostics& diagnostics_;
    Pack pack_;
    Node merged_{Shape::map};
    std::vector<fs::path> files_; ///< All that were taken in.
    std::vector<fs::path> chain_; ///< The manifests that are waiting for those that they extend.
};

} // namespace

void describe(Fields<PackFile>& fields) {
    fields.add("path", &PackFile::path, "Its folder and name.");
    fields.add("bytes", &PackFile::bytes, "What it holds.");
}

Pack read_pack(const std::string& pack, std::span<const fs::path> shipped, std::span<const Section> sections,
               Diagnostics& diagnostics, std::span<const PackFile> files) {
    const PackFolders folders(shipped, files);
    return PackReader(folders, sections, diagnostics).read(pack);
}

} // namespace kith
