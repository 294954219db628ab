#include "app/desk/player_form.h"

#include "app/formats/entry_list.h"
#include "app/service/text.h"

namespace outflank {
namespace {

QList<QVariantMap> fieldsOf(const Person& person) {
    const auto field = [](const char* key, const QString& label, const QString& value) {
        return QVariantMap{{"field", key}, {"label", label}, {"value", value}};
    };
    const auto number = [](std::optional<int> value) { return value ? toText(*value) : QString(); };
    return {field("name", PlayerForm::tr("Name"), toText(person.name)),
            field("id",
                  person.hasProvisionalNumber() ? PlayerForm::tr("Number (provisional)")
                                                : PlayerForm::tr("Federation number"),
                  toText(person.number)),
            field("country", PlayerForm::tr("Country"), toText(person.country)),
            field("club", PlayerForm::tr("Club"), toText(person.club)),
            field("rating", PlayerForm::tr("Rating"), number(person.rating)),
            field("born", PlayerForm::tr("Year of birth"), number(person.birthYear))};
}

} // namespace

PlayerForm::PlayerForm(Workspace& workspace)
    : m_workspace(workspace),
      m_fields({"field", "label", "value"}, [this](int row) { return fieldsOf(m_player.person)[row]; }),
      m_rounds({"round", "skipping"}, [this](int row) {
          const int round = m_workspace.current().nextRound() + row;
          return QVariantMap{{"round", round}, {"skipping", m_player.attendance.skippedRounds.contains(round)}};
      }) {
    connect(&workspace, &Workspace::changed, this, &PlayerForm::refresh);
}

void PlayerForm::show(int key) {
    m_player.key = PlayerKey{key};
    refresh();
}

void PlayerForm::refresh() {
    const Event& event = m_workspace.current();
    const Player* player = event.findPlayer(m_player.key);
    m_player = player != nullptr ? *player : Player{};
    m_fields.refresh(fieldsOf(m_player.person).size());
    m_rounds.refresh(std::max(0, event.plannedRounds() - event.publishedRounds()));
    emit changed();
}

int PlayerForm::openTable() const {
    const Pairing* game = m_workspace.current().openGameOf(m_player.key);
    return game != nullptr ? game->table : 0;
}

bool PlayerForm::setField(const QString& field, const QString& text) {
    Person person = m_player.person;
    if (const auto set = EntryListReader::setField(person, field, text); !set) {
        return m_workspace.fail(set.error());
    }
    if (person.name.empty() && field == "name") {
        return m_workspace.fail(tr("A player needs a name."));
    }
    // Parts that only spelled the old name would bring it back in an export.
    const QString parts = toText(person.familyName + ' ' + person.givenName);
    if (nameKey(parts) == nameKey(toText(m_player.person.name)) && nameKey(parts) != nameKey(toText(person.name))) {
        person.familyName.clear();
        person.givenName.clear();
    }
    return m_workspace.run(PlayerCommands::edit, m_player.key, person);
}

void PlayerForm::setSkipping(int round, bool skipping) {
    m_workspace.run(PlayerCommands::setSkipping, m_player.key, round, skipping);
}

bool PlayerForm::withdraw(const QString& forfeit) {
    return m_workspace.run(PlayerCommands::withdraw, m_player.key, fromName<Reason>(forfeit.toStdString()));
}

bool PlayerForm::reinstate() {
    return m_workspace.run(PlayerCommands::reinstate, m_player.key);
}

bool PlayerForm::remove() {
    return m_workspace.run(PlayerCommands::remove, m_player.key);
}

} // namespace outflank
