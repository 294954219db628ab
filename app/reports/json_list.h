#pragma once

#include <QJsonArray>

#include <functional>

namespace outflank {

/// What `part` gives for each item.
QJsonArray jsonListOf(const auto& items, const auto& part) {
    QJsonArray list;
    for (const auto& item : items) {
        list.append(std::invoke(part, item));
    }
    return list;
}

} // namespace outflank
