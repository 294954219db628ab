// The part of EntryRows that tells someone who sent a form twice from two people of one name.
#include "app/exchange/entries/entry_rows.h"
#include "app/people/merged_details.h"
#include "app/text/text.h"
#include "core/spelling.h"

#include <QRegularExpression>
#include <unordered_map>

namespace outflank {
namespace {

enum class Likeness : std::uint8_t { TwoPeople, Unclear, OnePerson };

/// Of some details of two rows. One that either leaves empty says nothing.
struct DetailTally {
    bool agrees = false;
    bool differs = false;

    void add(const std::string& one, const std::string& other) {
        if (!one.empty() && !other.empty()) {
            (one == other || groupKey(one) == groupKey(other) ? agrees : differs) = true;
        }
    }

    void add(int one, int other) {
        if (one != 0 && other != 0) {
            (one == other ? agrees : differs) = true;
        }
    }
};

/// Forms fill an unknown contact with "anonymous", and people with "-".
std::string comparableCell(const QString& cell, Heading heading) {
    static const auto reachable = unicodePattern("@|(?:\\d\\D*){6}");
    return heading != Heading::Contact || cell.contains(reachable) ? cell.toStdString() : std::string();
}

Likeness likenessOf(const EntryTable& table, const std::vector<EntryRow>& rows, std::size_t first, std::size_t second) {
    const Person& one = rows[first].person;
    const Person& other = rows[second].person;
    DetailTally number;
    DetailTally birth;
    DetailTally home;
    DetailTally contact;
    DetailTally rest;
    number.add(one.number, other.number);
    birth.add(one.birthYear.value_or(0), other.birthYear.value_or(0));
    home.add(one.country, other.country);
    home.add(one.club, other.club);
    home.add(one.town, other.town);
    home.add(one.gender, other.gender);
    const bool genderDiffers = !one.gender.empty() && !other.gender.empty() && one.gender != other.gender;
    if (number.agrees || number.differs || birth.differs || genderDiffers) {
        return number.agrees ? Likeness::OnePerson : Likeness::TwoPeople;
    }
    bool isForm = false;
    const QList<Heading> headings = table.header ? table.header->headings : QList<Heading>();
    for (qsizetype column = 0; column < table.columns.fields.size(); ++column) {
        static const QStringList compared{"name",    "family", "given", "id",     "born",
                                          "country", "club",   "town",  "gender", "division"};
        const Heading heading = headings.value(column);
        const bool countsRows =
            heading == Heading::RowCount || (column < mostColumns && table.columns.countsRows[column]);
        isForm = isForm || heading == Heading::Time;
        if (heading != Heading::Time && !countsRows && !compared.contains(table.columns.fields[column])) {
            (heading == Heading::Contact ? contact : rest)
                .add(comparableCell(table.body()[first].cells.value(column), heading),
                     comparableCell(table.body()[second].cells.value(column), heading));
        }
    }
    if (contact.agrees || (birth.agrees && !home.differs)) {
        return Likeness::OnePerson;
    }
    if (home.differs) {
        return Likeness::TwoPeople;
    }
    const bool hasSupport = home.agrees || rest.agrees || isForm;
    return hasSupport && !contact.differs && !rest.differs ? Likeness::OnePerson : Likeness::Unclear;
}

/// Someone may play for one team in the open and for another in the blitz.
bool isForAnotherTeam(const EntryRow& earlier, const EntryRow& row) {
    return !earlier.divisions.isEmpty() && !row.divisions.isEmpty() && earlier.person.team != row.person.team &&
           !earlier.divisions.contains(row.divisions.first(), Qt::CaseInsensitive);
}

void takeLaterDetails(Person& person, const Person& later) {
    const Person earlier = person;
    person = withBlanksFilled(later, earlier);
    person.name = earlier.name;
    person.isNew = earlier.isNew;
    person.paid = earlier.paid;
    person.number = later.number != 0 ? later.number : earlier.number;
    person.team = later.team.empty() ? earlier.team : later.team;
}

/// Returns the note for the later row. `line` is the first one's.
QString joinSignUp(EntryRow& first, EntryRow& later, int line) {
    takeLaterDetails(first.person, later.person);
    later.isPlayer = false;
    QString note =
        formatText(EntryRows::tr("“%1” signed up again, and was joined to line %2."), later.person.name, line);
    if ((first.divisions += later.divisions).removeDuplicates(); first.divisions.size() > 1) {
        note += u' ' + formatText(EntryRows::tr("They are entered in each of: %1."),
                                  first.divisions.join(EntryRows::tr(", ")));
    }
    return note;
}

/// The rows so far of each name. A name keeps only its first few, so that no list can take quadratic time.
class EarlierNamesakes {
public:
    std::set<std::size_t> find(const std::vector<std::string>& keys) {
        std::set<std::size_t> found;
        for (const std::string& key : keys) {
            found.insert(m_rows[key].begin(), m_rows[key].end());
        }
        return found;
    }

    void add(const std::vector<std::string>& keys, std::size_t row) {
        constexpr std::size_t mostNamesakes = 10;
        for (const std::string& key : keys) {
            if (std::vector<std::size_t>& rows = m_rows[key]; rows.size() < mostNamesakes) {
                rows.push_back(row);
            }
        }
    }

private:
    std::unordered_map<std::string, std::vector<std::size_t>> m_rows;
};

} // namespace

void EntryRows::joinRepeatedSignUps(const EntryTable& table, std::vector<EntryRow>& rows) {
    EarlierNamesakes earlier;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        EntryRow& row = rows[index];
        if (!row.isPlayer || !row.fault.isEmpty()) {
            continue;
        }
        const std::vector<std::string> keys = nameKeys(row.person.name);
        const bool isChosen = table.isPlayerOnLine.contains(table.body()[index].line);
        QString note;
        for (const std::size_t first : isChosen ? std::set<std::size_t>() : earlier.find(keys)) {
            const Likeness likeness = likenessOf(table, rows, first, index);
            const int line = table.body()[first].line;
            if (likeness == Likeness::OnePerson && !isForAnotherTeam(rows[first], row)) {
                note = joinSignUp(rows[first], row, line);
                break;
            }
            if (likeness == Likeness::Unclear) {
                note = formatText(tr("“%1” is also on line %2. Both were kept, as they may be two people."),
                                  row.person.name, line);
            }
        }
        if (!note.isEmpty()) {
            row.notes.prepend(note);
        }
        if (row.isPlayer) {
            earlier.add(keys, index);
        }
    }
}

} // namespace outflank
