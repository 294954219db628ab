#include "app/ui/projector/division_slides.h"

#include "app/reports/listings.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/game_text.h"

namespace outflank {
namespace {

constexpr std::size_t matchesOnASlide = 6;

} // namespace

std::vector<Slide> DivisionSlides::matches() const {
    std::vector<Match> matches = m_views.finals().matches;
    std::erase_if(matches, [](const Match& match) { return !match.hasBothPlayers(); });
    std::ranges::stable_sort(matches, {}, [](const Match& match) {
        return std::tuple(!match.isBeingPlayed(), match.key.bracket, -static_cast<int>(match.key.kind));
    });
    // Of a large knockout the hall needs the matches in play, or else the latest.
    const auto inPlay = static_cast<std::size_t>(std::ranges::count_if(matches, &Match::isBeingPlayed));
    if (matches.size() > 2 * matchesOnASlide) {
        matches.resize(std::max(inPlay, matchesOnASlide));
    }
    Slide whole{.kind = Slides::Matches, .title = Listings::tr("Finals")};
    for (const Match& match : matches) {
        whole.lines.push_back(lineOf(match));
    }
    for (std::size_t round = m_division.hasImportedFinals() ? m_division.finals.size() : 0; round > 0; --round) {
        for (const Game& game : m_division.finals[round - 1].games) {
            whole.lines.push_back(lineOf(game, formatText(tr("Finals, round %1"), round)));
        }
    }
    return paged(std::move(whole), matchesOnASlide);
}

SlideLine DivisionSlides::lineOf(const Game& game, const QString& caption) const {
    const auto [first, second] = GameText::sides(game);
    SlideLine line{{{},
                    m_views.names().withGrade(game.players[first]),
                    game.result ? GameText::score(game) : QStringLiteral("–"),
                    m_views.names().withGrade(game.players[second])},
                   caption};
    if (const auto winner = game.result ? game.result->winningSide() : std::nullopt) {
        line.winner = winner == first ? 1 : 3;
    }
    return line;
}

SlideLine DivisionSlides::lineOf(const Match& match) const {
    const std::vector<const Game*> games = m_division.gamesWith(match.games);
    const Game* latest = games.empty() ? nullptr : games.back();
    const PlayerKey left = latest != nullptr ? latest->players[latest->firstSide()] : match.sides[0].player;
    const std::size_t own = left == match.sides[0].player ? 0 : 1;

    QStringList caption{Wording::match(match.key)};
    if (latest != nullptr && !latest->result && latest->match) {
        caption = {Wording::matchGame(*latest->match, !match.isOneGame()), formatText(tr("Table %1"), latest->table)};
    }
    QString score = QStringLiteral("–");
    if (!match.isOneGame()) {
        score = Wording::points(match.halfPoints[own]) + u'–' + Wording::points(match.halfPoints[1 - own]);
        for (int number = 1; const Game* game : games) {
            if (const auto side = game->sideOf(left); side && game->result) {
                const GameResult result = side == Side::Black ? *game->result : game->result->reversed();
                caption.append(formatText(tr("Game %1: %2"), number++, Wording::score(result)));
            }
        }
    } else if (latest != nullptr && latest->result) {
        score = GameText::score(*latest);
    }
    const PlayerNames& names = m_views.names();
    SlideLine line{{{}, names.withGrade(left), score, names.withGrade(match.opponentOf(left))}};
    if (const Entrant winner = match.winner(); winner.isKnown()) {
        line.winner = winner.player == left ? 1 : 3;
        // The score alone would not show why.
        if (match.isWalkover || match.halfPoints[0] == match.halfPoints[1]) {
            caption.append(Wording::matchState(match, names(winner.player)));
        }
    }
    line.caption = caption.join(QStringLiteral(" · "));
    return line;
}

std::vector<Slide> DivisionSlides::brackets() const {
    const Finals& finals = m_views.finals();
    std::vector<Slide> slides;
    for (const BracketSection section : BracketLayout::drawn(finals)) {
        for (const BracketLayout& part : BracketLayout(m_division, finals, section, m_views.names()).inFours()) {
            // Of the early rounds, the hall needs only those that are being played.
            const MatchKey first = part.cards.front().key;
            const bool isEarly = section.kind < BracketSection::Kind::Title || first.kind == MatchKind::RoundOf16;
            const auto isInPlay = [&](const BracketLayout::Card& card) {
                // A half's second column comes again on a slide of its own.
                return (card.column == 0 || !part.isHalf) && finals.find(card.key)->isBeingPlayed();
            };
            if (isEarly && std::ranges::none_of(part.cards, isInPlay)) {
                continue;
            }
            Slide& slide = slides.emplace_back(Slide{.kind = Slides::Bracket,
                                                     .title = titleOf(section, first),
                                                     .columns = part.columns,
                                                     .tallestColumn = part.tallestColumn});
            for (const BracketLayout::Card& card : part.cards) {
                slide.cards.push_back(cardOf(card));
            }
        }
    }
    return slides;
}

QString DivisionSlides::titleOf(BracketSection section, MatchKey first) const {
    constexpr int perSlide = 4;
    if (const std::size_t round = roundsBeforeFinal(first.kind).value_or(0); (1 << round) > perSlide) {
        return formatText(tr("%1 (%2/%3)"), Wording::knockoutRound(round), ((first.slot - 1) / perSlide) + 1,
                          (1 << round) / perSlide);
    }
    return section == BracketSection{} ? tr("Bracket") : BracketLayout::name(m_views.finals(), section);
}

MatchCard DivisionSlides::cardOf(const BracketLayout::Card& card) const {
    const Match& match = *m_views.finals().find(card.key);
    MatchCard made = MatchCard::of(card, false);
    made.scores = match.isOneGame() || match.games.empty()
                      ? QStringList{made.scores[0].trimmed(), made.scores[1].trimmed()}
                      : toTexts(match.halfPoints, Wording::points);
    return made;
}

} // namespace outflank
