#include "app/service/player_names.h"

#include "app/service/text.h"

#include <QCollator>
#include <QHash>

namespace outflank {

PlayerNames::PlayerNames(const Event& event) {
    QHash<QString, int> bearers;
    for (const Player& player : event.players) {
        ++bearers[toText(player.person.name).toCaseFolded()];
    }
    for (const auto& [key, person, attendance] : event.players) {
        const QString name = toText(person.name);
        if (name.isEmpty()) {
            m_names[key] = phrase(tr("Player %1"), person.number);
        } else {
            m_names[key] = bearers[name.toCaseFolded()] > 1 ? phrase(tr("%1 (%2)"), name, person.number) : name;
        }
    }
}

QString PlayerNames::operator()(PlayerKey key) const {
    const auto found = m_names.find(key);
    return found == m_names.end() ? QString() : found->second;
}

PerSide<QString> PlayerNames::operator()(const Pairing& game) const {
    return {(*this)(game.players.black), (*this)(game.players.white)};
}

QStringList PlayerNames::operator()(const std::vector<PlayerKey>& keys) const {
    QStringList names;
    for (const PlayerKey key : keys) {
        names.append((*this)(key));
    }
    return names;
}

QString PlayerNames::details(const Person& person) {
    QStringList parts{toText(person.country), toText(person.club),
                      person.number > 0 ? toText(person.number) : QString(),
                      person.rating ? phrase(tr("rated %1"), *person.rating) : QString()};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

void PlayerNames::sort(std::vector<PlayerKey>& keys) const {
    if (m_alphabeticalPlaces.empty()) {
        // The C locale would put every capital before every small letter.
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        std::vector<std::pair<PlayerKey, QString>> named(m_names.begin(), m_names.end());
        std::ranges::sort(named, collator, &std::pair<PlayerKey, QString>::second);
        for (int place = 0; const auto& [key, name] : named) {
            m_alphabeticalPlaces[key] = place++;
        }
    }
    std::ranges::sort(keys, {}, [this](PlayerKey key) { return m_alphabeticalPlaces[key]; });
}

} // namespace outflank
