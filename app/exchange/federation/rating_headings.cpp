#include "app/exchange/federation/rating_file.h"
#include "app/text/text.h"

#include <QRegularExpression>

// A heading is free text in any language, so its words are weighed against the games that stand below it.
namespace outflank {
namespace {

constexpr std::size_t largestBracket = 8;
constexpr std::size_t lastFourPlayers = 4;

struct RatingHeading {
    enum class Kind : std::uint8_t {
        Note,
        MainStage,
        MaybeFinals, ///< "Final round" is the last round in one file and the final in another
        Finals,
    };

    Kind kind = Kind::Note;
    int round = 0;
    std::optional<MatchKind> stage;
    Bracket bracket = Bracket::Open;
    bool isBare = false; ///< it is a word for the finals and nothing else
};

/// Lower case, with no accents and no punctuation but the / of "3/4".
QString ratingHeadingWords(const QString& comment) {
    static const auto between = unicodePattern(R"((?<=\d) ?[-_/&] ?(?=\d))");
    static const auto punctuation = unicodePattern(R"([^\p{L}\p{N}/]+)");
    constexpr qsizetype longestHeading = 100;
    return withoutAccents(comment.left(longestHeading).normalized(QString::NormalizationForm_KC))
        .toLower()
        .replace(between, QStringLiteral("/"))
        .replace(punctuation, QStringLiteral(" "))
        .trimmed();
}

std::optional<MatchKind> stageNamedIn(const QString& words) {
    static const std::array stages{
        std::pair{MatchKind::QuarterFinal,
                  unicodePattern(R"(quarte?r ?fin|quart[a-z]* d[ei] fin|cuartos|viertelfin|kwartfin|1/[48] ?fin|)"
                                 R"(\bqf\d?\b|\bquarters\b|準々決勝|8강)")},
        std::pair{
            MatchKind::SemiFinal,
            unicodePattern(R"(\b(?:sem[i]?|demi|halb|halve|pol) ?fina|1/2 ?fin|\b(?:semis?|demies?|[sd]f ?\d?)\b|)"
                           R"(準決勝|半决赛|준결승|4강)")},
        std::pair{
            MatchKind::ThirdPlace,
            unicodePattern(
                R"((?<![\d/])3/4(?![\d/])|\b3 ?(?:rd|th|e|eme|o)?[ /](?:and |et |e |y |vs? )?4(?:th|e|eme|o)\b|)"
                R"(\biii[ /](?:e )?iv\b|\b(?:third|3rd|3e|3eme|3|troisieme|terzo|terceiro|tercer|derde) )"
                R"((?:and fourth )?(?:plac|posto|lugar|puesto|platz|plaats|miejsce)|platz 3\b|\bbronze|)"
                R"((?:small|petite|kleine?s?|little|consolation) final|finalina|\b3p\b|[3三]位決定|3 4위|3위 ?결정)")},
        std::pair{
            MatchKind::Final,
            unicodePattern(R"(fina(?:l(?:es?|s|i|en|issima|[ab])?|is|ali)(?![a-z])|^(?:round )?f ?\d?$|)"
                           R"(champion vs|(?:title|championship|gold medal) (?:match|game)|\b(?:1st|first) place|)"
                           R"(決勝|決定戦|决赛|결승)")},
        std::pair{MatchKind::PlayOff,
                  unicodePattern(
                      R"(play ?offs?|\bbarrages?\b|\bspareggi|\bdepartage|\btie ?break(?:er)?s?(?: game| match|$)|)"
                      R"(^(?:round )?po$|^(?:match )?\d/\d(?: match)?$|\b\d(?:nd|th) place\b|\beliminator\b|)"
                      R"(\bknock ?out\b|プレーオフ|플레이오프)")}};
    const auto* found = std::ranges::find_if(stages, [&](const auto& stage) { return words.contains(stage.second); });
    return found == stages.end() ? std::nullopt : std::optional(found->first);
}

Bracket bracketNamedIn(const QString& words) {
    static const auto open = unicodePattern(R"(\b(?:open|main|men|overall)\b|無差別)");
    static const auto women = unicodePattern(
        R"(\b(?:wom[ae]n|ladies|lad[yi]|female|girls?|femmes?|feminin|dames|damen|femminil)|女子|女流|여자|여성)");
    static const auto youth = unicodePattern(
        R"(\b(?:junior|youth|kids?\b|child|jeunes?|u ?\d\d\b|under \d)|ジュニア|ユース|[小中]学生|주니어|유소년|청소년)");
    if (words.contains(open)) {
        return Bracket::Open;
    }
    if (words.contains(women)) {
        return Bracket::Women;
    }
    return words.contains(youth) ? Bracket::Youth : Bracket::Open;
}

RatingHeading ratingHeadingOf(const QString& comment) {
    static const auto numbered =
        unicodePattern(R"(^(?|(?:round|ronde|runde|runda|ronda|rodada|turno|r) ?(\d{1,9})|)"
                       R"(第? ?(\d{1,9}) ?(?:st|nd|rd|th|e)? ?(?:round|ronde|runde|runda|rodada|回戦|라운드|회전)$))");
    static const auto added = unicodePattern(R"(^(?:added|additional|extra) (?:results?|games?)\b)");
    static const auto table = unicodePattern(R"(\b(?:standing|ranking|score|class[ei]|table))");
    static const auto doubtful = unicodePattern(R"(\bfinal (?:round|day)|\b(?:round|ronde) finale?$|^rounds? 3/4$)");
    static const auto bare = unicodePattern(R"(^(?:the |semi |demi |quarter )?[a-z]+(?: off)?$)");
    static const auto mainStage =
        unicodePattern(R"(\b(?:rounds?|rondes?|swiss|group|division|prelim|qualifications?\b)|予選|예선)");
    // Outflank's own, such as "open round-of-16".
    const auto bracket = fromName<Bracket>(comment.section(u' ', 0, 0).toStdString());
    if (const auto kind = fromName<MatchKind>(comment.section(u' ', 1).toStdString()); bracket && kind) {
        return {.kind = RatingHeading::Kind::Finals, .stage = kind, .bracket = *bracket, .isBare = true};
    }
    const QString words = ratingHeadingWords(comment);
    RatingHeading heading{.round = numbered.match(words).captured(1).toInt(),
                          .stage = stageNamedIn(words),
                          .bracket = bracketNamedIn(words)};
    if (words.contains(added) || (heading.stage && !words.contains(table))) {
        heading.kind = words.contains(doubtful) ? RatingHeading::Kind::MaybeFinals : RatingHeading::Kind::Finals;
        heading.isBare = words.contains(added) || words.contains(bare);
    } else if (heading.round > 0 || words.contains(mainStage)) {
        heading.kind = RatingHeading::Kind::MainStage;
    }
    return heading;
}

/// A comment, and the games up to the next.
struct RatingSection {
    RatingHeading heading;
    int line = 0;
    std::span<RatingFile::Game> games;
    std::set<int> players;
};

std::vector<RatingSection> ratingSectionsOf(const std::vector<RatingFile::Comment>& comments,
                                            std::span<RatingFile::Game> games) {
    std::vector<RatingSection> sections(1);
    std::size_t first = 0;
    const auto close = [&](std::size_t end) {
        RatingSection& section = sections.back();
        section.games = games.subspan(first, end - first);
        for (const auto& game : section.games) {
            section.players.insert({game.numbers.black, game.numbers.white});
        }
        section.players.erase(0);
        first = end;
    };
    for (const auto& comment : comments) {
        close(comment.nextGame);
        sections.push_back({ratingHeadingOf(comment.text), comment.line});
    }
    close(games.size());
    return sections;
}

class StageFinder {
public:
    StageFinder(const TextFile& file, QStringList& warnings) : m_file(file), m_warnings(warnings) {}

    void read(const RatingSection& section, bool isAfterLastRound) {
        if (beginsFinals(section, isAfterLastRound)) {
            m_finals = &section;
        } else if (m_finals != nullptr ? endsFinals(section) : section.heading.round > 0) {
            m_finals = nullptr;
            m_round = section.heading.round;
            m_inRound.clear();
        } else if (m_finals != nullptr && section.heading.round == m_round + 1) {
            m_warnings.append(m_file.at(
                section.line,
                formatText(RatingFile::tr("This round is not counted in the table, as line %1 began the finals."),
                           m_finals->line)));
        }
        for (RatingFile::Game& game : section.games) {
            place(game);
        }
    }

private:
    using Kind = RatingHeading::Kind;

    void place(RatingFile::Game& game) {
        game.isFinal = m_finals != nullptr;
        game.round = game.isFinal ? 0 : m_round;
        game.stage = game.isFinal ? m_finals->heading.stage : std::nullopt;
        game.bracket = game.isFinal ? m_finals->heading.bracket : Bracket::Open;
        for (const int number : {game.numbers.black, game.numbers.white}) {
            (game.isFinal ? m_finalists : m_inRound).insert(number);
            if (!game.isFinal) {
                ++m_mainGames[number];
            }
        }
    }

    /// Some of the field, and no more than a bracket holds.
    bool isSmall(const RatingSection& section) const {
        return section.players.size() <= largestBracket && section.players.size() < m_mainGames.size() &&
               areInMainStage(section);
    }

    bool goesOnWithTheRound(const RatingSection& section) const {
        return m_finals == nullptr && m_round > 0 && !m_inRound.empty() && !section.games.empty() &&
               std::ranges::none_of(section.players, [&](int number) { return m_inRound.contains(number); });
    }

    bool fitsNoRound(const RatingSection& section) const {
        return m_round > 0 && std::ranges::all_of(section.games, [&](const RatingFile::Game& game) {
                   return std::ranges::any_of(bothSides, [&](Side side) {
                       const auto played = m_mainGames.find(game.numbers[side]);
                       return played != m_mainGames.end() && played->second >= m_round;
                   });
               });
    }

    bool beginsFinals(const RatingSection& section, bool isAfterLastRound) const {
        // "Round 7 (final)", in which all play but one with the bye.
        if (m_finals == nullptr && m_round > 0 && section.heading.round == m_round + 1 &&
            section.players.size() + 1 >= m_inRound.size() && section.players.size() > lastFourPlayers) {
            return false;
        }
        switch (section.heading.kind) {
        case Kind::Finals:
            if (m_mainGames.empty()) {
                return section.players.size() <= largestBracket;
            }
            if (section.heading.isBare) {
                return true;
            }
            // Else it may be a remark inside a round, or above its games.
            return m_finals == nullptr && m_round > 0 && m_inRound.empty() ? isSmall(section)
                                                                           : !goesOnWithTheRound(section);
        case Kind::MaybeFinals:
            return !section.games.empty() && isSmall(section) && !goesOnWithTheRound(section);
        case Kind::Note:
            return m_finals == nullptr && isAfterLastRound && !section.games.empty() && isSmall(section) &&
                   fitsNoRound(section);
        case Kind::MainStage:
            break;
        }
        return false;
    }

    /// The finals may stand above the rounds or between two divisions, and may have rounds of their own.
    bool endsFinals(const RatingSection& section) const {
        if (section.heading.kind != Kind::MainStage) {
            return section.players.size() > largestBracket && !areInMainStage(section);
        }
        if (m_mainGames.empty()) {
            return true;
        }
        if (!m_finals->games.empty()) {
            return !std::ranges::all_of(section.players, [&](int number) { return m_finalists.contains(number); });
        }
        return m_finals->heading.isBare ? section.players.size() > largestBracket : !isSmall(section);
    }

    bool areInMainStage(const RatingSection& section) const {
        return std::ranges::all_of(section.players, [&](int number) { return m_mainGames.contains(number); });
    }

    const TextFile& m_file;
    QStringList& m_warnings;
    const RatingSection* m_finals = nullptr; ///< the heading in force, if it is of the finals
    int m_round = 0;
    std::set<int> m_inRound;
    std::set<int> m_finalists;
    std::map<int, int> m_mainGames; ///< how many each player has had
};

} // namespace

void RatingFile::readHeadings(const std::vector<Comment>& comments, const TextFile& file, Contents& contents) {
    const std::vector<RatingSection> sections = ratingSectionsOf(comments, contents.games);
    int lastRoundLine = 0;
    for (const RatingSection& section : sections) {
        lastRoundLine = section.heading.round > 0 ? section.line : lastRoundLine;
    }
    StageFinder finder(file, contents.warnings);
    for (const RatingSection& section : sections) {
        finder.read(section, section.line > lastRoundLine);
    }
    // A title match by itself is the whole event, unless Outflank wrote it as a knockout.
    if (contents.ownLines.empty() && std::ranges::all_of(contents.games, &Game::isFinal)) {
        std::ranges::for_each(contents.games, [](Game& game) { game.isFinal = false; });
    }
}

} // namespace outflank
