#include "app/ui/clock/join_form.h"

#include "app/host/key_ring.h"
#include "app/text/text.h"

namespace outflank {

JoinForm::JoinForm(std::function<Expected<void>(const DeskAddress&)> use)
    : m_use(std::move(use)), m_link([this](const message::Any& message) { receive(message); }) {
    connect(&m_link, &DeskLink::opened, this, [this] { m_link.send(m_code); });
    connect(&m_link, &DeskLink::due, this, [this] { m_link.send(message::Ping{}); });
}

void JoinForm::submit(const QString& address, const QString& code) {
    constexpr int longestCode = 20;
    const auto parsed = DeskAddress::parse(address);
    if (!parsed) {
        finish(parsed.error());
        return;
    }
    m_address = *parsed;
    if (code.trimmed().isEmpty()) {
        join();
        return;
    }
    m_address.key.clear();
    m_code = {newSecret(), code.trimmed().left(longestCode).toStdString()};
    m_link.open(m_address);
    report(formatText(tr("Looking for the desk at %1…"), m_address.desk()));
}

void JoinForm::receive(const message::Any& message) {
    if (const auto* pending = std::get_if<message::Pending>(&message)) {
        report(formatText(tr("Ask the director to let device %1 in at table %2."), pending->tag, pending->table));
    } else if (const auto* admitted = std::get_if<message::Admitted>(&message)) {
        m_address.key = toText(admitted->key);
        submit(m_address.link(), {}); // which checks the key's form
    } else if (const auto* refused = std::get_if<message::Refused>(&message)) {
        finish(toText(refused->text));
    }
}

void JoinForm::join() {
    const auto used = m_use(m_address);
    finish(used ? QString() : used.error());
    if (used) {
        emit closeAsked();
    }
}

void JoinForm::report(const QString& progress) {
    m_progress = progress;
    m_failure.clear();
    emit changed();
}

void JoinForm::finish(const QString& failure) {
    m_link.close();
    m_progress.clear();
    m_failure = failure;
    emit changed();
}

} // namespace outflank
