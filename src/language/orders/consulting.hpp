/// What a host with models needs in order to help with a line: its parts, and a prompt.
#pragma once

#include "language/orders/routing.hpp"

namespace kith::orders {

struct PartReport {
    std::string text;
    bool is_settled = false;
    std::optional<std::string> intent;
    Marks features;
    std::vector<std::string> words;
    std::vector<Marks> word_features;
};

struct Message {
    std::string role;
    std::string content;
};

struct ReplyField {
    std::string name;
    std::vector<std::string> options;
};

struct Question {
    std::vector<Message> messages;
    std::vector<ReplyField> fields;
};

struct Consultation {
    Reading reading;
    std::vector<PartReport> parts;
    std::optional<Question> prompt;
};

void describe(Fields<PartReport>& fields);
void describe(Fields<Message>& fields);
void describe(Fields<ReplyField>& fields);
void describe(Fields<Question>& fields);
void describe(Fields<Consultation>& fields);

/// It has a prompt only for a compound order that is still in doubt, or if the model is the only route.
Consultation consult(Hearing& hearing, const Evidence& evidence, Route only);

} // namespace kith::orders
