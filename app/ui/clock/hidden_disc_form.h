#pragma once

#include "app/text/text.h"
#include "app/ui/clock/live_game.h"
#include "app/ui/common/view_model.h"

namespace outflank {

/// The steps of the hidden disc, before the start.
class HiddenDiscForm : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A table owns it")
    Q_PROPERTY(bool inUse READ isInUse NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed)
    Q_PROPERTY(QStringList options READ options NOTIFY changed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)

public:
    explicit HiddenDiscForm(LiveGame& live) : m_live(live) {}

    bool isInUse() const { return m_live.game().setup().coloursAtTable; }
    /// Empty unless the table waits for an answer.
    QString question() const { return toText(m_live.names().question()); }
    QString explanation() const { return toText(m_live.names().explanation()); }
    QStringList options() const { return toTexts(m_live.names().options()); }
    QString outcome() const { return toText(m_live.names().outcome()); }
    bool canGoBack() const { return m_live.game().hiddenDisc().canGoBack(); }

    Q_INVOKABLE void answer(int option) { m_live.answerHiddenDisc(option); }
    Q_INVOKABLE void goBack() { m_live.takeBackHiddenDisc(); }
    /// For a clock with no event, before the start.
    Q_INVOKABLE void use(bool on);

private:
    LiveGame& m_live;
};

} // namespace outflank
