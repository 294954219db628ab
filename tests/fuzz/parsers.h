#pragma once

#include <QByteArrayList>

#include <functional>
#include <map>
#include <string>

namespace outflank::testing {

struct Parser {
    /// Reads the bytes and uses what comes of them. Returns the refusal, if there is one.
    std::function<QString(const QByteArray&)> run;
    /// Sound input to start from.
    std::function<QByteArrayList()> samples;
};

const std::map<std::string, Parser>& parsers();

} // namespace outflank::testing
