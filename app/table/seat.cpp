#include "app/table/seat.h"

#include "app/service/text.h"

namespace outflank {

Seat::Seat(Side side, const LiveGame& live, const Preferences& preferences)
    : m_side(side), m_live(live), m_preferences(preferences) {
    connect(&live, &LiveGame::changed, this, &Seat::changed);
    connect(&preferences, &Preferences::changed, this, &Seat::changed);
    connect(&live, &LiveGame::changed, this, &Seat::ticked);
    connect(&live, &LiveGame::ticked, this, &Seat::ticked);
}

QString Seat::name() const {
    const QString given = toText(m_live.stored().names[m_side]);
    return given.isEmpty() ? colourName() : given;
}

QString Seat::status() const {
    if (isFlagDown()) {
        return tr("Flag down");
    }
    if (const auto& result = game().result()) {
        return result->winningSide() == m_side ? tr("Winner") : QString();
    }
    if (game().phase() == Phase::Ready) {
        return game().turn() == m_side ? tr("Moves first") : tr("Press here, or your Shift key, to start");
    }
    if (game().lostOnTime() == m_side) {
        return tr("Lost on time");
    }
    return game().turn() == m_side ? tr("To move") : QString();
}

QString Seat::counted() const {
    const auto& count = game().boardCount();
    return count ? toText((*count)[m_side]) : QStringLiteral("–");
}

QString Seat::emptySquares() const {
    const auto& count = game().boardCount();
    return count ? toText(withEmptySquares(*count)[m_side] - (*count)[m_side]) : QStringLiteral("–");
}

QString Seat::recorded() const {
    const auto& result = game().result();
    return result && result->discs ? toText((*result->discs)[m_side]) : QString();
}

QString Seat::face() const {
    return toText(clockFace(game().clock().remaining(m_side)));
}

QString Seat::bonus() const {
    const TimeControl& time = game().setup().time[m_side];
    const auto seconds = [](Millis length) { return std::chrono::ceil<std::chrono::seconds>(length).count(); };
    switch (time.bonus) {
    case Bonus::Increment:
        return phrase(tr("+%1 s a move"), seconds(time.perMove));
    case Bonus::Delay:
        return phrase(tr("Delay %1 s"), seconds(game().turn() == m_side ? game().clock().delayLeft() : time.perMove));
    case Bonus::ByoYomi:
        return phrase(game().clock().isInByoYomi(m_side) ? tr("Byo-yomi: %1 s a move") : tr("Then %1 s a move"),
                      seconds(time.perMove));
    case Bonus::None:
        break;
    }
    return {};
}

} // namespace outflank
