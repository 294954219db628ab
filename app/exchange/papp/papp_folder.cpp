#include "app/exchange/federation/federation_list.h"
#include "app/exchange/file_limits.h"
#include "app/exchange/papp/papp_workfile.h"
#include "app/people/countries.h"
#include "app/people/federation_name.h"
#include "app/people/latin_text.h"
#include "app/text/text.h"
#include "app/views/player_names.h"

#include <QRegularExpression>

namespace outflank {
namespace {

constexpr auto pappConfiguration = "papp.cfg";
constexpr auto pappNewPlayers = "nouveaux.txt";
constexpr auto ownListMark = "% The players of one event, from Outflank\n";
constexpr int usualByeDiscs = 40;

/// The last one counts.
QRegularExpressionMatch byeScoreIn(const QString& configuration) {
    static const QRegularExpression line(
        QStringLiteral("(?im)^[^%#\\r\\n]*?\\K\\bscore-bip\\h*+=\\h*+(\\d{1,2})\\h*+(?:/\\h*+64)?\\h*+;"));
    QRegularExpressionMatch last;
    for (const auto& match : line.globalMatch(configuration)) {
        last = match;
    }
    return last;
}

void readByeScore(const InputFile& workfile, ImportedEvent& imported) {
    const QString path = workfile.sibling(pappConfiguration);
    const auto configuration = path.isEmpty() ? refuse({}) : FileLimits::read(path, FileLimits::pappFile);
    if (!configuration) {
        imported.warnings += path.isEmpty() ? QStringList() : QStringList{configuration.error()};
        return;
    }
    const auto match = byeScoreIn(configuration->text());
    if (const int against = match.captured(1).toInt(); against > squareCount) {
        imported.warnings.append(
            configuration->about(PappWorkfile::tr("Left out the bye’s score, as it is above 64.")));
    } else if (match.hasMatch()) {
        Settings& settings = imported.division.settings;
        settings.byeDiscs = squareCount - against;
        settings.byeHalfPoints = resultOfCount({settings.byeDiscs, against}).halfPoints(Side::Black);
    }
}

/// "%_ 50100 {BEL}"
void readCountryChanges(const TextFile& list, std::map<int, Person>& known) {
    static const QRegularExpression change(QStringLiteral("(?m)^\\h*+%_\\h*+(\\d{1,9})\\h*+\\{([^}\\n]{1,40})\\}"));
    for (const auto& match : change.globalMatch(list.text())) {
        if (const auto found = known.find(match.captured(1).toInt()); found != known.end()) {
            found->second.country = FederationList::country(match.captured(2));
        }
    }
}

void readPappNames(const InputFile& workfile, ImportedEvent& imported) {
    std::map<int, Person> known;
    for (const QString name : {"joueurs", "joueurs.txt", pappNewPlayers}) {
        if (workfile.sibling(name).isEmpty()) {
            continue;
        }
        const auto text = FileLimits::read(workfile.sibling(name), FileLimits::federationList);
        const auto list = text.and_then(FederationList::parse);
        if (!list) {
            imported.warnings.append(list.error());
            continue;
        }
        imported.warnings.append(list->warnings);
        for (const Entry& entry : list->entries) {
            const bool isNew = name == pappNewPlayers && !known.contains(entry.person.number);
            known[entry.person.number] = entry.person;
            known[entry.person.number].isNew = isNew;
        }
        readCountryChanges(*text, known);
    }
    int nameless = 0;
    for (Player& player : imported.division.players) {
        if (const auto found = known.find(player.person.number); found != known.end()) {
            player.person = found->second;
        } else {
            ++nameless;
        }
    }
    if (nameless > 0) {
        imported.warnings.append(workfile.about(
            formatText(PappWorkfile::tr("Players with no name in joueurs or nouveaux.txt beside it: %1."), nameless)));
    }
}

/// PAPP stops at a word that begins with anything but a letter or _, and takes one that begins with ' for a comment.
QString inPappsWords(const QString& name) {
    static const QRegularExpression unreadable(QStringLiteral("[^A-Za-z0-9'.-]+"));
    static const QRegularExpression leadingMarks(QStringLiteral("(?<![^ ])['.-]+"));
    static const QRegularExpression beforeDigit(QStringLiteral(" (?=\\d)"));
    constexpr qsizetype longest = 40;
    const QString words = LatinText::spelling(name)
                              .left(longest)
                              .replace(unreadable, QStringLiteral(" "))
                              .remove(leadingMarks)
                              .simplified()
                              .replace(beforeDigit, QStringLiteral("-"));
    return !words.isEmpty() && words.front().isDigit() ? u'_' + words : words;
}

/// The lines of a list of names, by country. Those with none have the empty one.
using PappLines = std::map<QString, QByteArray>;

/// Players with no country must stand before the first "pays".
QByteArray pappListOf(const PappLines& lines, const QByteArray& others = {}) {
    QByteArray text = lines.contains({}) ? lines.at({}) : QByteArray();
    text += others + (others.isEmpty() || others.endsWith('\n') ? "" : "\n");
    for (const auto& [country, players] : lines) {
        text += country.isEmpty() ? QByteArray() : "\npays = " + country.toLatin1() + "\n\n" + players;
    }
    return text;
}

class PappFolderWriter {
public:
    PappFolderWriter(const Division& division, const QString& folder)
        : m_division(division),
          m_names(division),
          m_place{.folder = folder.isEmpty() ? std::nullopt : std::optional(QDir(folder))} {}

    Expected<Output> write() {
        return writeLists().and_then([&] { return writeConfiguration(); }).map([&] { return m_output; });
    }

private:
    /// Empty where there is no such file.
    Expected<InputFile> existing(const char* name) const {
        const QString path = m_place.sibling(name);
        return path.isEmpty() ? InputFile{.name = name} : InputFile::read(path);
    }

    static Expected<std::map<int, QString>> namesIn(const InputFile& file) {
        return FileLimits::decode(file, FileLimits::federationList)
            .and_then(FederationList::parse)
            .map([](const EntryList& list) {
                std::map<int, QString> names;
                for (const Entry& entry : list.entries) {
                    names[entry.person.number] = toText(entry.person.name);
                }
                return names;
            });
    }

    FederationName nameOf(const Player& player) {
        const FederationName own = FederationName::of(player.person).inAscii();
        FederationName name{inPappsWords(own.family), inPappsWords(own.given)};
        if (name.family.startsWith(u'_') && !name.given.isEmpty()) {
            // The number that tells "Kim Minsu 2" from his namesake is no family name.
            name = {inPappsWords(own.given + u' ' + own.family)};
        } else if (name.family.isEmpty()) {
            name = {name.given.isEmpty() ? "PLAYER-" + toText(player.person.number) : name.given};
        }
        if (!own.isLatin()) {
            m_output.notes.append(formatText(PappWorkfile::tr("%1 has no Latin spelling, and is written as “%2”."),
                                             m_names(player.key), name.whole()));
        } else if (name.whole() != own.whole()) {
            m_output.notes.append(
                formatText(PappWorkfile::tr("PAPP cannot read the name %1, so it is written as “%2”."),
                           m_names(player.key), name.whole()));
        }
        return name;
    }

    void addLine(PappLines& lines, const Player& player, const FederationName& name) {
        static const QRegularExpression code(QStringLiteral("^[A-Z]{1,3}$"));
        const Person& person = player.person;
        const QString country = toText(Countries::standard(person.country));
        if (!country.isEmpty() && !country.contains(code)) {
            m_output.notes.append(
                formatText(PappWorkfile::tr("%1 is written with no country, as “%2” has no known code."),
                           m_names(player.key), country));
        }
        const QString text = QString::asprintf("%6d ", person.number) + name.family + ", " + name.given;
        lines[country.contains(code) ? country : QString()] +=
            QString(person.rating ? text.leftJustified(43) + " %_<" + toText(person.rating) + ">" : text).toLatin1() +
            '\n';
    }

    /// PAPP refuses a folder with both joueurs and joueurs.txt, and a number that is in two lists.
    Expected<void> writeLists() {
        if (!m_place.sibling("joueurs").isEmpty() && !m_place.sibling("joueurs.txt").isEmpty()) {
            return refuse(
                PappWorkfile::tr("PAPP refuses this folder, as it holds both joueurs and joueurs.txt. Move the "
                                 "one that is not the federation’s list elsewhere."));
        }
        const auto members = existing(m_place.sibling("joueurs").isEmpty() ? "joueurs.txt" : "joueurs");
        const auto newPlayers = existing(pappNewPlayers);
        if (!members || !newPlayers) {
            return refuse(members ? newPlayers.error() : members.error());
        }
        const bool isOwnList = members->bytes.isEmpty() || members->bytes.startsWith(ownListMark);
        const auto listed = namesIn(isOwnList ? InputFile{} : *members);
        const auto added = namesIn(*newPlayers);
        if (!listed || !added) {
            return refuse(listed ? added.error() : listed.error());
        }
        addPlayers(*listed, *added, isOwnList);
        if (isOwnList) {
            m_output.folder[members->name] = m_members.empty() ? QByteArray() : ownListMark + pappListOf(m_members);
        }
        m_output.folder[newPlayers->name] = pappListOf(m_newPlayers, withoutRewrittenLines(newPlayers->bytes));
        return {};
    }

    /// Returns whether PAPP has the player's number under another name.
    bool noteOtherName(const Player& player, const QString& inPapp) {
        const FederationName own = FederationName::of(player.person);
        const bool differs = own.isLatin() && nameKey(own.whole()) != nameKey(inPapp) &&
                             nameKey(nameOf(player).whole()) != nameKey(inPapp);
        if (differs) {
            m_output.notes.append(formatText(PappWorkfile::tr("PAPP’s list has number %1 as %2, not %3."),
                                             player.person.number, inPapp, m_names(player.key)));
        }
        return differs;
    }

    void addPlayers(const std::map<int, QString>& listed, const std::map<int, QString>& added, bool isOwnList) {
        for (const Player& player : m_division.players) {
            const Person& person = player.person;
            if (const auto member = listed.find(person.number); member != listed.end()) {
                noteOtherName(player, member->second);
                m_rewritten.insert(person.number);
                continue;
            }
            // An earlier event's newcomer must not be written over.
            if (const auto earlier = added.find(person.number);
                earlier != added.end() && person.hasFederationNumber() && noteOtherName(player, earlier->second)) {
                continue;
            }
            const FederationName name = nameOf(player);
            const bool isMember = isOwnList && !person.isNew && !person.hasProvisionalNumber();
            if (const auto line = added.find(person.number);
                isMember || line == added.end() || line->second != name.whole()) {
                addLine(isMember ? m_members : m_newPlayers, player, name);
                m_rewritten.insert(person.number);
            }
        }
    }

    QByteArray withoutRewrittenLines(const QByteArray& list) const {
        QByteArrayList lines = list.split('\n');
        lines.removeIf(
            [&](const QByteArray& line) { return m_rewritten.contains(line.simplified().split(' ').first().toInt()); });
        return lines.join('\n');
    }

    /// Of the user's own, only the bye's score changes.
    Expected<void> writeConfiguration() {
        return existing(pappConfiguration).map([&](const InputFile& file) {
            const int discs = PappWorkfile::byeDiscsOf(m_division.settings);
            if (discs != m_division.settings.byeDiscs) {
                m_output.notes.append(formatText(
                    PappWorkfile::tr("In PAPP a bye’s points follow from its discs. To keep the points, a bye is "
                                     "written with %1 discs, not %2."),
                    discs, m_division.settings.byeDiscs));
            }
            QString text = QString::fromLatin1(file.bytes);
            const auto old = byeScoreIn(text);
            if (discs == (old.hasMatch() ? squareCount - old.captured(1).toInt() : usualByeDiscs)) {
                return;
            }
            const QString line = formatText(QStringLiteral("Score-bip = %1/64;"), squareCount - discs);
            text = old.hasMatch() ? text.replace(old.capturedStart(), old.capturedLength(), line)
                                  : text + (text.isEmpty() ? "" : "\n") + line + u'\n';
            m_output.folder[file.name] = text.toLatin1();
        });
    }

    const Division& m_division;
    PlayerNames m_names;
    InputFile m_place; ///< stands in the folder, to find the files there
    PappLines m_members;
    PappLines m_newPlayers;
    std::set<int> m_rewritten; ///< numbers whose earlier line in nouveaux.txt must go
    Output m_output;
};

} // namespace

void PappWorkfile::readFolder(const InputFile& workfile, ImportedEvent& imported) {
    readByeScore(workfile, imported);
    readPappNames(workfile, imported);
}

Expected<Output> PappWorkfile::writeFolder(const Division& division, const QString& folder) {
    return PappFolderWriter(division, folder).write();
}

int PappWorkfile::byeDiscsOf(const Settings& settings) {
    const std::array byPoints{std::min(settings.byeDiscs, drawDiscs - 1), drawDiscs,
                              std::max(settings.byeDiscs, narrowestWin)};
    return byPoints.at(settings.byeHalfPoints);
}

} // namespace outflank
