#include "app/ui/review/review_page.h"

#include "app/exchange/games/unknown_colours.h"
#include "app/host/commands/result_commands.h"
#include "app/host/commands/transcript_commands.h"
#include "app/text/wording.h"
#include "app/views/division_text.h"
#include "app/views/review_text.h"
#include "core/game/referee/transcript_check.h"

namespace outflank {

ReviewPage::ReviewPage(Workspace& workspace, const OpenClocks& clocks, Preferences& preferences, Projector& projector)
    : DeskModel(workspace), m_clocks(clocks), m_projector(projector), m_backlog(workspace, preferences) {
    connect(&workspace, &Workspace::switched, this, &ReviewPage::openEvent);
    connect(&workspace, &Workspace::changed, this, &ReviewPage::refresh);
    connect(&clocks, &OpenClocks::changed, this, &ReviewPage::refresh, Qt::QueuedConnection);
    connect(&projector, &Projector::reviewChanged, this, &ReviewPage::changed);
    connect(m_replay.analysis(), &GameAnalysis::reviewed, &m_backlog, &ReviewBacklog::store);
}

void ReviewPage::openEvent() {
    if (m_workspace.isOpen()) {
        connect(&m_workspace.host().reviews(), &ReviewArchive::changed, this, &ReviewPage::refresh);
    }
    m_chosen = GameId::Unassigned;
    showChosen();
}

void ReviewPage::setShown(bool isShown) {
    if (std::exchange(m_isShown, isShown) != isShown) {
        refresh();
    }
}

void ReviewPage::showGame(GameId id) {
    m_chosen = id;
    refresh();
}

void ReviewPage::refresh() {
    if (m_isShown) {
        listGames();
        // The projector keeps its game while the director works in another division.
        if (game() < 0 && !m_games.empty() && (!isOnProjector() || chosen() == nullptr)) {
            m_chosen = m_games.front();
        }
        m_chosen = m_games.empty() && !isOnProjector() ? GameId::Unassigned : m_chosen;
    }
    if (m_isShown || isOnProjector()) {
        showChosen();
    }
    m_backlog.setWaiting(m_replay.analysis()->isOn() && m_replay.analysis()->moves().empty());
    if (m_isShown || m_backlog.isOn()) {
        m_backlog.catchUpSoon();
    }
}

void ReviewPage::listGames() {
    const Division& division = current();
    std::vector<GamePlace> places = division.places();
    std::ranges::stable_sort(places, std::greater(), [&](GamePlace place) { return division.playingOrder(place); });
    m_games.clear();
    QStringList titles;
    for (const GamePlace place : places) {
        if (const Game& game = division.game(place); m_workspace.host().reviews().mayReview(game)) {
            m_games.push_back(game.id);
            const Game seated = UnknownColours::resolved(game).value_or(game);
            const auto names = m_workspace.names()(seated);
            const QString players = seated.coloursKnown
                                        ? Wording::game(names, seated.result)
                                        : formatText(QStringLiteral("%1 – %2"), names.black, names.white);
            titles.append(formatText(tr("%1: %2"), ResultCommands::placeName(division, place), players));
        }
    }
    if (std::exchange(m_titles, titles) != titles) {
        emit gamesChanged();
    }
}

const Game* ReviewPage::chosen() const {
    const Division* division = m_workspace.event().divisionWith(m_chosen);
    const Game* game = division != nullptr ? division->gamesWith({m_chosen}).front() : nullptr;
    return game != nullptr && m_workspace.host().reviews().mayReview(*game) ? game : nullptr;
}

void ReviewPage::showChosen() {
    const Game* game = chosen();
    if (game == nullptr) {
        m_onBoard = GameId::Unassigned;
        m_review = nullptr;
        m_replay.show({}, std::nullopt);
    } else {
        const bool isNew = std::exchange(m_onBoard, game->id) != game->id || m_replay.transcript() != game->transcript;
        if (isNew) {
            const StoredGame* stored = m_clocks.logOf(game->id).value_or(nullptr);
            m_replay.show(game->transcript, stored != nullptr ? std::optional(stored->log) : std::nullopt);
        }
        const auto review = m_workspace.host().reviews().of(*game);
        if (std::exchange(m_review, review) != review || isNew) {
            m_replay.analyse(review);
        }
    }
    setOnProjector(isOnProjector());
    emit changed();
}

void ReviewPage::setGame(int place) {
    if (place >= 0 && place < std::ssize(m_games)) {
        showGame(m_games[place]);
    }
}

QString ReviewPage::place() const {
    const Division* division = m_workspace.event().divisionWith(m_chosen);
    const auto found = division != nullptr ? division->findGame(m_chosen) : std::nullopt;
    return found ? DivisionText::about(*division, ResultCommands::placeName(*division, *found)) : QString();
}

QStringList ReviewPage::names() const {
    const Game* game = chosen();
    const auto seated = game != nullptr ? UnknownColours::resolved(*game) : std::nullopt;
    if (!seated) {
        return {Wording::side(Side::Black), Wording::side(Side::White)};
    }
    const auto [black, white] = m_workspace.names(*m_workspace.event().divisionWith(m_chosen))(*seated);
    return {black, white};
}

QStringList ReviewPage::spending() const {
    QStringList texts;
    for (const Side side : bothSides) {
        const Spending spent = m_review ? m_review->spending(side) : Spending{};
        const QString lost = formatText(tr("Discs lost: %1"), ReviewText::loss(spent.discs, spent.isExact));
        texts.append(m_review ? joinedTexts({lost, ReviewText::time(spent.time)}) : QString());
    }
    return texts;
}

QString ReviewPage::doubt() const {
    const Game* game = chosen();
    if (game == nullptr) {
        return {};
    }
    const auto seated = UnknownColours::resolved(*game);
    if (!seated) {
        return tr("Who had Black? Until that is known, the game is in nobody’s report.");
    }
    return compare(seated->transcript, seated->result) == Agreement::Disagrees
               ? tr("These moves do not give the recorded result, so the game is in nobody’s report. Correct the moves "
                    "or the result.")
               : QString();
}

QStringList ReviewPage::mayHaveHadBlack() const {
    const Game* game = chosen();
    if (game == nullptr || UnknownColours::resolved(*game)) {
        return {};
    }
    const auto [first, second] = m_workspace.names(*m_workspace.event().divisionWith(m_chosen))(*game);
    return {first, second};
}

void ReviewPage::giveBlack(int place) {
    if (const Game* game = chosen()) {
        const PlayerKey player = game->players[place == 0 ? Side::Black : Side::White];
        m_workspace.runIn(m_workspace.event().divisionWith(m_chosen)->id, TranscriptCommands::giveBlack,
                          GameId{m_chosen}, player);
    }
}

void ReviewPage::setOnProjector(bool isOn) {
    m_projector.showReview(isOn && chosen() != nullptr ? place() : QString());
}

} // namespace outflank
