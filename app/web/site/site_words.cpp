#include "app/web/site/site_words.h"

namespace outflank {
namespace {

auto inEachLanguage(const auto& make) {
    QList<decltype(make())> all;
    for (const QString& code : Language::codes()) {
        const LanguageScope scope(code);
        all.append(make());
    }
    return all;
}

QJsonValue spelledOut(const QStringList& wordings) {
    return wordings.count(wordings.front()) == wordings.size() ? QJsonValue(wordings.front())
                                                               : QJsonArray::fromStringList(wordings);
}

/// "PLAYER OPPONENT GAME", where any may be empty.
QString subjectText(const Listing& listing, std::size_t row, const std::map<GameId, QString>& games) {
    const Listing::Subject subject = listing.subjects.empty() ? Listing::Subject{} : listing.subjects[row];
    const auto key = [](std::optional<PlayerKey> player) {
        return player ? toText(static_cast<int>(*player)) : QString();
    };
    const auto file = games.find(subject.moves.value_or(GameId::Unassigned));
    return QStringList{key(subject.player), key(subject.opponent), file == games.end() ? QString() : file->second}
        .join(u' ')
        .trimmed();
}

} // namespace

void SiteWords::addLabels(const std::function<QStringList()>& make) {
    const QList<QStringList> byLanguage = inEachLanguage(make);
    for (qsizetype place = 0; place < byLanguage.front().size(); ++place) {
        const QStringList wordings = toTexts(byLanguage, [&](const QStringList& words) { return words[place]; });
        if (!m_places.contains(wordings)) {
            m_places[wordings] = static_cast<int>(m_labels.size());
            m_labels.append(spelledOut(wordings));
        }
    }
}

QJsonValue SiteWords::packed(const QStringList& wordings) const {
    const auto label = m_places.find(wordings);
    return label == m_places.end() ? spelledOut(wordings) : *label;
}

QJsonValue SiteWords::text(const std::function<QString()>& make) const {
    return packed(inEachLanguage(make));
}

QJsonObject SiteWords::table(const std::function<Listing()>& make, const std::map<GameId, QString>& games) const {
    constexpr std::array kinds{"", "code", "figure", "centred"};
    constexpr std::array links{"", "player", "opponent", "moves"};
    const QList<Listing> byLanguage = inEachLanguage(make);
    const auto inAll = [&](const auto& pick) { return packed(toTexts(byLanguage, pick)); };
    const Listing& shape = byLanguage.front();
    QJsonArray columns;
    for (std::size_t place = 0; place < shape.columns.size(); ++place) {
        const Listing::Column& column = shape.columns[place];
        columns.append(QJsonArray{inAll([&](const Listing& each) { return each.columns.at(place).heading; }),
                                  kinds[static_cast<std::size_t>(column.kind)],
                                  links[static_cast<std::size_t>(column.link)]});
    }
    QJsonArray rows;
    QJsonArray searchWords;
    for (qsizetype row = 0; row < std::ssize(shape.rows); ++row) {
        QJsonArray cells{inAll([&](const Listing& each) { return subjectText(each, row, games); })};
        for (qsizetype column = 0; column < shape.rows[row].size(); ++column) {
            cells.append(inAll([&](const Listing& each) { return each.rows.at(row).at(column); }));
        }
        rows.append(cells);
        if (!shape.searchWords.isEmpty()) {
            searchWords.append(inAll([&](const Listing& each) { return each.searchWords.at(row); }));
        }
    }
    return {{"title", inAll(&Listing::title)},
            {"note", inAll(&Listing::note)},
            {"columns", columns},
            {"rows", rows},
            {"search", searchWords}};
}

QJsonObject SiteWords::markup(const std::function<Html()>& make) const {
    const QList<QStringList> byLanguage = inEachLanguage([&] { return make().markup().split(u'\n'); });
    const qsizetype longest = std::ranges::max(byLanguage, {}, &QStringList::size).size();
    QJsonArray lines;
    for (qsizetype line = 0; line < longest; ++line) {
        lines.append(packed(toTexts(byLanguage, [&](const QStringList& each) { return each.value(line); })));
    }
    return {{"markup", lines}};
}

QJsonArray SiteWords::parts(const std::function<std::vector<ViewParts::Part>()>& make) const {
    const auto byLanguage = inEachLanguage(make);
    QJsonArray all;
    for (std::size_t place = 0; place < byLanguage.front().size(); ++place) {
        // markup() and table() ask once in each language.
        const auto part = [&] { return byLanguage[Language::codes().indexOf(Language::inUse())].at(place); };
        all.append(std::holds_alternative<Html>(part()) ? markup([&] { return std::get<Html>(part()); })
                                                        : table([&] { return std::get<Listing>(part()); }));
    }
    return all;
}

} // namespace outflank
