#include "app/exchange/entries/person_cells.h"

#include "app/exchange/federation/federation_list.h"
#include "app/people/federation_name.h"
#include "app/text/grade_text.h"
#include "app/text/text.h"
#include "app/text/typed.h"

#include <QRegularExpression>

namespace outflank {
namespace {

constexpr qsizetype longestCell = 200;
constexpr qsizetype longestNote = 2000;

/// A whole number as a spreadsheet may show it: "1850", "1850.0", "1,850", "1 850".
std::optional<int> wholeNumber(const QString& text) {
    static const QRegularExpression shape(
        QStringLiteral("^([+-]?(?:\\d{1,9}|\\d{1,3}(?:[,.' ]\\d{3}){1,2}))(?:[.,]0{1,2})?$"));
    static const QRegularExpression grouping(QStringLiteral("[,.' ]"));
    const auto match = shape.match(text.normalized(QString::NormalizationForm_KC).replace(u'−', u'-'));
    return match.hasMatch() ? std::optional(match.captured(1).remove(grouping).toInt()) : std::nullopt;
}

Expected<std::optional<int>> numberCell(const QString& text, int least, int most, const QString& complaint) {
    static const QStringList unknown{"", "-", "–", "?", "n/a", "na", "#n/a", "null", "none", "new", "unrated"};
    if (unknown.contains(text, Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const auto number = wholeNumber(text);
    if (!number || *number < least || *number > most) {
        return refuse(formatText(complaint, text));
    }
    return number;
}

/// "平成22年5月3日", "H22.5.3" or "令和元年", in the era's own count.
std::optional<int> yearOfJapaneseEra(const QString& text) {
    static const QRegularExpression date(
        QStringLiteral("(?i)^(大正?|昭和?|平成?|令和?|[TSHR])[. ]?(元|\\d\\d?)(?:$|\\D)"));
    constexpr std::array yearsBefore{1911, 1925, 1988, 2018};
    const auto match = date.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto era =
        static_cast<std::size_t>(QStringLiteral("大昭平令TSHR").indexOf(match.captured(1).toUpper().front()));
    return yearsBefore[era % yearsBefore.size()] + std::max(1, match.captured(2).toInt());
}

/// The year of a date in any order and language, such as "03/05/2010" or "2010년 5월 3일". A year of two digits is
/// taken only where it cannot be a day. Other text stays as it is.
QString yearIn(const QString& typed) {
    static const QRegularExpression whole(
        QStringLiteral("^(?|((?:19|20)\\d\\d)(?:0[1-9]|1[0-2])[0-3]\\d|[0-3]\\d[0-3]\\d((?:19|20)\\d\\d)|"
                       "(?:\\D*+\\d{1,2}(?=\\D)){0,2}\\D*+(\\d{4})(?:\\D++\\d{1,3})*+\\D*+)$"));
    static const QRegularExpression lastCentury(
        QStringLiteral("^(?|(?:\\d\\d?|\\p{L}+)[-/. ]+(?:\\d\\d?|\\p{L}+)[-/., ]+([4-9]\\d)|([4-9]\\d) ?년.*)$"));
    const QString text = typed.normalized(QString::NormalizationForm_KC);
    if (const auto match = whole.match(text); match.hasMatch()) {
        return match.captured(1);
    }
    if (const auto year = yearOfJapaneseEra(text)) {
        return toText(*year);
    }
    const auto match = lastCentury.match(text);
    return match.hasMatch() ? "19" + match.captured(1) : typed;
}

/// A rating that a spreadsheet has worked out may have decimals.
QString roundedRating(const QString& text) {
    static const QRegularExpression decimals(QStringLiteral("^(?:\\d{4}[.,]\\d+|\\d{3}[.,](?:\\d\\d?|\\d{4,}))$"));
    return text.contains(decimals) ? toText(qRound(QString(text).replace(u',', u'.').toDouble())) : text;
}

/// Not "x", which is a tick in Europe and a no in Korea.
Expected<bool> membershipIn(const QString& cell) {
    static const QRegularExpression answer(QStringLiteral(
        "^(?:(y|yes|o|oui|true|vrai|1|member|membre|[○◯〇●✓✔]|はい|正?会員(?:です)?|有り?|あり|예|네|정?회원)|"
        "|n|no|non|false|faux|0|non.?memb(?:er|re)|[-×✕✗]|いいえ|非会員|会員外|未入会|一般|無し?|なし|아니[오요]|"
        "비회원|일반)(?: ?[(/].*)?$"));
    const auto match = answer.match(cell.normalized(QString::NormalizationForm_KC).toLower());
    if (!match.hasMatch()) {
        return refuse(formatText(PersonCells::tr("“%1” is neither yes nor no."), cell));
    }
    return match.hasCaptured(1);
}

} // namespace

QStringList PersonCells::fields() {
    return {"name", "family", "given", "id",       "country", "club",    "rating", "born",    "gender", "team",
            "tags", "latin",  "town",  "division", "grade",   "reading", "member", "contact", "note",   "field"};
}

QString PersonCells::label(const QString& field) {
    const QStringList labels{tr("Name"),    tr("Family name"), tr("Given name"), tr("Federation number"),
                             tr("Country"), tr("Club"),        tr("Rating"),     tr("Year of birth"),
                             tr("Gender"),  tr("Team"),        tr("Tags"),       tr("Name in Latin letters"),
                             tr("Town"),    tr("Division"),    tr("Grade"),      tr("Reading"),
                             tr("Member"),  tr("Contact"),     tr("Note"),       tr("Keep as a field")};
    return labels.value(fields().indexOf(field));
}

bool PersonCells::mayRepeat(const QString& field) {
    return field == u"grade" || field == u"reading" || field == u"contact" || field == u"note" || field == u"field";
}

Expected<void> PersonCells::set(Person& person, const QString& field, const QString& text) {
    static const QHash<QString, std::string Person::*> texts{
        {"name", &Person::name}, {"family", &Person::familyName}, {"given", &Person::givenName},
        {"club", &Person::club}, {"team", &Person::team},         {"tags", &Person::tags},
        {"town", &Person::town}};
    static const QHash<QString, std::string PrivateDetails::*> privateTexts{
        {"reading", &PrivateDetails::reading}, {"contact", &PrivateDetails::contact}, {"note", &PrivateDetails::note}};
    const QString cell = field.isEmpty() ? QString() : text.simplified();
    if (const qsizetype longest = field == u"note" || field == u"field" ? longestNote : longestCell;
        cell.size() > longest) {
        return refuse(formatText(tr("“%1…” has more than %2 characters."), cell.left(20), longest));
    }
    if (std::ranges::any_of(cell, [](QChar letter) { return letter.category() == QChar::Other_Control; })) {
        return refuse(tr("A cell has a control character in it."));
    }
    if (texts.contains(field)) {
        person.*texts.value(field) = cell.toStdString();
    } else if (privateTexts.contains(field)) {
        person.details.edit([&](PrivateDetails& details) { details.*privateTexts.value(field) = cell.toStdString(); });
    } else if (field == "grade") {
        return GradeText::read(cell).map([&](auto grade) { person.grade = grade; });
    } else if (field == "member") {
        return membershipIn(cell).map([&](bool isMember) { person.isMember = isMember; });
    } else if (field == "latin" && !cell.isEmpty()) {
        FederationName::setSpelling(person, cell);
    } else if (field == "gender") {
        person.gender = Typed::gender(cell);
    } else if (field == "country") {
        person.country = FederationList::country(cell);
    } else if (field == "id") {
        return numberCell(cell, 0, 999'999'999, tr("“%1” is not a player’s number.")).map([&](auto number) {
            person.number = number.value_or(0);
        });
    } else if (field == "rating") {
        return numberCell(roundedRating(cell), -9999, 9999, tr("“%1” is not a rating. Give a whole number."))
            .map([&](auto rating) { person.rating = rating; });
    } else if (field == "born") {
        return numberCell(yearIn(cell), 1900, 2200, tr("“%1” is not a year of birth. Give four digits."))
            .map([&](auto year) { person.birthYear = year; });
    }
    return {};
}

} // namespace outflank
