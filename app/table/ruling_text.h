#pragma once

#include "core/referee/game.h"

#include <QCoreApplication>

namespace outflank {

/// The referee's decisions in plain words.
class RulingText {
    Q_DECLARE_TR_FUNCTIONS(RulingText)

public:
    /// `sides` is what the two colours are called.
    explicit RulingText(PerSide<QString> sides) : m_sides(std::move(sides)) {}

    /// Why a finished game has its score; empty before that.
    QString ending(const Game& game) const;
    /// Why a game goes on after a flag; empty if none has fallen.
    QString playOn(const Game& game) const;
    /// What an accepted event has done.
    QString effect(const LogEvent& event, const Game& before, const Game& after) const;
    /// An event as a line of the log.
    QString logLine(const LogEvent& event) const;
    static QString refusal(Refusal refusal);
    static QString away(Millis time);

    struct FoulKind {
        const char* key; ///< as stored
        QString name;
    };
    static std::array<FoulKind, 8> foulKinds();

private:
    QString boardEnding(const GameResult& result, Discs count) const;
    QString forfeitEnding(const Game& game, const GameResult& result, Side winner) const;
    QString score(const GameResult& result) const;

    PerSide<QString> m_sides;
};

} // namespace outflank
