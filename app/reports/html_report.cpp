#include "app/reports/html_report.h"

#include "app/exchange/games/unknown_colours.h"
#include "app/text/language.h"
#include "app/text/wording.h"
#include "app/views/division_text.h"

#include <QResource>

#include <numeric>

namespace outflank {
namespace {

Html htmlTables(const std::vector<Listing>& listings) {
    Html tables;
    for (const Listing& listing : listings) {
        tables += Html::table(listing);
    }
    return tables;
}

Html gameBoardsOf(const Listings& listings) {
    const Division& division = listings.division();
    Html all;
    for (const GamePlace place : division.places()) {
        if (const Game& stored = division.game(place); !stored.transcript.moves.empty()) {
            const Game game = UnknownColours::resolved(stored).value_or(stored);
            const PerSide<QString> names = listings.names()(game);
            const QString told =
                game.coloursKnown ? Wording::game(names, game.result)
                                  : formatText(HtmlReport::tr("%1 and %2, colours unknown"), names.black, names.white);
            const QString title = formatText(HtmlReport::tr("%1: %2"), listings.placeName(place), told);
            all += Html::element("details", Html::element("summary", title) + Html::board(game.transcript) +
                                                Html::element("code", toText(formatMoves(game.transcript.moves))));
        }
    }
    return all.markup().isEmpty() ? all : Html::element("h2", HtmlReport::tr("Games")) + all;
}

/// The links, and the sections that they lead to. Each id begins with `prefix`.
std::pair<Html, Html> reportSectionsOf(const Division& division, const QString& prefix) {
    const Listings listings(division);
    const std::vector<Html> finals = HtmlReport::brackets(listings);
    Html rounds;
    for (int round = listings.lastRound(); round > 0; --round) {
        rounds += Html::table(listings.pairings(round));
    }
    const std::initializer_list<std::tuple<QString, QString, Html>> sections{
        {"standings", HtmlReport::tr("Standings"), htmlTables(listings.allStandings())},
        {"finals", HtmlReport::tr("Finals"), std::accumulate(finals.begin(), finals.end(), Html())},
        {"prizes", HtmlReport::tr("Prizes"), listings.isOver() ? Html::table(listings.prizes()) : Html()},
        {"crosstable", HtmlReport::tr("Crosstable"), htmlTables(listings.crosstable(listings.lastRound(), maxRounds))},
        {"rounds", HtmlReport::tr("Rounds"), rounds},
        {"games", HtmlReport::tr("Games"), gameBoardsOf(listings)},
        {"players", HtmlReport::tr("Players"), Html::table(listings.players())}};
    Html links;
    Html body;
    for (const auto& [id, label, content] : sections) {
        if (!content.markup().isEmpty()) {
            links += Html::element("a", label, "href=\"#" + prefix + id + u'"');
            body += Html::element("section", content, "id=\"" + prefix + id + u'"');
        }
    }
    return {links, body};
}

} // namespace

std::vector<Html> HtmlReport::brackets(const Listings& listings) {
    const Finals& all = listings.views().finals();
    std::vector<Html> sections;
    for (const BracketSection bracket : BracketLayout::drawn(all)) {
        sections.push_back(Html::element("h2", BracketLayout::name(all, bracket)) +
                           Html::bracket(BracketLayout(listings.division(), all, bracket, listings.names())));
    }
    return sections;
}

QByteArray HtmlReport::of(std::span<const Division> divisions) {
    Html links;
    Html body;
    for (const Division& division : divisions) {
        const QString id = "division-" + toText(static_cast<int>(division.id));
        const auto [ownLinks, sections] = reportSectionsOf(division, divisions.size() == 1 ? QString() : id + u'-');
        if (divisions.size() == 1) {
            std::tie(links, body) = std::tie(ownLinks, sections);
            continue;
        }
        links += Html::element("a", DivisionText::name(division), "href=\"#" + id + u'"');
        body +=
            Html::element("header", Html::element("h1", DivisionText::name(division)) + Html::element("nav", ownLinks),
                          R"(class="division" id=")" + id + u'"') +
            sections;
    }

    const QString name = DivisionText::title(divisions);
    const Html header = Html::element("h1", name) + Html::element("p", toText(divisions.front().settings.date)) +
                        Html::element("nav", links);
    const QString styleSheet = QString::fromUtf8(QResource(QStringLiteral(":/reports/report.css")).uncompressedData());
    return Html::page(Language::inUse(),
                      Html::element("title", name).markup() + "\n<style>\n" + styleSheet + "</style>",
                      (Html::element("header", header) + Html::element("main", body)).markup());
}

} // namespace outflank
