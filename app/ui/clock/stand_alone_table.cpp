#include "app/ui/clock/stand_alone_table.h"

#include "app/exchange/games/kept_openings.h"
#include "app/host/host.h"
#include "app/host/key_ring.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/ui/common/retranslation.h"

#include <QDateTime>
#include <QLocale>

namespace outflank {
namespace {

/// Since 1970.
qint64 hourOf(const TimeSource& time) {
    return std::chrono::floor<std::chrono::hours>(time.wall()).count();
}

} // namespace

StandAloneTable::StandAloneTable(const TimeSource& time)
    : m_time(time),
      m_file(QStringLiteral("table")),
      m_archive(m_file.archive()),
      m_table(time, m_archive, m_preferences, {}, this),
      m_games(this, &StandAloneTable::gameRow),
      m_joinForm([this](const DeskAddress& address) { return join(address); }) {
    connect(m_table.setup(), &SetupForm::applied, this, &StandAloneTable::rememberSetup);
    connect(&m_preferences, &Preferences::languageChanged, this, [this] { retranslate(*this); });
    listGames();
    const auto latest = m_archive->ids().empty() ? nullptr : m_archive->find(m_archive->ids().front());
    if (latest && *latest != nullptr && !fold((*latest)->log).game.isConfirmed()) {
        reopen(0);
    } else {
        beginUsualGame();
    }
    if (!latest) {
        m_table.setNotice(latest.error());
    }
    rejoin();
}

StandAloneTable::~StandAloneTable() {
    qDeleteAll(findChildren<LinkedTable*>()); // before the preferences that they use
}

Expected<void> StandAloneTable::join(const DeskAddress& address) {
    if (m_link != nullptr && (address.key.isEmpty() || address.key == m_link->address().key)) {
        m_link->useDesk(address);
    } else if (address.key.isEmpty()) {
        return refuse(tr("Give the code on the table’s card as well, or the table’s whole link."));
    } else {
        showLink(new LinkedTable(address, lastingDeviceId(), m_time, m_preferences, this));
        connect(m_link, &LinkedTable::changed, this, &StandAloneTable::noteContact);
    }
    m_preferences.setValue("table/link", m_link->address().link());
    m_preferences.setValue(ownKey("joined"), m_link->address().link());
    return {};
}

void StandAloneTable::leaveDesk() {
    m_preferences.setValue(ownKey("joined"), QString());
    showLink(nullptr);
}

QByteArray StandAloneTable::ownKey(const char* name) const {
    return "table-" + QByteArray::number(m_file.number()) + '/' + name;
}

std::string StandAloneTable::lastingDeviceId() {
    if (m_preferences.value(ownKey("device")).toString().isEmpty()) {
        m_preferences.setValue(ownKey("device"), toText(newSecret()));
    }
    return m_preferences.value(ownKey("device")).toString().toStdString();
}

void StandAloneTable::noteContact() {
    if (m_link != nullptr && m_link->isUp()) {
        m_preferences.setValue(ownKey("heard"), hourOf(m_time));
    }
}

void StandAloneTable::rejoin() {
    // Long enough for the night between two days of play. Next week's clock stands alone again.
    constexpr qint64 mostHours = 24;
    const auto address = DeskAddress::parse(m_preferences.value(ownKey("joined")).toString());
    if (address && hourOf(m_time) - m_preferences.value(ownKey("heard")).toLongLong() <= mostHours) {
        join(*address);
    }
}

void StandAloneTable::showLink(LinkedTable* link) {
    table()->pause();
    if (LinkedTable* former = std::exchange(m_link, link)) {
        former->deleteLater();
    }
    emit linkChanged();
}

void StandAloneTable::beginUsualGame() {
    RulesForm usual;
    usual.showMap(m_preferences.value("table/rules").toMap());
    const auto [rules, time, start] = usual.read().value_or(Settings().stage(Stage::Main));
    StoredGame game = m_table.freshGame(newGameId(), {}, {rules, {time, time}});
    game.log.setup.opening = KeptOpenings::openingFor(start, game.id).value_or(Transcript{});
    TimeControl& whiteTime = game.log.setup.time.white;
    whiteTime = RulesForm::readTime(m_preferences.value("table/whiteTime").toString()).value_or(whiteTime);
    m_table.live().load(std::move(game));
}

void StandAloneTable::rememberSetup() {
    m_preferences.setValue("table/rules", m_table.setup()->rules()->toMap());
    m_preferences.setValue("table/whiteTime", toText(m_table.live().game().setup().time.white.text()));
}

void StandAloneTable::listGames() {
    m_games.refresh(m_archive->ids().size());
}

const StoredGame* StandAloneTable::gameAt(int row) const {
    return m_games.has(row) ? m_archive->find(m_archive->ids()[row]).value_or(nullptr) : nullptr;
}

PlayedGameRow StandAloneTable::gameRow(int row) const {
    const auto found = m_archive->find(m_archive->ids()[row]);
    if (!found || *found == nullptr) {
        return {.players = tr("Unreadable game"), .outcome = found ? QString() : found.error()};
    }
    const StoredGame& game = **found;
    const GameState played = fold(game.log).game;
    const auto [black, white] = HiddenDiscText(played, game.names, GameWords::sides()).players();
    const auto& result = played.result();
    return {.players = formatText(tr("%1 – %2"), black, white),
            .when = QLocale().toString(QDateTime::fromMSecsSinceEpoch(game.savedAt.count()), tr("d MMM yyyy, HH:mm")),
            .outcome = result ? Wording::result(result) : tr("Unfinished"),
            .readable = true};
}

void StandAloneTable::review(int row) {
    if (const StoredGame* game = gameAt(row)) {
        const GameState played = fold(game->log).game;
        m_replay.show(played.transcript(), game->log);
        // An ending that is not confirmed can be reopened, and a variation can reach any position of a game in play.
        const GameState& onClock = m_table.live().game();
        if (played.isConfirmed() && (onClock.phase() == Phase::Ready || onClock.isConfirmed())) {
            m_replay.analyse();
        }
    }
}

void StandAloneTable::reopen(int row) {
    if (const StoredGame* game = gameAt(row)) {
        m_table.live().load(*game);
    }
}

} // namespace outflank
