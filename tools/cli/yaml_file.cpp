#include "cli/yaml_file.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>

namespace kith::cli {
namespace {

Json typed(const YAML::Node& scalar) {
    bool truth = false;
    if (scalar.Tag() == "!")
        return scalar.Scalar();
    if (Json number = Json::parse(scalar.Scalar(), nullptr, false); number.is_number())
        return number;
    return YAML::convert<bool>::decode(scalar, truth) ? Json(truth) : Json(scalar.Scalar());
}

Json json_within(const YAML::Node& node, Scalars scalars, int& budget) {
    if (--budget < 0)
        throw Failure("it is too large; keep it to 1,000 values");
    if (node.IsScalar())
        return scalars == Scalars::typed ? typed(node) : Json(node.Scalar());
    Json json = node.IsMap() ? Json::object() : node.IsSequence() ? Json::array() : Json();
    for (const auto& item : node) {
        if (node.IsMap())
            json[item.first.Scalar()] = json_within(item.second, scalars, budget);
        else
            json.push_back(json_within(item, scalars, budget));
    }
    return json;
}

} // namespace

YAML::Node load_yaml(const std::string& file, std::string_view what) {
    const std::string text = read_text(file, what);
    if (const std::size_t at = text.find("\xc2\xa0"); at != std::string::npos)
        throw Failure(fmt::format("{}:{}: there is a no-break space; type an ordinary one", file,
                                  1 + std::count(text.data(), text.data() + at, '\n')));
    try {
        return YAML::Load(text);
    } catch (const YAML::Exception& fault) {
        throw Failure(fmt::format("{}:{}: {}; correct the YAML", file, fault.mark.line + 1, fault.msg));
    }
}

Json json_of(const YAML::Node& node, Scalars scalars) {
    int budget = 1000;
    return json_within(node, scalars, budget);
}

} // namespace kith::cli
