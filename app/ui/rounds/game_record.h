#pragma once

#include "app/ui/common/replay.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/hall/open_clocks.h"
#include "app/ui/rounds/paper_transcript.h"

namespace outflank {

/// One game of the event: its replay, and its transcript, which changes only while it is being edited.
class GameRecord : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A list of games owns it")
    Q_PROPERTY(outflank::Replay* replay READ replay CONSTANT)
    Q_PROPERTY(outflank::PaperTranscript* paper READ paper CONSTANT)
    Q_PROPERTY(bool reviewable READ isReviewable NOTIFY changed)
    Q_PROPERTY(QStringList startNames READ startNames NOTIFY retranslated)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString result READ result NOTIFY changed)
    Q_PROPERTY(QString text MEMBER m_text WRITE setText NOTIFY changed)
    Q_PROPERTY(int start READ start WRITE setStart NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool doubtful READ isDoubtful NOTIFY changed)
    Q_PROPERTY(bool editing MEMBER m_isEditing NOTIFY changed)
    Q_PROPERTY(bool edited READ isEdited NOTIFY changed)
    Q_PROPERTY(bool legal READ isLegal NOTIFY changed)

public:
    GameRecord(Workspace& workspace, const OpenClocks& clocks)
        : DeskModel(workspace), m_clocks(clocks), m_paper(workspace) {}

    void show(const Game& game);
    Replay* replay() { return &m_replay; }
    PaperTranscript* paper() { return &m_paper; }
    bool isReviewable() const;
    QString title() const;
    QString result() const;
    void setText(const QString& text);
    int start() const { return static_cast<int>(m_transcript.start); }
    void setStart(int start);
    /// How the moves compare with the result, or which of them is illegal.
    QString verdict() const;
    bool isDoubtful() const;
    static QStringList startNames();
    bool isEdited() const { return !isLegal() || differs(); }
    bool isLegal() const { return m_fault.isEmpty(); }

    /// While editing, adds a move at the transcript's end. Anywhere else the replay only tries it.
    Q_INVOKABLE void play(int square);
    /// The variation on show replaces the moves that followed its start.
    Q_INVOKABLE void adoptVariation();
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void openPaper() { m_paper.show(m_game, m_transcript.start); }
    /// The game that is chosen there becomes the transcript, and is kept.
    Q_INVOKABLE bool keepFromPaper();
    Q_INVOKABLE void review() { emit m_workspace.reviewAsked(m_game.id); }
    /// Stores the transcript, if it is legal and has changed.
    Q_INVOKABLE bool keep();

private:
    /// With no moves, the start is only the one that the rules suggest.
    bool differs() const {
        return m_transcript.moves.empty() ? !m_game.transcript.moves.empty() : m_transcript != m_game.transcript;
    }
    QString recorded() const;
    /// The game as it would be saved: the moves may show who had Black.
    Game withMoves() const;

    const OpenClocks& m_clocks;
    Game m_game;
    std::optional<GameLog> m_log;
    bool m_isEditing = false;
    QString m_text;
    Transcript m_transcript; ///< the text's moves up to any fault
    QString m_fault;
    QString m_remark;
    Replay m_replay;
    PaperTranscript m_paper;
};

} // namespace outflank
