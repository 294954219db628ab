#pragma once

#include "core/event/event.h"

#include <QCoreApplication>

#include <map>

namespace outflank {

/// What each player of an event is called on screens and in messages. Namesakes get their number.
class PlayerNames {
    Q_DECLARE_TR_FUNCTIONS(PlayerNames)

public:
    PlayerNames() = default;
    explicit PlayerNames(const Event& event);

    QString operator()(PlayerKey key) const;
    PerSide<QString> operator()(const Pairing& game) const;
    QStringList operator()(const std::vector<PlayerKey>& keys) const;
    /// "FRA · Paris · 50999 · rated 1350": what tells a person from a namesake.
    static QString details(const Person& person);
    /// Into the alphabetical order of the user's language.
    void sort(std::vector<PlayerKey>& keys) const;

private:
    std::map<PlayerKey, QString> m_names;
    mutable std::map<PlayerKey, int> m_alphabeticalPlaces; ///< from the first sort on
};

} // namespace outflank
