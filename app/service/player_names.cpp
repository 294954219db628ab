#include "app/service/player_names.h"

#include "app/service/text.h"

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

} // namespace outflank
