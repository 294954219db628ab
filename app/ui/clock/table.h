#pragma once

#include "app/platform/keyboard.h"
#include "app/platform/platform.h"
#include "app/platform/sounds.h"
#include "app/platform/stay_awake.h"
#include "app/ui/clock/hidden_disc_form.h"
#include "app/ui/clock/ruling.h"
#include "app/ui/clock/seat.h"
#include "app/ui/clock/setup_form.h"
#include "app/ui/common/preferences.h"

namespace outflank {

/// The clock between two players. A side is 0 for Black and 1 for White.
class Table : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk or the stand-alone table opens it")
    Q_PROPERTY(outflank::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(outflank::Seat* black READ black CONSTANT)
    Q_PROPERTY(outflank::Seat* white READ white CONSTANT)
    Q_PROPERTY(outflank::Ruling* ruling READ ruling CONSTANT)
    Q_PROPERTY(outflank::SetupForm* setup READ setup CONSTANT)
    Q_PROPERTY(outflank::HiddenDiscForm* hiddenDisc READ hiddenDisc CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool inEvent READ isInEvent CONSTANT)
    Q_PROPERTY(bool swapped MEMBER m_swapped NOTIFY changed)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(Mode mode READ mode NOTIFY changed)
    Q_PROPERTY(bool showsBoard READ showsBoard NOTIFY changed)
    Q_PROPERTY(QString squares READ squares NOTIFY changed)
    Q_PROPERTY(int lastMove READ lastMove NOTIFY changed)
    Q_PROPERTY(bool needsDrawRight READ needsDrawRight NOTIFY changed)
    Q_PROPERTY(int drawWinner READ drawWinner NOTIFY changed)
    Q_PROPERTY(bool canClaim READ canClaim NOTIFY changed)
    Q_PROPERTY(bool canPlayOut READ canPlayOut NOTIFY changed)
    Q_PROPERTY(bool canRecount READ canRecount NOTIFY changed)
    Q_PROPERTY(bool canReopen READ canReopen NOTIFY changed)
    Q_PROPERTY(bool canTranscribe READ canTranscribe NOTIFY changed)
    Q_PROPERTY(bool stoppedByLastMove READ isStoppedByLastMove NOTIFY changed)
    Q_PROPERTY(bool confirmed READ isConfirmed NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)
    Q_PROPERTY(QString pauseReason READ pauseReason NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed)
    Q_PROPERTY(QString deliveryFailure READ deliveryFailure NOTIFY changed)
    Q_PROPERTY(QString storageFailure READ storageFailure NOTIFY changed)

public:
    /// The core's Phase and PlayMode, for QML.
    enum Phase : quint8 { Ready, Running, Paused, Finished };
    Q_ENUM(Phase)
    enum Mode : quint8 { ClockOnly, Board, Scribe };
    Q_ENUM(Mode)

    /// Only a table of an event has a title.
    Table(const TimeSource& time, std::shared_ptr<GameArchive> archive, Preferences& preferences, QString title,
          QObject* parent);

    /// As this computer was last set.
    PlayMode usualMode() const;
    /// A game that has not begun, in the way of playing that was last used here.
    StoredGame freshGame(GameId id, const PerSide<QString>& names, GameSetup setup) const;
    LiveGame& live() { return m_live; }
    const LiveGame& live() const { return m_live; }

    Preferences* preferences() { return &m_preferences; }
    Seat* black() { return &m_black; }
    Seat* white() { return &m_white; }
    Ruling* ruling() { return &m_ruling; }
    SetupForm* setup() { return &m_setup; }
    HiddenDiscForm* hiddenDisc() { return &m_hiddenDisc; }
    QString title() const { return m_title; }
    void setTitle(const QString& title);
    bool isInEvent() const { return !m_title.isEmpty(); }

    Phase phase() const { return static_cast<Phase>(game().phase()); }
    Mode mode() const { return static_cast<Mode>(game().setup().mode); }
    bool showsBoard() const;
    QString squares() const;
    int lastMove() const;
    bool needsDrawRight() const { return m_live.needsDrawRight(); }
    int drawWinner() const { return Sides::of(game().setup().drawWinner); }
    bool canClaim() const { return game().canClaim(); }
    bool canPlayOut() const { return game().canPlayOut(); }
    bool canRecount() const { return game().canRecount(); }
    bool canReopen() const { return game().canReopen(); }
    bool canTranscribe() const { return game().canTranscribe(); }
    bool isStoppedByLastMove() const { return game().isStoppedByLastMove(); }
    bool isConfirmed() const { return game().isConfirmed(); }

    QString summary() const;
    /// What has just happened, such as a pass or a refused move.
    QString notice() const { return m_notice; }
    void setNotice(const QString& notice);
    QString pauseReason() const;
    QString headline() const { return toText(m_live.headline()); }
    QString explanation() const;
    /// Why the event does not hold this table's result, or will not take it.
    QString deliveryFailure() const { return m_deliveryFailure; }
    void setDeliveryFailure(const QString& why);
    QString storageFailure() const { return m_live.archive().failure(); }

    Q_INVOKABLE void chooseMode(int mode);
    Q_INVOKABLE void chooseDrawWinner(int side);

    Q_INVOKABLE void start();
    Q_INVOKABLE void press(int side);
    /// False for any key but the two Shifts.
    Q_INVOKABLE bool pressKey(int nativeScanCode);
    /// The key, or the digit in its place: on a French keyboard a digit needs Shift, which is a player's button.
    Q_INVOKABLE static int boardKey(int key, int nativeScanCode);
    Q_INVOKABLE void play(int square);
    Q_INVOKABLE void eraseMove();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();
    Q_INVOKABLE void confirm(int side);

    /// The same players and times from the start. The old log stays in the file.
    Q_INVOKABLE void startAgain();

signals:
    /// Both have confirmed, or ask for the result to be sent again.
    void deliveryRequested();

private:
    const GameState& game() const { return m_live.game(); }
    void remark(const std::string& notice);

    Preferences& m_preferences;
    QString m_title;

    LiveGame m_live;
    Seat m_black{Side::Black, m_live};
    Seat m_white{Side::White, m_live};
    Ruling m_ruling{m_live, isInEvent()};
    SetupForm m_setup{m_live};
    HiddenDiscForm m_hiddenDisc{m_live};
    Sounds m_sounds;
    WakeLock m_screenOn = keepScreenOn(tr("A game clock is open"));
    std::shared_ptr<void> m_shiftKeys = claimShiftKeys();
    bool m_swapped = false; ///< White sits on the left, or at the near side
    QString m_notice;
    QString m_deliveryFailure;
};

} // namespace outflank
