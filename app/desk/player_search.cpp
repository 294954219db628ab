#include "app/desk/player_search.h"

#include "app/formats/federation_list.h"
#include "app/formats/output_file.h"
#include "app/service/data_folder.h"
#include "app/service/text.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QLocale>

#include <unordered_set>

namespace outflank {
namespace {

constexpr auto listFile = "joueurs.txt";
constexpr std::size_t mostRegistered = 4;
constexpr std::size_t mostSuggestions = 8;

/// Every word has a space before it and after it.
QString searchableOf(const Person& person) {
    const QString name = toText(person.name);
    QString words = name;
    // 이서연 and 高梨悠介 have no space before the given name, which is a word all the same.
    const QChar::Script script = name.isEmpty() ? QChar::Script_Unknown : name.front().script();
    if ((script == QChar::Script_Hangul || script == QChar::Script_Han) && !name.contains(u' ')) {
        words += u' ' + name.mid(1) + u' ' + name.mid(2);
    }
    return phrase(QStringLiteral(" %1 %2 "), folded(words), person.number);
}

QStringList padded(QStringList words, const QString& after) {
    for (QString& word : words) {
        word = u' ' + word + after;
    }
    return words;
}

/// matchesAll(), for text in UTF-8.
auto matcherFor(const QStringList& words) {
    std::vector<std::string> wanted;
    std::ranges::transform(words, std::back_inserter(wanted), &QString::toStdString);
    return [wanted = std::move(wanted)](std::string_view text) {
        return std::ranges::all_of(wanted,
                                   [&](const std::string& word) { return text.find(word) != std::string_view::npos; });
    };
}

} // namespace

PlayerSearch::PlayerSearch(Workspace& workspace, const Club& club)
    : m_workspace(workspace), m_club(club), m_rows({"name", "detail", "verb"}, [this](int row) { return rowAt(row); }) {
    connect(&workspace, &Workspace::switched, this, [this] { m_text.clear(); });
    connect(&workspace, &Workspace::changed, this, &PlayerSearch::refresh);
    if (QFile::exists(dataFile(listFile))) {
        // The window need not wait for it.
        m_firstReading.start(
            [this, path = dataFile(listFile)](const std::stop_token&, const BackgroundJob::Post& post) {
                post([this, read = readList(path)]() mutable {
                    if (read) {
                        m_list = *std::move(read);
                        refresh();
                        emit listLoaded();
                    } else {
                        m_workspace.fail(read.error());
                    }
                });
            });
    }
}

Expected<PlayerSearch::List> PlayerSearch::readList(const QString& path) {
    return FederationList::read(path).and_then([](const EntryList& list) -> Expected<List> {
        if (list.entries.empty()) {
            return refuse(phrase(tr("%1 lists no players."), list.source));
        }
        List read{Federation(list.people()), {}, list.warnings};
        std::ranges::transform(read.federation.members(), std::back_inserter(read.searchable),
                               [](const Person& member) { return searchableOf(member).toStdString(); });
        return read;
    });
}

void PlayerSearch::loadList(const QUrl& file) {
    const auto kept = readList(file.toLocalFile()).and_then([&](List&& read) {
        m_firstReading.cancel();
        m_list = std::move(read);
        return OutputFile::keepCopy(file.toLocalFile(), dataFile(listFile));
    });
    if (kept) {
        m_workspace.say(phrase(tr("Loaded the federation’s list: %1 players"), QLocale().toString(listSize())),
                        m_list.warnings);
    } else {
        m_workspace.fail(kept.error());
    }
    refresh();
    emit listLoaded();
}

bool PlayerSearch::hasCopiedList() {
    const QString copied = QGuiApplication::clipboard()->text().trimmed();
    return copied.contains(u'\n') || copied.contains(u'\t');
}

void PlayerSearch::setText(const QString& text) {
    m_text = text;
    refresh();
}

bool PlayerSearch::matches(const Person& person) const {
    return m_words.isEmpty() || matchesAll(searchableOf(person), m_words);
}

void PlayerSearch::refresh() {
    m_words = folded(m_text).split(u' ', Qt::SkipEmptyParts);
    m_suggestions.clear();
    if (!m_words.isEmpty()) {
        const QStringList starts = padded(m_words, {});
        for (const Player& player : m_workspace.current().players) {
            if (m_suggestions.size() < mostRegistered && matches(player.person)) {
                m_suggestions.push_back({player.person, player.key, matchesAll(searchableOf(player.person), starts)});
            }
        }
        for (const Person& member : m_club.records().roster) {
            if (m_suggestions.size() < mostRegistered && matches(member) && m_club.entryOf(member) == nullptr) {
                m_suggestions.push_back({member, std::nullopt, matchesAll(searchableOf(member), starts)});
            }
        }
        suggestListed();
        const auto isLetter = [](QChar character) { return !character.isDigit() && !character.isSpace(); };
        if (std::ranges::any_of(m_text, isLetter)) {
            m_suggestions.push_back({.person = {.name = m_text.simplified().toStdString()}, .isTyped = true});
        }
    }
    m_rows.refresh(mostSuggestions + 1);
    emit changed();
}

void PlayerSearch::suggestListed() {
    // Whole words first, then beginnings of words, then anywhere; the stronger player first within each.
    const auto hasWhole = matcherFor(padded(m_words, QStringLiteral(" ")));
    const auto hasStarts = matcherFor(padded(m_words, {}));
    const auto hasAnywhere = matcherFor(m_words);
    std::unordered_set<int> registered;
    for (const Player& player : m_workspace.current().players) {
        registered.insert(player.person.number);
    }
    for (const Suggestion& earlier : m_suggestions) {
        registered.insert(earlier.person.number);
    }
    std::vector<std::tuple<bool, bool, int, const Person*>> found;
    for (qsizetype index = 0; const Person& person : m_list.federation.members()) {
        const std::string& searchable = m_list.searchable[index++];
        if (hasAnywhere(searchable) && !registered.contains(person.number)) {
            const bool startsWords = hasStarts(searchable);
            found.emplace_back(startsWords && hasWhole(searchable), startsWords, person.rating.value_or(0), &person);
        }
    }
    const auto shown = std::min(found.size(), mostSuggestions - m_suggestions.size());
    std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(shown), std::greater{});
    for (const auto& [isWhole, startsWords, rating, person] : std::span(found).first(shown)) {
        m_suggestions.push_back({*person, std::nullopt, startsWords});
    }
}

int PlayerSearch::preferred() const {
    const QString typed = nameKey(m_text);
    const auto isObvious = [&](const Suggestion& each) {
        const bool isHere = each.registered && m_workspace.current().player(*each.registered).attendance.checkedIn;
        // "Ann" is a new player even where Anna has checked in.
        return isHere ? nameKey(toText(each.person.name)) == typed : each.startsWords;
    };
    auto found = std::ranges::find_if(m_suggestions, isObvious);
    if (found == m_suggestions.end()) {
        // But "Anna" is more likely the Anna Roy who is here than someone new.
        found =
            std::ranges::find_if(m_suggestions, [words = padded(m_words, QStringLiteral(" "))](const Suggestion& each) {
                return each.registered && matchesAll(searchableOf(each.person), words);
            });
    }
    return static_cast<int>(found == m_suggestions.end() ? std::ssize(m_suggestions) - 1
                                                         : found - m_suggestions.begin());
}

QVariantMap PlayerSearch::rowAt(int row) const {
    if (row >= count()) {
        return {{"name", QString()}, {"detail", QString()}, {"verb", QString()}};
    }
    const auto& [person, registered, startsWords, isTyped] = m_suggestions[row];
    if (isTyped) {
        return {{"name", toText(person.name)}, {"detail", tr("gets a provisional number")}, {"verb", tr("Add as new")}};
    }

    QString verb = tr("Add");
    if (registered) {
        verb = m_workspace.current().player(*registered).attendance.checkedIn ? tr("Checked in") : tr("Check in");
    }
    return {{"name", toText(person.name)}, {"detail", PlayerNames::details(person)}, {"verb", verb}};
}

bool PlayerSearch::choose(int row) {
    if (row < 0 || row >= count()) {
        return m_words.isEmpty() ? false
                                 : m_workspace.fail(phrase(tr("No player has the number %1."), m_text.simplified()));
    }
    const Suggestion chosen = m_suggestions[row];
    bool done = true;
    if (!chosen.registered) {
        done = m_workspace.run(PlayerCommands::add, chosen.person);
    } else if (!m_workspace.current().player(*chosen.registered).attendance.checkedIn) {
        done = m_workspace.run(PlayerCommands::setCheckedIn, *chosen.registered, true);
    } else {
        emit playerChosen(static_cast<int>(*chosen.registered));
    }
    if (done) {
        setText({});
    }
    return done;
}

} // namespace outflank
