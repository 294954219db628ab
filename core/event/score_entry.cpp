#include "core/event/score_entry.h"

#include "core/plain_text.h"

namespace outflank {
namespace {

using Parsed = tl::expected<GameResult, ScoreError>;

Parsed refuse(ScoreFault fault, std::optional<GameResult> offer = std::nullopt) {
    return tl::unexpected(ScoreError{fault, offer});
}

/// Lower case, without spaces; "40 24" and "40:24" become "40-24".
std::string compact(std::string_view text) {
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string packed;
    bool afterSpace = false;
    for (const char letter : text) {
        if (letter != ' ') {
            if (afterSpace && isDigit(letter) && !packed.empty() && isDigit(packed.back())) {
                packed += '-';
            }
            packed += letter == ':' ? '-' : asciiLower(letter);
        }
        afterSpace = letter == ' ';
    }
    return packed;
}

std::optional<Side> sideOfLetter(char letter) {
    if (letter == 'b' || letter == 'w') {
        return letter == 'b' ? Side::Black : Side::White;
    }
    return std::nullopt;
}

Parsed parseLoss(Side loser, std::string_view text, const RuleSet& rules) {
    if (text == "f") {
        return rules.lossBy(loser, Reason::NoShow);
    }
    constexpr std::string_view letters = "rtx";
    constexpr std::array reasons{Reason::Resignation, Reason::Time, Reason::Foul};
    const std::size_t which = text.empty() ? std::string_view::npos : letters.find(text.front());
    if (which == std::string_view::npos) {
        return refuse(ScoreFault::Unreadable);
    }
    const auto discs = text.size() == 1 ? rules.forfeitDiscs : parseDigits(text.substr(1));
    if (!discs) {
        return refuse(ScoreFault::Unreadable);
    }
    if (*discs > squareCount || *discs < narrowestWin) {
        return refuse(*discs > squareCount ? ScoreFault::TooManyDiscs : ScoreFault::NotAWin);
    }
    return winWith(opposite(loser), reasons[which], *discs);
}

Parsed parseMargin(std::string_view text) {
    const auto size = parseDigits(text.substr(1));
    if (!size) {
        return refuse(ScoreFault::Unreadable);
    }
    if (*size > squareCount || *size % 2 != 0) {
        return refuse(*size > squareCount ? ScoreFault::TooManyDiscs : ScoreFault::OddMargin);
    }
    const int half = (text.front() == '-' ? -*size : *size) / 2;
    return resultOfCount({drawDiscs + half, drawDiscs - half});
}

Parsed parseDiscs(std::string_view text) {
    const std::size_t dash = text.find('-');
    const auto black = parseDigits(text.substr(0, dash));
    const auto white =
        dash == std::string_view::npos ? squareCount - black.value_or(0) : parseDigits(text.substr(dash + 1));
    if (!black || !white) {
        return refuse(ScoreFault::Unreadable);
    }
    const Discs count{*black, *white};
    if (!fitsOnBoard(count)) {
        return refuse(ScoreFault::TooManyDiscs);
    }
    if (*black + *white < fewestFinalDiscs) {
        return refuse(ScoreFault::TooFewDiscs);
    }
    return *black + *white == squareCount ? resultOfCount(count)
                                          : refuse(ScoreFault::EmptySquares, resultOfCount(count));
}

Parsed parseCompact(std::string_view text, const RuleSet& rules) {
    if (text.empty()) {
        return refuse(ScoreFault::Unreadable);
    }
    if (text == "ff") {
        return GameResult{Winner::Neither, Reason::NoShow, Discs{0, 0}};
    }
    if (text == "=" || text == "=b" || text == "=w") {
        return resultOfCount({drawDiscs, drawDiscs}, sideOfLetter(text.back()));
    }
    if (const auto loser = sideOfLetter(text.front())) {
        return parseLoss(*loser, text.substr(1), rules);
    }
    return text.front() == '+' || text.front() == '-' ? parseMargin(text) : parseDiscs(text);
}

} // namespace

tl::expected<GameResult, ScoreError> parseScore(std::string_view text, const RuleSet& rules) {
    const Parsed parsed = parseCompact(compact(text), rules);
    const std::optional<GameResult> meant = parsed ? *parsed : parsed.error().offer;
    return rules.drawRight && meant && meant->winner == Winner::Draw ? refuse(ScoreFault::DrawNotAllowed) : parsed;
}

} // namespace outflank
