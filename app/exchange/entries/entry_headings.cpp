#include "app/exchange/entries/entry_headings.h"

#include "app/text/text.h"
#include "core/spelling.h"

#include <QHash>
#include <QRegularExpression>

namespace outflank {
namespace {

QString headingKey(const QString& text) {
    static const auto signs = unicodePattern(R"([^\p{L}\p{M}\p{N}#°])");
    return toText(groupKey(text.toStdString())).remove(signs);
}

QHash<QString, Heading> headingsByKey() {
    using enum Heading;
    const QList<std::pair<Heading, QString>> headings{
        {Name,
         "name|names|full name|real name|player|players|participant|participants|entrant|entrants|competitor|"
         "attendee|student name|child name|nom|noms|nom complet|joueur|joueurs|joueuse|inscrit|inscrits|"
         "이름|성명|성함|본명|실명|선수|선수명|참가자|참가자명|신청자|신청자명|"
         "名前|なまえ|氏名|姓名|芳名|本名|フルネーム|選手|選手名|参加者|参加者名|出場者|出場者名|申込者|申込者名"},
        {Family, "family|family name|last|last name|surname|nom de famille|성|성씨|姓|氏|名字|苗字"},
        {Given,
         "given|given name|given names|first|first name|first names|forename|forenames|prénom|prénoms|名|下の名前"},
        {LatinName,
         "latin|latin name|english name|romanised name|romanized name|romaji|영문|영문명|영문 이름|영문 성명|"
         "영어 이름|로마자|로마자 이름|ローマ字|ローマ字氏名|ローマ字名|英語名|英字"},
        {OtherName,
         "reading|furigana|kana|ふりがな|フリガナ|よみがな|ヨミガナ|読み仮名|よみ|読み|かな|カナ|せい|めい|セイ|メイ"},
        {FederationNumber,
         "wof|wof id|wof number|wof no|wof player id|id wof|federation id|federation number|licence|"
         "license|licence number|license number|licence no|numéro de licence|n° de licence|n° licence|"
         "ffo|id ffo|n° ffo|numéro ffo|n° wof|numéro wof|numéro fédéral|member id|member number|"
         "membership number|회원번호|연맹 번호|wof 번호|会員番号|会員no|会員id|連盟番号|wof番号"},
        {Id, "id|player id|id number|identifiant|아이디|선수번호|選手番号"},
        {Number, "number|numéro|번호|番号"},
        {RowCount, "no|nr|num|#|n°|row|rank|place|seed|bib|rang|dossard|순번|연번|순위|접수번호|連番|項番|通し番号|"
                   "受付番号|順位"},
        {Country, "country|country code|nation|nationality|nat|federation|fed|country represented|country of residence|"
                  "pays|nationalité|국가|국적|나라|国|国籍|出身国"},
        {Club,
         "club|affiliation|association|클럽|소속|소속 클럽|소속 단체|동호회|クラブ|所属|所属クラブ|所属団体|所属先|"
         "所属支部|支部"},
        {School, "school|university|école|établissement|학교|学校"},
        {Town,
         "town|city|home town|hometown|prefecture|region|ville|commune|région|지역|도시|거주지|거주 지역|시도|"
         "地域|地区|ブロック|所属ブロック|都道府県|市町村|市区町村|居住地|在住地|住まい|住まいの地域|住まいの都道府県"},
        {Rating, "rating|elo|elo rating|wof rating|world rating|classement|classement elo|classement ffo|cote|레이팅|"
                 "레이팅 점수|レーティング|レイティング|レート"},
        {Born, "birth|birth year|year of birth|year born|born|date of birth|birth date|birthday|dob|yob|naissance|"
               "année de naissance|date de naissance|né le|née le|né en|출생|출생연도|출생년도|출생일|생년|생일|"
               "생년월일|生年|生まれ年|生まれた年|誕生年|誕生日|生年月日"},
        {Gender, "gender|sex|m/f|f/m|h/f|sexe|genre|성별|남녀|性別|男女"},
        {Team, "team|équipe|팀|소속팀|チーム|所属チーム"},
        {Tags, "tags|tag|category|タグ|태그"},
        {DivisionName, "division|divisions|section|tournoi|参加クラス|出場クラス|クラス|部門|参加部門|出場部門|"
                       "希望部門|부문|참가 부문|신청 부문"},
        {FrenchCategory, "catégorie|catégories"},
        {Time, "timestamp|date|time|submitted|submitted at|submission date|start time|completion time|"
               "last modified time|registered|registration date|entry date|created at|horodateur|horodatage|"
               "date d'inscription|heure de début|heure de fin|타임스탬프|신청일|신청일시|접수일|시작 시간|완료 시간|"
               "タイムスタンプ|申込日|申込日時|受付日|受付日時|回答日時|登録日|開始時刻|完了時刻"},
        {Contact,
         "email|mail|email address|phone|phone number|telephone|tel|mobile|courriel|adresse email|adresse mail|"
         "numéro de téléphone|portable|이메일|이메일 주소|연락처|전화번호|휴대폰|メール|メールアドレス|電話|"
         "電話番号|連絡先|contact|携帯|携帯番号|携帯電話|휴대폰 번호|휴대전화|핸드폰"},
        {PlayingGrade, "grade|dan|kyu|dan/kyu|kyu/dan|dan "
                       "grade|段位|級位|段級|段級位|段位級位|級段|級段位|段|級|棋力|단급|단|급|급수|단수|단급수|기력"},
        {Membership, "member|a member|membership|club "
                     "member|membre|adhérent|licencié|会員|会員区分|会員種別|連盟会員|会員ですか|会員非会員|회원|회원 "
                     "여부|회원 구분|협회 회원"},
        {Remarks, "note|notes|remark|remarks|comment|comments|remarque|remarques|commentaire|commentaires|備考|備考欄|"
                  "メモ|連絡事項|비고|메모|특이사항"},
    };
    QHash<QString, Heading> byKey;
    for (const auto& [heading, words] : headings) {
        for (const QString& word : words.split(u'|')) {
            byKey.insert(headingKey(word), heading);
        }
    }
    return byKey;
}

Heading listedHeading(const QString& text) {
    static const QHash<QString, Heading> known = headingsByKey();
    return known.value(headingKey(text), Heading::Unknown);
}

const QRegularExpression& parentWords() {
    static const auto words =
        unicodePattern("\\b(?:parent|guardian|emergency|responsable|urgence)|保護者|引率|緊急|보호자|학부모");
    return words;
}

/// What a word beside "name" makes of it: "Name in Latin letters", "氏名(ふりがな)".
const QList<std::pair<QRegularExpression, Heading>>& nameQualifiers() {
    static const QList<std::pair<QRegularExpression, Heading>> qualifiers{
        {unicodePattern("ふりがな|フリガナ|よみがな|ひらがな|カタカナ|かな|カナ|よみ|読み|\\b(?:furigana|kana)\\b"),
         Heading::OtherName},
        {parentWords(), Heading::OtherName},
        {unicodePattern(
             "\\b(?:latin\\w*|roman\\w*|romaji|english|alphabet)(?: (?:letters|characters|alphabet|script))?|"
             "(?:ローマ字|英字|英語|アルファベット)(?:表記)?|영문|영어|로마자"),
         Heading::LatinName}};
    return qualifiers;
}

/// One language's words: "What is your club's name", "お名前をご記入ください".
Heading headingOfPhrase(const QString& text) {
    static const auto politeness = unicodePattern(
        "\\b(?:what|which|is|are|do|you|your|please|enter|write|type|give|select|choose|tell|us|the|current|if|any|"
        "known|"
        "have|one|represent|from|optional|required|quel|quelle|est|sont|votre|vos|ton|indiquez|actuel|facultatif|"
        "obligatoire|othello)\\b|['’]s\\b|^あなたの|^現在の|^[おご]|[をは](?:[ごお]?(?:記入|入力|選択|書き|教え|答え|"
        "選び)).*|"
        "必須|任意|漢字|^본인의?|^귀하의|[을를] ?(?:입력|적어|작성|기입|선택|알려).*|필수|한글");
    static const auto whose = unicodePattern(
        "\\b(?:of|in|en|lettres|caractères|player|players|participant|entrant|competitor|applicant|du|de|la|joueur|"
        "joueuse|enfant|l)\\b|^(?:参加者|選手|出場者|申込者|本人)様?の?[おご]?|^(?:참가자|선수|신청자|학생)의?");
    static const auto nameWord = unicodePattern("\\b(?:name|nom)\\b|(?:の?名前|名|명|이름)\\W*$");
    const QString plain = text.trimmed().remove(politeness).trimmed();
    const QString bare = QString(plain).remove(whose).trimmed();
    QString unqualified = bare;
    for (const auto& [qualifier, heading] : nameQualifiers()) {
        unqualified.remove(qualifier);
    }
    for (const QString& words : {text.trimmed(), plain, bare, unqualified}) {
        if (const Heading found = listedHeading(words); found != Heading::Unknown) {
            return found;
        }
    }
    const Heading named = listedHeading(unqualified.remove(nameWord));
    const bool isGroup =
        named == Heading::Club || named == Heading::School || named == Heading::Team || named == Heading::Country;
    return isGroup ? named : Heading::Unknown;
}

/// Of the parts of "氏名 / Name", "Pays Country" or "First and last name".
QList<Heading> headingsOfParts(const QString& text) {
    static const auto gap =
        unicodePattern(R"([/|:?,&+・。]|\s[-–—]\s|\.\s|\b(?:and|et|or|ou)\b|(?<=[a-zé])\s*(?=[\x{3040}-\x{d7af}])|)"
                       R"((?<=[\x{3040}-\x{d7af}])\s*(?=[a-zé]))");
    constexpr qsizetype mostParts = 6;
    const QStringList parts = text.split(gap, Qt::SkipEmptyParts).mid(0, mostParts);
    QList<Heading> found;
    for (const QString& part : parts) {
        found.append(parts.size() > 1 ? headingOfPhrase(part) : Heading::Unknown);
        const QStringList words = part.split(u' ', Qt::SkipEmptyParts);
        for (qsizetype cut = 1; found.last() == Heading::Unknown && words.size() <= mostParts && cut < words.size();
             ++cut) {
            const QList halves{listedHeading(words.first(cut).join(u' ')), listedHeading(words.sliced(cut).join(u' '))};
            const auto isName = [](Heading half) { return half >= Heading::Name && half <= Heading::Given; };
            if (halves.first() == halves.last() || std::ranges::all_of(halves, isName)) {
                found += halves;
            }
        }
    }
    found.removeAll(Heading::Unknown);
    return found;
}

/// Of a question or a heading that says more than headingOfPhrase() knows.
Heading headingByKeyWords(const QString& text) {
    static const QList<std::pair<QRegularExpression, Heading>> signs{
        {unicodePattern(
             R"(\b(?:date|year) of birth|\bbirth ?(?:date|year)|(?:date|année) de naissance|生年月日|생년월일)"),
         Heading::Born},
        {unicodePattern(R"(^(?:(?:for |in )?(?:which|what)|quel|home|local|othello) (?:othello )?club\b)"),
         Heading::Club},
        {unicodePattern(R"(^(?:(?:for )?(?:which|what)|home) country\b|^quel pays\b)"), Heading::Country},
        {unicodePattern(R"(^(?:national|official|latest|estimated|approximate) rating\W*$)"), Heading::Rating},
        {unicodePattern(
             R"(\b(?:your|full|player['’]?s?) name\b|\bvotre nom\b|^(?:student|pupil|élève)$|お名前|氏名|エントリー名|성함|성명)"),
         Heading::AboutName}};
    const auto found = std::ranges::find_if(signs, [&](const auto& sign) { return text.contains(sign.first); });
    return found == signs.end() ? Heading::Unknown : found->second;
}

Heading headingOfWords(const QString& text) {
    static const auto digit = unicodePattern("\\d");
    // "Players: 12" and "Players - Open 2027" are titles.
    if (const Heading whole = headingOfPhrase(text); whole != Heading::Unknown || text.contains(digit)) {
        return whole;
    }
    const QList<Heading> parts = headingsOfParts(text);
    const bool hasFamily = parts.contains(Heading::Family);
    if (parts.contains(Heading::Given) && (hasFamily || parts.contains(Heading::Name))) {
        return Heading::Name;
    }
    return hasFamily ? Heading::Family : parts.value(0, headingByKeyWords(text));
}

} // namespace

Heading headingOf(const QString& text) {
    static const auto numbering = unicodePattern(R"(^(?:q|問|質問)?\s?\d{1,2}[.):、]\s*|^(?:q|問)\d{1,2}\s)");
    static const auto notes =
        unicodePattern(R"([(\[【〔<]([^)\]】〕>]*)[)\]】〕>]?|(?<=.)[※*].*|\b(?:e\.g\.|ex ?:).*|例[:)].*)");
    const QString whole = text.normalized(QString::NormalizationForm_KC).toLower().remove(numbering);
    const QString main = QString(whole).remove(notes).trimmed();
    const Heading noted = listedHeading(notes.match(whole).captured(1));
    const Heading heading = main.isEmpty() ? noted : headingOfWords(main);
    const bool isWholeName = heading == Heading::Name || heading == Heading::AboutName;
    if (!isWholeName && heading != Heading::Family && heading != Heading::Given) {
        return heading == Heading::Id && noted == Heading::FederationNumber ? noted : heading;
    }
    if (heading == Heading::Name && (noted == Heading::Family || noted == Heading::Given)) {
        return noted;
    }
    for (const auto& [qualifier, qualified] : nameQualifiers()) {
        if (whole.contains(qualifier) && (isWholeName || qualified == Heading::OtherName)) {
            return qualified;
        }
    }
    return heading;
}

bool isHeadingOfReading(const QString& text) {
    return !text.toLower().contains(parentWords());
}

bool isPlainHeading(const QString& text) {
    return listedHeading(text) != Heading::Unknown;
}

} // namespace outflank
