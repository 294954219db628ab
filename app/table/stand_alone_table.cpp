#include "app/table/stand_alone_table.h"

#include "app/service/event_session.h"
#include "app/service/text.h"
#include "app/service/wording.h"

#include <QDateTime>
#include <QLocale>

namespace outflank {
namespace {

/// Each running table has a file to itself, so that a second one never takes over a game in play.
QString claimGamesFile(std::unique_ptr<QLockFile>& lock) {
    for (int number = 1;; ++number) {
        const QString path = Preferences::dataFile(phrase(QStringLiteral("table-%1.sqlite"), number));
        lock = std::make_unique<QLockFile>(path + ".lock");
        lock->setStaleLockTime(0);
        if (lock->tryLock() || lock->error() != QLockFile::LockFailedError) {
            return path;
        }
    }
}

} // namespace

StandAloneTable::StandAloneTable(const TimeSource& time)
    : m_archive(std::make_shared<GameArchive>(claimGamesFile(m_fileLock), tableSchema(), IfMissing::Create)),
      m_table(time, m_archive, m_preferences, {}, this),
      m_games({"players", "when", "outcome", "readable"}, [this](int row) { return gameRow(row); }) {
    connect(&m_table, &Table::setupApplied, this, &StandAloneTable::rememberSetup);
    listGames();
    const auto latest = m_archive->ids().empty() ? nullptr : m_archive->find(m_archive->ids().front());
    if (latest && *latest != nullptr && !fold((*latest)->log).game.isConfirmed()) {
        reopen(0);
        return;
    }
    beginUsualGame();
    if (!latest) {
        m_table.setNotice(latest.error());
    }
}

void StandAloneTable::beginUsualGame() {
    RulesForm usual;
    usual.showMap(m_preferences.value("table/rules").toMap());
    StoredGame game = m_table.freshGame(newGameId(), {}, usual.read().value_or(Settings().stage(Stage::Main)));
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

QVariantMap StandAloneTable::gameRow(int row) const {
    const auto found = m_archive->find(m_archive->ids()[row]);
    if (!found || *found == nullptr) {
        return {{"players", tr("Unreadable game")},
                {"when", ""},
                {"outcome", found ? QString() : found.error()},
                {"readable", false}};
    }
    const StoredGame& game = **found;
    const auto nameOrColour = [&](Side side) {
        return game.names[side].empty() ? Wording::side(side) : toText(game.names[side]);
    };
    const auto result = fold(game.log).game.result();
    return {{"players", phrase(tr("%1 – %2"), nameOrColour(Side::Black), nameOrColour(Side::White))},
            {"when", QLocale().toString(QDateTime::fromMSecsSinceEpoch(game.savedAt.count()), u"d MMM yyyy, HH:mm")},
            {"outcome", result ? Wording::result(result) : tr("Unfinished")},
            {"readable", true}};
}

void StandAloneTable::review(int row) {
    if (const StoredGame* game = gameAt(row)) {
        const Game played = fold(game->log).game;
        m_replay.show(played.transcript(), game->log);
        if (played.isBeyondPlay()) {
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
