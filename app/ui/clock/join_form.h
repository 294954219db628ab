#pragma once

#include "app/net/client/desk_link.h"
#include "app/ui/common/view_model.h"

namespace outflank {

/// From what is on a table's card to its key: the link has it, and a code gets it once the director approves.
class JoinForm : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stand-alone table owns it")
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString failure MEMBER m_failure NOTIFY changed)

public:
    /// `use` takes the desk, with a key unless only an address was given.
    explicit JoinForm(std::function<Expected<void>(const DeskAddress&)> use);

    Q_INVOKABLE void submit(const QString& address, const QString& code);
    Q_INVOKABLE void cancel() { finish({}); }

private:
    void receive(const message::Any& message);
    void join();
    void report(const QString& progress);
    void finish(const QString& failure);

    std::function<Expected<void>(const DeskAddress&)> m_use;
    DeskAddress m_address;
    message::Code m_code;
    QString m_progress;
    QString m_failure;
    DeskLink m_link;
};

} // namespace outflank
